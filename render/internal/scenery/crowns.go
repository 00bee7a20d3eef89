package scenery

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// crowns finds the tree whose shadow falls on a thing. A crown counts as a ball, and is compared with other things by
// where their shadows fall on level ground.
type crowns struct {
	all     []crown // from west to east
	widestM float32
	shift   mgl32.Vec2 // the ShadowShift for which they were placed
	version int        // rises each time that they are placed
}

type crown struct {
	shadow           mgl32.Vec2
	heightM, radiusM float32
}

// overhang is the shadow of a crown, in the frame of the model that it falls on. Its radius is 0 if there is none.
type overhang struct {
	middle  mgl32.Vec2
	radiusM float32
	version int // of the crowns
}

// place finds the crowns of some sites, and their shadows for a ShadowShift.
func (c *crowns) place(sites []site, shift mgl32.Vec2) {
	const leastHeightM, middleShare = 2, 0.72
	*c = crowns{all: c.all[:0], shift: shift, version: c.version + 1}
	for i := range sites {
		s := &sites[i]
		if !s.crowds() || s.Model.HeightM*s.Scale < leastHeightM {
			continue
		}
		heightM := s.origin[1] + middleShare*s.Model.HeightM*s.Scale
		radiusM := s.Model.RadiusM * s.Scale
		c.all = append(c.all, crown{s.At.Add(shift.Mul(heightM)), heightM, radiusM})
		c.widestM = max(c.widestM, radiusM)
	}
	slices.SortFunc(c.all, func(a, b crown) int { return cmp.Compare(a.shadow[0], b.shadow[0]) })
}

// over returns the shadow that covers most of a thing.
func (c *crowns) over(s *site) overhang {
	topM := s.origin[1] + s.Model.HeightM*s.Scale
	own := s.At.Add(c.shift.Mul((s.origin[1] + topM) / 2))
	ownM := s.Model.RadiusM * s.Scale
	first, _ := slices.BinarySearchFunc(c.all, own[0]-ownM-c.widestM, func(a crown, x float32) int { return cmp.Compare(a.shadow[0], x) })
	best := overhang{version: c.version}
	var deepestM float32
	for _, tree := range c.all[first:] {
		if tree.shadow[0] > own[0]+ownM+c.widestM {
			break
		}
		insideM := tree.radiusM + ownM/2 - scalar.Hypot(tree.shadow[0]-own[0], tree.shadow[1]-own[1])
		if tree.heightM < topM || insideM <= deepestM {
			continue
		}
		deepestM = insideM
		off := tree.shadow.Sub(s.At).Sub(c.shift.Mul(s.origin[1]))
		middle := s.local(mgl32.Vec3{off[0], 0, off[1]}).Mul(1 / s.Scale)
		best.middle, best.radiusM = mgl32.Vec2{middle[0], middle[2]}, tree.radiusM/s.Scale
	}
	return best
}

// findOverhangs gives each thing in view the shadow that falls on it now.
func (p *Painter) findOverhangs() {
	const noticedM = 0.3
	if p.role != Standing {
		return
	}
	c := &p.sites.crowns
	if shift := p.view.Light.ShadowShift(); shift != c.shift {
		c.place(p.sites.all, shift)
	}
	for i := range p.seen {
		s := p.seen[i].site
		if s.overhang.version == c.version || s.ID >= FirstBackdropID {
			continue
		}
		was := s.overhang
		s.overhang = c.over(s)
		if s.impostor != nil && scalar.Abs(was.radiusM-s.overhang.radiusM) > noticedM {
			s.impostor.outdatedPx = max(s.impostor.outdatedPx, shiftedPx)
		}
	}
}

// crownShade is how much of the sun a crown takes. In winter most crowns are bare.
func (p *Painter) crownShade() float32 {
	return p.look.CrownShade * (1 - 0.75*winterShare(&p.view.Light))
}

// covering is how deep a point of the model lies in the shadow, from 0 to 1. sun is in the model's frame.
func (o *overhang) covering(at, sun *mgl32.Vec3) float32 {
	fall := at[1] / sun[1]
	x := at[0] - sun[0]*fall - o.middle[0]
	z := at[2] - sun[2]*fall - o.middle[1]
	return scalar.Smoothstep(1, 0.4, (x*x+z*z)/(o.radiusM*o.radiusM))
}
