// Package savetest writes saves of Koi Farm, for tests.
package savetest

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// Save has the fish of each place.
type Save struct {
	BigPond, SmallPond, River, Hand, Book []Fish
	Pages                                 int // of the book; 0 for the 54 of version 1.1
}

// Fish with the same Number are identical, whatever their ages. A third have no markings, and a third have two layers.
type Fish struct {
	Number byte
	Ticks  uint16
}

// School is fish with the numbers from first to last.
func School(first, last byte) (school []Fish) {
	for number := first; number <= last; number++ {
		school = append(school, Fish{number, 20000})
	}
	return school
}

// Bytes is the file.
func (s Save) Bytes() []byte {
	data := []byte("8 seeds.")
	data = appendSwimmers(data, s.BigPond, 8)
	data = appendSwimmers(data, s.SmallPond, 8)
	data = appendSwimmers(data, s.River, 9)
	data = append(data, 12, 2, 4, 0, 1, 200, 1, 30, 90, 0, 2) // arrivals and weather
	data = append(data, byte(len(s.Hand)))
	for _, fish := range s.Hand {
		data = fish.appendTo(data)
	}
	data = append(data, 3) // open locks
	emptyPages := cmp.Or(s.Pages, 54)
	for page := range slices.Chunk(s.Book, 3) {
		data = append(data, []byte{0b0100, 0b1001, 0b1011}[len(page)-1])
		for _, fish := range page {
			data = fish.appendTo(data)
		}
		emptyPages--
	}
	return append(data, make([]byte, emptyPages)...)
}

// appendSwimmers has every second fish turning.
func appendSwimmers(data []byte, school []Fish, placeBytes int) []byte {
	data = binary.LittleEndian.AppendUint16(data, uint16(len(school)))
	for n, fish := range school {
		data = append(data, bytes.Repeat([]byte{0xfb}, placeBytes)...)
		data = fish.appendTo(data)
		data = appendFloats(data, 0.6, -0.8)
		data = append(data, bytes.Repeat([]byte{7}, 9)...)
		if n%2 == 0 {
			data = appendFloats(data, 0)
		} else {
			data = appendFloats(data, 0.03, 0, 1)
		}
	}
	return data
}

func (f Fish) appendTo(data []byte) []byte {
	for layer := range f.Number % 3 {
		kind := (f.Number + layer) % 4
		data = append(data, kind+1)
		data = appendFloats(data, 3, -40, 200, 0.6, 0, 0.8)
		data = append(data, (f.Number+5)%16)
		data = append(data, bytes.Repeat([]byte{128}, []int{6, 5, 8, 3}[kind])...)
	}
	data = append(data, 0, f.Number%16)
	data = append(data, bytes.Repeat([]byte{f.Number}, 19)...)
	return binary.LittleEndian.AppendUint16(data, f.Ticks)
}

func appendFloats(data []byte, numbers ...float32) []byte {
	for _, number := range numbers {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(number))
	}
	return data
}
