package item

import (
	"github.com/go-gl/mathgl/mgl32"
)

// Disc is part of a footprint, in the item's own x and z.
type Disc struct {
	At      mgl32.Vec2
	RadiusM float32
}

// Footprint covers what the item fills at the waterline. Koi swim around it, and waves bounce off it.
// An item of an unknown kind has none.
func (i Item) Footprint() []Disc {
	if !i.Kind.Known() {
		return nil
	}
	if spanned := i.Kind.Drawing().Footprint; spanned != nil {
		return spanned(i.LengthM()/2, i.Size)
	}
	return table.Get(i.Kind).Footprint(i.Size)
}

// fixedFootprint is the Footprint of a kind that has the same shape at every size. The discs are for size 1.
func fixedFootprint(discs ...Disc) func(size float32) []Disc {
	return func(size float32) []Disc {
		scaled := make([]Disc, len(discs))
		for n, disc := range discs {
			scaled[n] = Disc{disc.At.Mul(size), disc.RadiusM * size}
		}
		return scaled
	}
}
