package koifarm

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// Place is where a save keeps a fish.
type Place string

// The places, in the order of the file.
const (
	BigPond   Place = "big_pond"
	SmallPond Place = "small_pond"
	River     Place = "river"
	Hand      Place = "hand"
	Book      Place = "book"
)

// SavedFish is a fish of a save.
type SavedFish struct {
	Fish
	Place Place
}

// Flaw is why some bytes are not a whole save.
type Flaw string

// The flaws.
const (
	Cut      Flaw = "cut"
	Damaged  Flaw = "damaged"
	Overlong Flaw = "overlong"
)

// SaveError is the reason for which ReadSave gives no fish.
type SaveError struct {
	Flaw Flaw
	At   int // the byte that reading had reached
	// Recognised is set if a swimming fish was read before the flaw. Other files do not get so far by chance.
	Recognised bool
}

func (e *SaveError) Error() string { return fmt.Sprintf("the save is %s at byte %d", e.Flaw, e.At) }

// The sizes in bytes of the parts of a save that hold nothing of a fish.
const (
	seedBytes       = 8
	pondPlaceBytes  = 8
	riverPlaceBytes = 9
	timerBytes      = 9
	arrivalBytes    = 3
	weatherBytes    = 8
	progressBytes   = 1
)

// ShortestSave is the size in bytes of a save of version 1.1 that has no fish.
const ShortestSave = 81

const mostPages = 54

// bookSizes are the numbers of pages that the game's versions have had.
var bookSizes = []int{10, 14, 24, mostPages}

// ReadSave returns every fish of a whole save, in the order of the file. Any error is a *SaveError.
// A save has no signature and no checksum, so only reading it to its end tells it from another file.
func ReadSave(data []byte) ([]SavedFish, error) {
	r := saveReader{data: data}
	r.take(seedBytes)
	r.readSwimmers(BigPond, pondPlaceBytes)
	r.readSwimmers(SmallPond, pondPlaceBytes)
	r.readSwimmers(River, riverPlaceBytes)
	r.take(arrivalBytes + weatherBytes)
	for range r.take(1)[0] {
		r.readFish(Hand)
	}
	r.take(progressBytes)
	r.readBook()
	if r.err != nil {
		return nil, r.err
	}
	return r.fish, nil
}

// saveReader keeps the first flaw that it meets, and reads only zeros after it.
type saveReader struct {
	data       []byte
	at         int
	fish       []SavedFish
	recognised bool
	err        *SaveError
}

func (r *saveReader) fail(flaw Flaw) {
	if r.err == nil {
		r.err = &SaveError{flaw, r.at, r.recognised}
	}
}

func (r *saveReader) take(count int) []byte {
	if r.at+count > len(r.data) {
		r.fail(Cut)
	}
	if r.err != nil {
		return make([]byte, count)
	}
	r.at += count
	return r.data[r.at-count : r.at]
}

func (r *saveReader) float() float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(r.take(4))))
}

// readDirection checks a vector that must have a length of 1. NaN fails the comparison.
func (r *saveReader) readDirection() {
	x, y := r.float(), r.float()
	isUnit := math.Abs(math.Hypot(x, y)-1) < 0.01
	if !isUnit {
		r.fail(Damaged)
	}
}

func (r *saveReader) readSwimmers(place Place, placeBytes int) {
	for range binary.LittleEndian.Uint16(r.take(2)) {
		r.take(placeBytes)
		r.readFish(place)
		r.readDirection()
		if r.err != nil {
			return
		}
		r.recognised = true
		r.take(timerBytes)
		turning := r.float()
		if turning != 0 {
			r.readDirection()
		}
	}
}

func (r *saveReader) readFish(place Place) {
	start := r.at
	for kind := r.take(1)[0]; kind != 0; kind = r.take(1)[0] {
		if kind > web {
			r.fail(Damaged)
			return
		}
		r.take(layerSizes[kind] - 1)
	}
	r.take(bodyGenes + 2)
	fish, err := parse(r.data[start:r.at])
	if err != nil {
		r.fail(Damaged)
		return
	}
	r.fish = append(r.fish, SavedFish{fish, place})
}

// readBook reads pages up to the end. Each begins with a bit for each of its four slots.
func (r *saveReader) readBook() {
	const slots = 4
	pages := 0
	for ; r.at < len(r.data) && pages < mostPages && r.err == nil; pages++ {
		filled := r.take(1)[0]
		if filled >= 1<<slots {
			r.fail(Damaged)
		}
		for slot := range slots {
			if filled>>slot&1 == 1 {
				r.readFish(Book)
			}
		}
	}
	switch {
	case r.at < len(r.data):
		r.fail(Overlong)
	case !slices.Contains(bookSizes, pages):
		r.fail(Cut)
	}
}
