package scenery

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/view"
)

// Footings lists where the garden's solid things that may reach an area meet the ground.
func (p *Painter) Footings(area view.Area) iter.Seq[landscape.Footing] {
	return func(yield func(landscape.Footing) bool) {
		for i := range p.sites.extents {
			if !p.sites.extents[i].near(&area, 0) {
				continue
			}
			s := &p.sites.all[i]
			if !s.Model.Solid || s.ID >= FirstBackdropID || s.flush() { // the rake passes a stepping stone by
				continue
			}
			foot, stands := s.footing()
			if stands && !yield(foot) {
				return
			}
		}
	}
}

// footing is the box around a thing's low points.
func (s *site) footing() (foot landscape.Footing, stands bool) {
	if s.foot == nil {
		s.foot = new(s.findFooting())
	}
	return *s.foot, s.foot.Along != mgl32.Vec2{}
}

// findFooting is zero for a thing that has no low point.
func (s *site) findFooting() (foot landscape.Footing) {
	stands := false
	var low view.Area
	for _, point := range s.Model.Meshes[1].Points {
		if point.At[1] > groundedM || point.At[1] < -0.1 {
			continue
		}
		spot := view.Around(mgl32.Vec2{point.At[0], point.At[2]}, 0)
		if !stands {
			low, stands = spot, true
		}
		low = low.Union(spot)
	}
	if !stands {
		return foot
	}
	foot.At[0], _, foot.At[1] = s.place(&mgl32.Vec3{(low.West + low.East) / 2, 0, (low.North + low.South) / 2})
	foot.Along[1], foot.Along[0] = scalar.Sincos(s.Turn)
	foot.HalfM = mgl32.Vec2{low.East - low.West, low.South - low.North}.Mul(s.Scale / 2)
	return foot
}
