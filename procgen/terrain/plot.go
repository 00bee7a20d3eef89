package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// firstMargin is what the first plot has around the Heart: to the north and south, room for a new pond.
var firstMargin = mgl32.Vec2{0.4, 2.6}

// Plot is the part of the garden that is the player's to dig and plant: a rectangle about the origin.
type Plot struct{ Half mgl32.Vec2 }

// Plot returns the starting plot, widened by widerM on every side but no larger than Tended.
func (m *Map) Plot(widerM float32) Plot {
	half, most := m.Heart.Add(firstMargin), m.Tended()
	return Plot{mgl32.Vec2{min(half[0]+widerM, most[0]), min(half[1]+widerM, most[1])}}
}

// Has reports whether a point lies in the plot. No point with a NaN does.
func (p Plot) Has(at mgl32.Vec2) bool {
	return scalar.Abs(at[0]) <= p.Half[0] && scalar.Abs(at[1]) <= p.Half[1]
}

// Confine takes back what a stroke that made one map from another has dug or filled outside the plot.
// It changes the new map, which no other thread may have yet.
func (p Plot) Confine(before, next *Map) {
	for cell, wet := range next.Wet {
		was := before.Wet[cell]
		if wet == was {
			continue
		}
		at := next.Centre(cell%next.Columns, cell/next.Columns)
		insideM := min(p.Half[0]-scalar.Abs(at[0]), p.Half[1]-scalar.Abs(at[1]))
		inside := int16(1000 * scalar.Clamp(insideM, -wetReachM, wetReachM))
		if wet > was {
			next.Wet[cell] = max(was, min(wet, inside))
		} else {
			next.Wet[cell] = min(was, max(wet, -inside))
		}
	}
}
