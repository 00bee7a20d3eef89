package terrain

import (
	"hash/crc32"
	"iter"
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Ground is a shore as pixels, one for each cell. It outlasts the moves of items, so its Shore has no obstacles.
type Ground struct {
	*Shore
	painted atomic.Pointer[[2][]byte] // until they are taken
	sums    []uint32                  // a checksum for each span of each row
	worked  []bool                    // whether each span is painted or raised; nil if none is
}

// spanCells is how many cells share a checksum.
const spanCells = 8

// groundReachM is how far from the waterline a Ground's distances saturate.
const groundReachM = 8

// NewGround paints a shore.
func NewGround(s *Shore) *Ground {
	open := *s
	open.room, open.slack = s.distance, nil
	g, pix, covers := &Ground{Shore: &open}, s.pixels(), s.coverPixels()
	g.painted.Store(&[2][]byte{pix, covers})
	g.sums = make([]uint32, 0, g.Rows*g.spansPerRow())
	for row := range slices.Chunk(pix, 4*g.Columns) {
		for span := range slices.Chunk(row, 4*spanCells) {
			g.sums = append(g.sums, crc32.ChecksumIEEE(span))
		}
	}
	if covers != nil {
		g.markWorked(covers)
	}
	return g
}

func (g *Ground) spansPerRow() int { return (g.Columns + spanCells - 1) / spanCells }

// Changes lists the two ends of each short span of cells whose pixels differ in another ground with the same Grid.
func (g *Ground) Changes(other *Ground) iter.Seq2[mgl32.Vec2, mgl32.Vec2] {
	return func(yield func(west, east mgl32.Vec2) bool) {
		for i, sum := range g.sums {
			if sum == other.sums[i] {
				continue
			}
			column, row := i%g.spansPerRow()*spanCells, i/g.spansPerRow()
			if !yield(g.Centre(column, row), g.Centre(column+spanCells-1, row)) {
				return
			}
		}
	}
}

// TakePixels hands the pixels over, as they are needed only to fill a texture. A later call paints them again.
// covers is nil if the land is neither painted nor raised; see coverPixels.
//
// Those of the shore hold Distance in R (high byte) and G (low byte), from -groundReachM to groundReachM. The sum is
// linear in both, so they may be filtered apart. B and A are the land's slope to the east and south, from -1 to 1.
func (g *Ground) TakePixels() (shore, covers []byte) {
	pix := g.painted.Swap(nil)
	if pix == nil {
		return g.pixels(), g.coverPixels()
	}
	return pix[0], pix[1]
}

func (s *Shore) pixels() []byte {
	heights := make([]float32, len(s.distance))
	for cell := range heights {
		heights[cell] = s.Height(s.Centre(cell%s.Columns, cell/s.Columns))
	}
	slope := func(cell, step int) byte {
		rise := heights[cell+step] - heights[cell-step]
		return byte(128 + 127*scalar.Clamp(rise/(2*cellM), -1, 1))
	}
	pix := make([]byte, 0, 4*len(heights))
	for cell, d := range s.distance {
		packed := uint16(0xffff * scalar.Clamp(0.5+d/(2*groundReachM), 0, 1))
		east, south := byte(128), byte(128)
		if column, row := cell%s.Columns, cell/s.Columns; column > 0 && column < s.Columns-1 && row > 0 && row < s.Rows-1 {
			east, south = slope(cell, 1), slope(cell, s.Columns)
		}
		pix = append(pix, byte(packed>>8), byte(packed), east, south)
	}
	return pix
}
