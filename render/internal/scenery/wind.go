package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/waves"
)

// Sway bends what Aim projected in a wind of some strength at a time in seconds, and floats lilies on the waves.
func (p *Painter) Sway(strength float32, seconds float64, water *waves.Field) {
	g := &p.picture
	downwind := mgl32.Vec2{p.lens.Right[0]*0.9 + p.lens.Right[2]*0.4, -p.lens.Up[0]*0.9 - p.lens.Up[2]*0.4}
	// A wind above a breeze keeps things bent between its gusts.
	lean := p.look.Leaning * max(strength-1, 0)
	for _, s := range g.swayers {
		gust := p.look.Gust(s.At, seconds)
		push := strength * (gust + p.look.nod(s.site, gust, seconds))
		var liftPx float32
		if s.Model.Floats { // lifting straight up the picture makes them bob when seen from above, too
			liftPx = s.perMetre * p.view.Scale * p.water.Lapping * water.Height(s.At)
		} else {
			push += lean * max(1, s.Model.HeightM*0.7)
		}
		pushX, pushY := downwind[0]*push, downwind[1]*push
		vertices := g.Vertices[s.from:s.to]
		for i, rest := range g.rests[s.from:s.to] {
			vertices[i].DstX = rest.x + pushX*rest.swayPx
			vertices[i].DstY = rest.y + pushY*rest.swayPx - liftPx
		}
	}
}

// Gust is how hard the wind blows at a place and time, from 0 to 1. Gusts cross the garden from the west.
func (l *Look) Gust(at mgl32.Vec2, seconds float64) float32 {
	drift := float32(math.Mod(seconds*float64(l.GustSpeed/l.GustSize), 4096))
	return scalar.Smoothstep(0.3, 0.9, scalar.Noise(at[0]/l.GustSize-drift, at[1]/l.GustSize, 3))
}

// Breeze is the wind of some strength at a time in seconds, for the grass.
func (l *Look) Breeze(strength float32, seconds float64) landscape.Breeze {
	return landscape.Breeze{
		Wind: strength, GustSize: l.GustSize,
		GustDrift: float32(math.Mod(seconds*float64(l.GustSpeed/l.GustSize), 100*math.Pi)),
		Nod:       float32(math.Mod(seconds*float64(l.NodRate), 1) * scalar.Tau),
	}
}

// nod is each plant's own swinging, which a gust stirs up.
func (l *Look) nod(s *site, gust float32, seconds float64) float32 {
	own := float64(scalar.Hash(int(s.ID), 0, 5))
	return l.Nodding * scalar.Mix(0.35, 1, gust) * float32(math.Sin(seconds*float64(l.NodRate)*scalar.Tau*(0.85+0.3*own)+own*40))
}
