package terrain

import (
	"bytes"
	"hash/crc32"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// The pixels of a cell that is neither painted nor raised, in the upper and the lower half of coverPixels.
var untouchedUpper, untouchedLower = []byte{0, 0, 0, 0}, []byte{0, 255, 127, 255}

// coverPixels has two pixels for each cell, in an upper and a lower half. The upper holds Within for sand, pebbles,
// gravel and moss, from -coverReachM to coverReachM. The lower holds that for grass and for no cover, and then the high
// and the low byte of the rise that shows, from -2 m to 2 m.
func (s *Shore) coverPixels() []byte {
	if s.Covers == nil && s.Rise == nil {
		return nil
	}
	pix := slices.Concat(bytes.Repeat(untouchedUpper, len(s.Wet)), bytes.Repeat(untouchedLower, len(s.Wet)))
	upper, lower := pix[:len(pix)/2], pix[len(pix)/2:]
	pack := func(withinM float32) byte { return byte(255*scalar.Clamp(0.5+withinM/(2*coverReachM), 0, 1) + 0.5) }
	rims := s.gravelRims()
	for cell, cover := range s.Covers {
		for channel, each := range [...]Cover{Sand, Pebbles, Gravel, Moss} {
			upper[4*cell+channel] = pack(s.cellWithin(cell, each))
		}
		lower[4*cell], lower[4*cell+1] = pack(s.cellWithin(cell, Grass)), pack(s.cellWithin(cell, NoCover))
		if cover == Gravel {
			upper[4*cell+2] = pack(rims[cell])
		}
	}
	for cell, rise := range s.Rise {
		if rise == 0 {
			continue
		}
		at := s.Centre(cell%s.Columns, cell/s.Columns)
		outM, inlandM := s.Beyond(at), max(-s.distance[cell], 0)
		packed := uint16(0xffff * (0.5 + (s.relief(at, outM, inlandM)-mounds(at, outM, inlandM))/4))
		lower[4*cell+2], lower[4*cell+3] = byte(packed>>8), byte(packed)
	}
	return pix
}

// gravelRims measures from each cell to the edge of the gravel. Inside cannot serve, as it dips where strokes overlap,
// and the rake would follow those seams.
func (m *Map) gravelRims() []float32 {
	if !slices.Contains(m.Covers, Gravel) {
		return nil
	}
	beds := &Map{Grid: m.Grid, Wet: make([]int16, len(m.Covers))}
	for cell, cover := range m.Covers {
		beds.Wet[cell] = int16(1000 * m.cellWithin(cell, Gravel))
		if cover == Gravel {
			beds.Wet[cell] = max(beds.Wet[cell], 1)
		}
	}
	return distances(beds)
}

// markWorked finds the spans that are painted or raised, and adds their covers to their checksums.
func (g *Ground) markWorked(covers []byte) {
	g.worked = make([]bool, len(g.sums))
	for i := range g.sums {
		column, row := i%g.spansPerRow()*spanCells, i/g.spansPerRow()
		first, cells := 4*(row*g.Columns+column), min(spanCells, g.Columns-column)
		upper, lower := covers[first:][:4*cells], covers[len(covers)/2+first:][:4*cells]
		g.worked[i] = bytes.Count(upper, untouchedUpper) < cells || bytes.Count(lower, untouchedLower) < cells
		if g.worked[i] {
			g.sums[i] = crc32.Update(crc32.Update(g.sums[i], crc32.IEEETable, upper), crc32.IEEETable, lower)
		}
	}
}

// Worked reports whether any land in or beside a rectangle is painted or raised.
func (g *Ground) Worked(northWest, southEast mgl32.Vec2) bool {
	if g.worked == nil {
		return false
	}
	first, _, _ := g.corner(northWest)
	last, _, _ := g.corner(southEast)
	for row := first / g.Columns; row <= last/g.Columns+1; row++ {
		spans := g.worked[row*g.spansPerRow():]
		if slices.Contains(spans[first%g.Columns/spanCells:(last%g.Columns+1)/spanCells+1], true) {
			return true
		}
	}
	return false
}
