package sample

import (
	"bytes"
	"math"
	"math/bits"
)

// The most that a stream's codebooks may hold together. The format allows gigabytes, and encoders use far less than this.
const (
	maxEntries = 1 << 17
	maxValues  = 1 << 22
)

// safeSetup checks the codebooks of a Vorbis setup header (section 3.2.1 of the specification). The decoder
// allocates whatever they ask for and can loop for ever on them, and a program cannot recover from either.
func safeSetup(packet []byte) ([]byte, error) {
	const signature = "\x05vorbis"
	if !bytes.HasPrefix(packet, []byte(signature)) {
		return nil, errOggDamaged
	}
	c := &bitCopier{in: packet}
	c.pass(8 * len(signature))
	var allEntries, allValues int
	for range c.field(8) + 1 {
		c.pass(24) // a fixed pattern, which the decoder checks
		dimensions := c.field(16)
		entries := c.field(24)
		allEntries += entries
		allValues += entries * dimensions
		if dimensions == 0 || entries == 0 || allEntries > maxEntries || allValues > maxValues {
			return nil, errOggDamaged
		}
		if !c.codeLengths(entries) {
			return nil, errOggDamaged
		}
		c.lookupTable(entries, dimensions)
	}
	if c.exhausted() {
		return nil, errOggDamaged
	}
	c.pass(8*len(packet) - c.bitsRead)
	return c.out, nil
}

// codeLengths copies the length of each entry's code, and reports whether they are possible.
func (c *bitCopier) codeLengths(entries int) bool {
	ordered := c.field(1) == 1
	if ordered {
		done := 0
		for length := c.field(5) + 1; done < entries && length <= 32; length++ {
			done += c.field(bits.Len(uint(entries - done)))
		}
		return done == entries
	}
	sparse := c.field(1) == 1
	if !sparse {
		c.pass(5 * entries)
		return true
	}
	empty := true
	for entry := range entries {
		used := c.read(1) == 1
		switch {
		case used:
			empty = false
			c.write(1, 1)
			c.pass(5)
		case empty && entry == entries-1:
			// Encoders write books with no entry, and never use them. The decoder would never finish a
			// search in one, so it gets an entry with a code of one bit.
			c.write(1, 1)
			c.write(0, 5)
		default:
			c.write(0, 1)
		}
	}
	return true
}

func (c *bitCopier) lookupTable(entries, dimensions int) {
	kind := c.field(4)
	if kind == 0 {
		return
	}
	c.pass(64) // the least value and the step
	valueBits := c.field(4) + 1
	c.pass(1)
	values := entries * dimensions
	if kind == 1 {
		values = int(math.Pow(float64(entries), 1/float64(dimensions))) // rounded as the decoder rounds it
	}
	c.pass(values * valueBits)
}

// bitCopier reads and writes fields of bits, the lowest bit first. Past the end it reads zeros.
type bitCopier struct {
	in, out               []byte
	bitsRead, bitsWritten int
}

func (c *bitCopier) exhausted() bool { return c.bitsRead >= 8*len(c.in) }

func (c *bitCopier) read(width int) (value int) {
	for i := 0; i < width && !c.exhausted(); i++ {
		value |= int(c.in[c.bitsRead/8]>>(c.bitsRead%8)&1) << i
		c.bitsRead++
	}
	return value
}

func (c *bitCopier) write(value, width int) {
	for i := range width {
		if c.bitsWritten%8 == 0 {
			c.out = append(c.out, 0)
		}
		c.out[len(c.out)-1] |= byte(value>>i&1) << (c.bitsWritten % 8)
		c.bitsWritten++
	}
}

// field copies one field, and returns its value.
func (c *bitCopier) field(width int) int {
	value := c.read(width)
	c.write(value, width)
	return value
}

// pass copies bits whose value does not matter here.
func (c *bitCopier) pass(count int) {
	for i := 0; i < count && !c.exhausted(); i++ {
		c.field(1)
	}
}
