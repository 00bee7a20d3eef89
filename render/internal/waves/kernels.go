package waves

import "nishiki/internal/lib/scalar"

// This file has the inner loops in plain Go. kernels_amd64.s does the same with vector instructions.

const (
	// block is how many cells one vector holds. The length of a span is a multiple of it.
	block = 8
	// spansInChunk is as many as are worth giving to another core.
	spansInChunk = 192
	// level is the byte that encodes 0.
	level = 128
)

// stepWeights multiply a cell's height, its last change, and how the surface curves there.
type stepWeights struct{ level, keep, pull float32 }

// encoding has the share t of the way from before to now, and the differences of height that are encoded as one half.
type encoding struct{ t, slope, height, curve, twist float32 }

func stepPlain(next, now, open *grid, s span, w *stepWeights) {
	for c := s.from; c < s.to; c++ {
		if open[c] == 0 {
			next[c] = 0
			continue
		}
		// The corners count too, which keeps rings round.
		sides := (now[c-Side] + now[c+Side]) + (now[c-1] + now[c+1])
		corners := (now[c-Side-1] + now[c-Side+1]) + (now[c+Side-1] + now[c+Side+1])
		curve := 4*sides + corners - 20*now[c]
		// The last term keeps still water away from denormal numbers, which are very slow.
		next[c] = (now[c]*w.level + (now[c]-next[c])*w.keep + curve*w.pull + 1e-12) * open[c]
	}
}

func dentPlain(now, before, open *grid, s span, d *dent, rowOut, depthM float32) {
	for c := s.from; c < s.to; c++ {
		out := d.outs[c-s.from] + rowOut
		drop := (1 + out*(out/2-2)) * d.falls[c-s.from] * depthM * open[c]
		now[c] -= drop
		before[c] -= drop
	}
}

func soft(x, half float32) byte { return byte(int32(level + 0.5 + 127*(x/(half+scalar.Abs(x))))) }

func encodePlain(surface, lenses *texels, before, now, wet *grid, s span, e *encoding) {
	at := func(c uint16) float32 { return before[c] + (now[c]-before[c])*e.t }
	for c := s.from; c < s.to; c++ {
		texel, lens := [4]byte{level, level, level, level}, [4]byte{level, level, level}
		if here := at(c); here != 0 { // or it is dry land
			west, east, north, south := at(c-1), at(c+1), at(c-Side), at(c+Side)
			texel = [4]byte{soft(east-west, e.slope), soft(south-north, e.slope), soft(here, e.height), soft(wet[c], e.height)}
			if lenses != nil {
				twist := at(c-Side-1) + at(c+Side+1) - at(c-Side+1) - at(c+Side-1)
				lens = [4]byte{soft(west+east-2*here, e.curve), soft(north+south-2*here, e.curve), soft(twist, e.twist)}
			}
		}
		*(*[4]byte)(surface[4*int(c):]) = texel
		if lenses != nil {
			*(*[4]byte)(lenses[4*int(c):]) = lens
		}
	}
}
