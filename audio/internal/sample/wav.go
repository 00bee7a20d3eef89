package sample

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

var little = binary.LittleEndian

// The codes of a WAV file's format.
const (
	integers   = 1
	floats     = 3
	extensible = 0xfffe
)

func decodeWAV(file []byte) (channels [][]float32, hz int, err error) {
	format, data, err := chunks(file)
	if err != nil {
		return nil, 0, err
	}
	code, count, bytes := little.Uint16(format), int(little.Uint16(format[2:])), (int(little.Uint16(format[14:]))+7)/8
	if code == extensible && len(format) >= 26 {
		code = little.Uint16(format[24:])
	}
	var read func([]byte) float32
	switch {
	case code == integers && bytes == 1:
		read = func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case code == integers && bytes >= 2 && bytes <= 4:
		read = func(b []byte) float32 {
			var word [4]byte
			copy(word[4-bytes:], b)
			return float32(int32(little.Uint32(word[:]))) / (1 << 31)
		}
	case code == floats && bytes == 4:
		read = func(b []byte) float32 { return math.Float32frombits(little.Uint32(b)) }
	case code == floats && bytes == 8:
		read = func(b []byte) float32 { return float32(math.Float64frombits(little.Uint64(b))) }
	default:
		return nil, 0, fmt.Errorf("its samples are compressed or unusual (format %d); save it as PCM or float", code)
	}
	hz, frames := int(little.Uint32(format[4:])), len(data)/(bytes*max(1, count))
	if err := admit(count, hz, frames); err != nil {
		return nil, 0, err
	}
	for side := range count {
		channel := make([]float32, frames)
		for i := range channel {
			channel[i] = read(data[(i*count+side)*bytes:])
			if x := channel[i]; !(x > -100 && x < 100) {
				return nil, 0, fmt.Errorf("it has a sample of %g, where full scale is 1", x)
			}
		}
		channels = append(channels, channel)
	}
	return channels, hz, nil
}

func chunks(file []byte) (format, data []byte, err error) {
	if len(file) < 12 || string(file[8:12]) != "WAVE" {
		return nil, nil, errors.New("it is not a WAV file")
	}
	for rest := file[12:]; len(rest) >= 8 && (format == nil || data == nil); {
		name, size := string(rest[:4]), int(little.Uint32(rest[4:]))
		rest = rest[8:]
		// A program that writes to a pipe cannot know the size, and gives a huge one.
		if name == "data" && size > MaxBytes {
			size = len(rest)
		}
		if size > len(rest) {
			break
		}
		switch name {
		case "fmt ":
			format = rest[:size]
		case "data":
			data = rest[:size]
		}
		rest = rest[min(size+size%2, len(rest)):]
	}
	if len(format) < 16 || data == nil {
		return nil, nil, errors.New("it is cut short")
	}
	return format, data, nil
}

// EncodeWAV makes a stereo file of 24 bits from frames at the mixer's rate.
func EncodeWAV(frames [][2]float32) []byte {
	const frameBytes = 6
	size := uint32(len(frames) * frameBytes)
	file := little.AppendUint32([]byte("RIFF"), 36+size)
	file = append(file, "WAVEfmt "...)
	for _, word := range []uint32{16, integers | 2<<16, Hz, Hz * frameBytes, frameBytes | 24<<16} {
		file = little.AppendUint32(file, word)
	}
	file = little.AppendUint32(append(file, "data"...), size)
	for _, frame := range frames {
		for _, x := range frame {
			n := int32(math.Round(float64(x) * (1<<23 - 1)))
			file = append(file, byte(n), byte(n>>8), byte(n>>16))
		}
	}
	return file
}
