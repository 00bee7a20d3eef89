package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
	"nishiki/render/internal/waves"
)

// Sway bends what Aim projected in a wind of some strength at a time in seconds, and floats lilies on the waves.
func (p *Painter) Sway(strength float32, seconds float64, water *waves.Field) {
	downwind := mgl32.Vec2{p.lens.Right[0]*0.9 + p.lens.Right[2]*0.4, -p.lens.Up[0]*0.9 - p.lens.Up[2]*0.4}
	for i := range p.seen {
		s := &p.seen[i]
		push := downwind.Mul(strength * (Gust(s.At, seconds) + nod(s, seconds)))
		// Lifting straight up the picture makes them bob when seen from above, too.
		liftPx := p.lens.FocalPx * s.nearness * p.water.Lapping
		for v := int(s.first); v < int(s.first)+len(s.mesh.Vertices); v++ {
			rest, vertex := &p.points[v], &p.batch.Vertices[v]
			vertex.DstX, vertex.DstY = rest.x+push[0]*rest.swayPx, rest.y+push[1]*rest.swayPx
			if s.Model.Floats {
				vertex.DstY -= liftPx * water.Height(mgl32.Vec2{rest.at[0], rest.at[2]})
			}
		}
	}
}

// Gust is how hard the wind blows at a place and time, from 0 to 1. Gusts cross the garden from the west.
func Gust(at mgl32.Vec2, seconds float64) float32 {
	return scalar.Smoothstep(0.3, 0.9, scalar.Noise(at[0]*0.16-float32(math.Mod(seconds*0.3, 4096)), at[1]*0.16, 3))
}

// nod is each plant's own swinging, which a gust stirs up.
func nod(s *seen, seconds float64) float32 {
	own := float64(scalar.Hash(int(s.ID), 0, 5))
	return (0.25 + 0.45*Gust(s.At, seconds)) * float32(math.Sin(seconds*(1.9+0.7*own)+own*40))
}
