package pattern

import (
	"iter"
	"math/bits"
)

// The size of a Mask.
const (
	MaskWidth  = 64
	MaskHeight = 32
)

// Mask says where a layer lies, laid out like a Field: a word for each row, with the nose at bit 0.
type Mask [MaskHeight]uint64

// Mask is the coarse picture of a layer by which a koi is judged.
func (p *Pattern) Mask(layer int) Mask { return p.masks[layer] }

// Area is how large the marked part of the given columns looks from above, in arbitrary units.
func (m *Mask) Area(columns uint64) int {
	area := 0
	for j, weight := range rowWeights {
		row := m[MaskHeight/4+j] & columns
		for plane, wide := range columnWeights {
			area += weight * bits.OnesCount64(row&wide) << plane
		}
	}
	return area
}

// Pieces lists the separate patches of a mask, leaving out its first and last rows.
func (m *Mask) Pieces() iter.Seq[Mask] {
	return func(yield func(Mask) bool) {
		left := *m
		for row := 1; row < MaskHeight-1; row++ {
			for left[row] != 0 {
				var piece Mask
				piece[row] = left[row] & -left[row]
				piece.flood(&left)
				for i := range left {
					left[i] &^= piece[i]
				}
				if !yield(piece) {
					return
				}
			}
		}
	}
}

// flood spreads the mask over all of another that it touches.
func (m *Mask) flood(over *Mask) {
	for grew := true; grew; {
		grew = false
		for row := 1; row < MaskHeight-1; row++ {
			wider := (m[row] | m[row]<<1 | m[row]>>1 | m[row-1] | m[row+1]) & over[row]
			grew = grew || wider != m[row]
			m[row] = wider
		}
	}
}

// rowWeights is how much of each row between the lateral lines shows from above: the flanks fall away.
var rowWeights = [MaskHeight / 2]int{2, 3, 5, 6, 8, 9, 10, 10, 10, 10, 9, 8, 6, 5, 3, 2}

// columnWeights is the girth of each column from 0 to 7, as three planes of bits so that a row is weighed at once.
var columnWeights = func() (planes [3]uint64) {
	for i := range MaskWidth {
		weight := girthAt((2*i+1)*bodyLength/(2*MaskWidth)) / 45
		for plane := range planes {
			planes[plane] |= uint64(weight>>plane&1) << i
		}
	}
	return planes
}()

// Everywhere is the mask of the whole skin.
func Everywhere() (mask Mask) {
	for j := range mask {
		mask[j] = ^uint64(0)
	}
	return mask
}

var backArea = new(Everywhere()).Area(^uint64(0))

// mask marks the rows from first up to last of a lattice that is a Mask's size.
func (l *lattice) mask(first, last int) (mask Mask) {
	for j := first; j < last; j++ {
		var row uint64
		for at := (MaskWidth-1)*MaskHeight + j; at >= 0; at -= MaskHeight {
			row = row<<1 | uint64(uint32(-l.stain[at])>>31)
		}
		mask[j] = row
	}
	return mask
}
