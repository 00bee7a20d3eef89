package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/waves"
)

// Sway bends what Aim projected in a wind of some strength at a time in seconds, and floats lilies on the waves.
func (p *Painter) Sway(strength float32, seconds float64, water *waves.Field) {
	downwind := mgl32.Vec2{p.lens.Right[0]*0.9 + p.lens.Right[2]*0.4, -p.lens.Up[0]*0.9 - p.lens.Up[2]*0.4}
	far := p.impostors.upright.Uniforms
	far["Downwind"] = downwind.Mul(strength)
	far["GustDrift"] = float32(math.Mod(seconds*float64(p.look.GustSpeed/p.look.GustSize), 1000*math.Pi))
	far["Nod"] = float32(math.Mod(seconds*float64(p.look.NodRate), 1) * scalar.Tau)
	for i := range p.seen {
		s := &p.seen[i]
		gust := p.look.Gust(s.At, seconds)
		push := downwind.Mul(strength * (gust + p.look.nod(s, gust, seconds)))
		// Lifting straight up the picture makes them bob when seen from above, too.
		liftPx := p.lens.FocalPx * s.nearness * p.water.Lapping
		for v := int(s.first); v < int(s.first)+len(s.mesh.Points); v++ {
			rest, vertex := &p.points[v], &p.batch.Vertices[v]
			vertex.DstX = rest.x + push[0]*rest.swayPx
			vertex.DstY = rest.y + push[1]*rest.swayPx
			if s.Model.Floats {
				vertex.DstY -= liftPx * water.Height(mgl32.Vec2{rest.at[0], rest.at[2]})
			}
		}
	}
}

// Gust is how hard the wind blows at a place and time, from 0 to 1. Gusts cross the garden from the west.
func (l *Look) Gust(at mgl32.Vec2, seconds float64) float32 {
	return scalar.Smoothstep(
		0.3,
		0.9,
		scalar.Noise(at[0]/l.GustSize-float32(math.Mod(seconds*float64(l.GustSpeed/l.GustSize), 4096)), at[1]/l.GustSize, 3),
	)
}

// nod is each plant's own swinging, which a gust stirs up.
func (l *Look) nod(s *visibleThing, gust float32, seconds float64) float32 {
	own := float64(scalar.Hash(int(s.ID), 0, 5))
	return l.Nodding * scalar.Mix(0.35, 1, gust) * float32(math.Sin(seconds*float64(l.NodRate)*scalar.Tau*(0.85+0.3*own)+own*40))
}
