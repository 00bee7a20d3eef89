package terrain

import "nishiki/internal/lib/scalar"

// Ground is a shore as pixels, one for each cell.
type Ground struct {
	*Shore
	// Pix holds Distance in R (high byte) and G (low byte), from -groundReachM to groundReachM. The sum is linear
	// in both, so they may be filtered apart. B and A are the land's slope to the east and south, from -1 to 1.
	Pix []byte
}

// groundReachM is how far from the waterline a Ground's distances saturate.
const groundReachM = 8

// NewGround paints a shore.
func NewGround(s *Shore) *Ground {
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
	return &Ground{s, pix}
}
