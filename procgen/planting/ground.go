package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

type disc struct {
	at      mgl32.Vec2
	radiusM float32
}

// occupancy is a spatial hash of the discs that are taken. Each is listed in every square that it touches.
type occupancy map[[2]int][]disc

func (d disc) squares(yield func(square [2]int) bool) {
	const squareM = 2
	for x := scalar.Floor((d.at[0] - d.radiusM) / squareM); x <= scalar.Floor((d.at[0]+d.radiusM)/squareM); x++ {
		for z := scalar.Floor((d.at[1] - d.radiusM) / squareM); z <= scalar.Floor((d.at[1]+d.radiusM)/squareM); z++ {
			if !yield([2]int{x, z}) {
				return
			}
		}
	}
}

func (d disc) overlaps(other disc) bool { return other.at.Sub(d.at).Len() < other.radiusM+d.radiusM }

func (g occupancy) free(d disc) bool {
	for square := range d.squares {
		for _, other := range g[square] {
			if d.overlaps(other) {
				return false
			}
		}
	}
	return true
}

func (g occupancy) take(d disc) {
	for square := range d.squares {
		g[square] = append(g[square], d)
	}
}

// claim takes a disc if it is free.
func (g occupancy) claim(d disc) bool {
	free := g.free(d)
	if free {
		g.take(d)
	}
	return free
}
