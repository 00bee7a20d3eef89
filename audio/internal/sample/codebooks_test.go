package sample

import (
	"bytes"
	"testing"
)

// setupWithOneBook has a sparse codebook of two entries, of which only the last may be in use.
func setupWithOneBook(used bool) []byte {
	c := bitCopier{out: []byte("\x05vorbis"), bitsWritten: 56}
	c.write(0, 8)         // one book
	c.write(0x564342, 24) // its pattern
	c.write(1, 16)        // dimensions
	c.write(2, 24)        // entries
	c.write(0b010, 3)     // not ordered, sparse, and the first entry is unused
	if used {
		c.write(1, 6) // used, with a code of one bit
	} else {
		c.write(0, 1)
	}
	c.write(0, 4)       // no lookup table
	c.write(0xabcd, 16) // the rest of the header
	return c.out
}

func TestAnEmptyCodebookGetsAnEntry(t *testing.T) {
	want := setupWithOneBook(true)
	for _, used := range []bool{false, true} {
		got, err := safeSetup(setupWithOneBook(used))
		if !bytes.HasPrefix(got, want) || err != nil {
			t.Errorf("got %x, want %x: %v", got, want, err)
		}
	}
}
