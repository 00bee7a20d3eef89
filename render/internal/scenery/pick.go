package scenery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
)

// At is the thing that lies topmost at a pixel, or Nobody. Only those whose circles hold the pixel are projected.
func (p *Painter) At(pixel mgl32.Vec2) components.ID {
	const smallPx = 7 // a thing with a smaller radius is caught anywhere in its circle
	best, bestNearness := components.Nobody, float32(0)
	for i := range p.seen {
		s := &p.seen[i]
		awayPx := scalar.Hypot(pixel[0]-s.middleX, pixel[1]-s.middleY)
		if !s.shows && !s.weed || s.ID >= FirstBackdropID || awayPx > 1.3*s.radiusPx {
			continue
		}
		nearness := p.nearnessAt(s, pixel)
		if s.radiusPx < smallPx && awayPx < 0.65*s.radiusPx {
			nearness = max(nearness, s.nearness)
		}
		if s.fading.blocks { // what shows through it comes first
			nearness /= 1000
		}
		if nearness > bestNearness {
			best, bestNearness = s.ID, nearness
		}
	}
	return best
}

// nearnessAt is that of a thing's topmost triangle at a pixel, or 0 if it has none there.
func (p *Painter) nearnessAt(s *visibleThing, pixel mgl32.Vec2) float32 {
	g, mesh := &p.picker, &s.Model.Meshes[s.level]
	g.projectUpright(s.site, s.level, &p.lens, 0)
	side := func(a, b *spot) float32 { return (b.x-a.x)*(pixel[1]-a.y) - (b.y-a.y)*(pixel[0]-a.x) }
	hidden := cutAway | cutBuried
	if p.role == Moving { // a guest can be caught under water
		hidden = cutAway
	}
	var nearest float32
	for corners := range slices.Chunk(mesh.Indices[:mesh.BandEnds[s.fading.bands()-1]], 3) {
		a, b, c := &g.spots[corners[0]], &g.spots[corners[1]], &g.spots[corners[2]]
		// Each is the weight of the corner opposite.
		u, v, w := side(b, c), side(c, a), side(a, b)
		if u*v < 0 || u*w < 0 || v*w < 0 || u+v+w == 0 || a.cut&b.cut&c.cut&hidden != 0 || (a.cut|b.cut|c.cut)&cutBehind != 0 {
			continue
		}
		var sheetX, sheetY, nearness float32
		for n, weight := range [...]float32{u, v, w} {
			share := weight / (u + v + w)
			x, y := mesh.Points[corners[n]].Sheet()
			sheetX += x * share
			sheetY += y * share
			nearness += g.spots[corners[n]].nearness * share
		}
		if sheet().covers(int(sheetX), int(sheetY)) {
			nearest = max(nearest, nearness)
		}
	}
	return nearest
}
