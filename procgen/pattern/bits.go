package pattern

import "math/bits"

// bitWriter writes numbers as Exp-Golomb codes, in which small ones take few bits. A code of a higher order has that many
// more bits for 0, and grows more slowly.
type bitWriter struct {
	bytes   []byte
	pending uint64
	count   int // of the bits in pending
}

func (w *bitWriter) write(number uint64, order int) {
	number += 1 << order
	width := bits.Len64(number) - 1
	zeros := width - order
	code := (number-1<<width)<<1 | 1
	w.pending |= code << (w.count + zeros)
	for w.count += zeros + 1 + width; w.count >= 8; w.count -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) finish() string { return string(append(w.bytes, byte(w.pending))) }

// bitReader reads what a bitWriter wrote. No code may be longer than 32 bits.
type bitReader struct {
	bytes   string
	pending uint64
	count   int
}

func (r *bitReader) read(order int) uint64 {
	for ; r.count < 32 && r.bytes != ""; r.count += 8 {
		r.pending |= uint64(r.bytes[0]) << r.count
		r.bytes = r.bytes[1:]
	}
	zeros := bits.TrailingZeros64(r.pending)
	width := zeros + order
	number := r.pending>>(zeros+1)&(1<<width-1) | 1<<width
	r.pending >>= zeros + 1 + width
	r.count -= zeros + 1 + width
	return number - 1<<order
}
