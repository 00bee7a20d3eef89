package scenery

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/view"
)

// tallM is the height from which a plant can hide the pond.
const tallM = 1.4

// fadeFrom is the share of the way from the eye to its target within which tall things fade. Someone who looks at the
// land may want to see the tree itself, and from afar a tree hides little, so then it is smaller.
func (p *Painter) fadeFrom() float32 {
	target := mgl32.Vec2{p.lens.Target[0], p.lens.Target[2]}
	watching := scalar.Smoothstep(-4, -1.5, p.sites.shore.Distance(target)) * scalar.Smoothstep(19, 13, p.lens.DistanceM)
	return scalar.Mix(0.55, 0.8, watching)
}

// mayBlockView reports whether some part of a thing may be near enough to fade.
func (p *Painter) mayBlockView(s *visibleThing) bool {
	if p.role != Standing || s.Model.HeightM < tallM || s.Model.Solid && s.Model.HeightM < 2*tallM || p.look.TreeFading == 0 {
		return false
	}
	return 1/s.nearness-0.8*s.Model.ReachM*s.Scale < p.fadeShare*p.lens.DistanceM
}

// thinOut fades the parts of a tall thing that come between the eye and what it looks at.
func (p *Painter) thinOut(s *visibleThing, vertices []ebiten.Vertex, lens *view.Lens) {
	const sparse = 0.58 // leaves a lace of small leaves, or the tree would look dead
	g, from := &p.picture, p.fadeShare
	for n, point := range g.used {
		at := &g.spots[point]
		share := 1 / (at.nearness * lens.DistanceM)
		if share > from {
			continue
		}
		aside := scalar.Hypot(at.x/lens.Width-0.5, at.y/lens.Height-0.5)
		inTheWay := sparse * scalar.Smoothstep(from, from-0.12, share) * scalar.Smoothstep(0.66, 0.5, aside)
		inTheFace := scalar.Smoothstep(0.44, 0.3, share)
		if s.Model.Meshes[s.level].Points[point].Closed() { // bare limbs hide little, and keep it a tree
			inTheWay, inTheFace = 0, scalar.Smoothstep(0.24, 0.16, share)
		}
		aloft := scalar.Smoothstep(0.5, 1, s.Model.Meshes[s.level].Points[point].At[1]*s.Scale)
		vertices[n].Custom3 = p.look.TreeFading * max(inTheWay, inTheFace) * aloft
	}
}
