package waves

import "math/bits"

// bitRow has a bit for each cell of a row, from the west.
type bitRow [Side / 64]uint64

// innerColumns leaves out the rim.
var innerColumns = func() (row bitRow) {
	for column := rim; column < Side-rim; column++ {
		row.set(column)
	}
	return row
}()

func (r *bitRow) set(column int) { r[column>>6] |= 1 << (column & 63) }

func (r *bitRow) has(column int) bool { return r[column>>6]>>(column&63)&1 != 0 }

// word is 0 outside the row.
func (r *bitRow) word(i int) uint64 {
	if i < 0 || i >= len(r) {
		return 0
	}
	return r[i]
}

// from is the row as it would be if it began at some column, which may be negative.
func (r *bitRow) from(column int) (moved bitRow) {
	words, rest := column>>6, column&63
	for i := range moved {
		moved[i] = r.word(i+words)>>rest | r.word(i+words+1)<<(64-rest)
	}
	return moved
}

// columns yields each column whose bit is set.
func (r *bitRow) columns(yield func(int) bool) {
	for i, word := range r {
		for ; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// hasBlock reports whether any of the block of cells that starts at a column is set.
func (r *bitRow) hasBlock(column int) bool { return r[column>>6]>>(column&63)&(1<<block-1) != 0 }
