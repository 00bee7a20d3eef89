package waves

import "golang.org/x/sys/cpu"

func stepSpan(next, now, open *grid, s span, w *stepWeights) {
	if cpu.X86.HasAVX2 {
		stepAVX2(next, now, open, int(s.from), int(s.to), w)
	} else {
		stepPlain(next, now, open, s, w)
	}
}

func dentSpan(now, before, open *grid, s span, d *dent, rowOut, depthM float32) {
	if cpu.X86.HasAVX2 {
		dentAVX2(now, before, open, int(s.from), int(s.to), d, rowOut, depthM)
	} else {
		dentPlain(now, before, open, s, d, rowOut, depthM)
	}
}

func encodeSpan(surface, lenses *texels, before, now, wet *grid, s span, e *encoding) {
	if cpu.X86.HasAVX2 {
		encodeAVX2(surface, lenses, before, now, wet, int(s.from), int(s.to), e)
	} else {
		encodePlain(surface, lenses, before, now, wet, s, e)
	}
}

// These check no bounds. A span is never empty, and it keeps off the rim's rows, so all its neighbours exist.

//go:noescape
func stepAVX2(next, now, open *grid, from, to int, w *stepWeights)

//go:noescape
func dentAVX2(now, before, open *grid, from, to int, d *dent, rowOut, depthM float32)

//go:noescape
func encodeAVX2(surface, lenses *texels, before, now, wet *grid, from, to int, e *encoding)
