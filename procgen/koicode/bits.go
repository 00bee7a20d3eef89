package koicode

import (
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"nishiki/internal/lib/names"
)

// bitWriter packs numbers of any width, the high bit first.
type bitWriter struct {
	bytes []byte
	count int
	// compact is set after a koi that has genes of quality. Short forms of the usual values then make room for those.
	compact bool
}

func (w *bitWriter) write(value uint32, width int) {
	for bit := width - 1; bit >= 0; bit-- {
		if w.count%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[w.count/8] |= byte(value>>bit&1) << (7 - w.count%8)
		w.count++
	}
}

// short writes, in a compact code, whether a value takes its short form. It reports whether it does.
func (w *bitWriter) short(possible bool) bool {
	switch {
	case !w.compact:
		return false
	case possible:
		w.write(1, 1)
	default:
		w.write(0, 1)
	}
	return possible
}

// bitReader reads what a bitWriter wrote. Past the end or out of range, it returns zeros and sets failed.
type bitReader struct {
	bytes   []byte
	count   int
	failed  bool
	newer   bool // it met a value that a later release may know
	compact bool // as in bitWriter
}

func (r *bitReader) read(width int) uint32 {
	if r.count+width > 8*len(r.bytes) {
		r.failed = true
		return 0
	}
	var value uint32
	for range width {
		value = value<<1 | uint32(r.bytes[r.count/8]>>(7-r.count%8)&1)
		r.count++
	}
	return value
}

func (r *bitReader) short() bool { return r.compact && r.read(1) == 1 }

func (r *bitReader) readBelow(limit, width int) int {
	value := int(r.read(width))
	if value >= limit {
		r.failed = true
		return 0
	}
	return value
}

// known reads a byte whose values above last are left for later releases.
func (r *bitReader) known(last uint8) uint8 {
	value := uint8(r.read(8))
	r.newer = r.newer || value > last && !r.failed
	return value
}

// registered is a plant.Species or an item.Kind.
type registered interface {
	~uint8
	Known() bool
}

// readRegistered reads a byte. A value that is not registered may come from a later release.
func readRegistered[T registered](r *bitReader) T {
	value := T(r.read(8))
	r.newer = r.newer || !value.Known() && !r.failed
	return value
}

func (r *bitReader) float(least, most float32) float32 {
	value := math.Float32frombits(r.read(32))
	inRange := value >= least && value <= most // which NaN is not
	r.failed = r.failed || !inRange
	return value
}

// rest is the whole bytes that are left. Only zeros may pad the byte before them.
func (r *bitReader) rest() []byte {
	if r.read(-r.count&7) != 0 {
		r.failed = true
	}
	return r.bytes[r.count/8:]
}

const (
	nameLengthBits = 6
	runeWidthBits  = 5
	widestRune     = 21
	letterBits     = 5
)

// plainName is like the names that the game picks. It is written with the width 0, and then a number for each letter.
var plainName = regexp.MustCompile(`^[A-Z][a-z]*$`)

// name gives every character as many bits as the highest needs. Unlike UTF-8, that fits any name in the budget.
func (w *bitWriter) name(name string) {
	runes := []rune(name)
	w.write(uint32(len(runes)), nameLengthBits)
	if len(runes) == 0 {
		return
	}
	if w.compact && plainName.MatchString(name) {
		w.write(0, runeWidthBits)
		for _, letter := range strings.ToLower(name) {
			w.write(uint32(letter-'a'), letterBits)
		}
		return
	}
	width := bits.Len32(uint32(slices.Max(runes)))
	w.write(uint32(width), runeWidthBits)
	for _, r := range runes {
		w.write(uint32(r), width)
	}
}

func (r *bitReader) name() string {
	runes := make([]rune, r.readBelow(names.MaxLength+1, nameLengthBits))
	if len(runes) == 0 {
		return ""
	}
	width := r.readBelow(widestRune+1, runeWidthBits)
	if r.compact && width == 0 {
		for i := range runes {
			runes[i] = 'a' + rune(r.readBelow('z'-'a'+1, letterBits))
		}
		return names.Capital(string(runes))
	}
	for i := range runes {
		runes[i] = rune(r.read(width))
		if !utf8.ValidRune(runes[i]) {
			r.failed = true
		}
	}
	return string(runes)
}
