package scenery

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// visibleThing is a thing in view.
type visibleThing struct {
	*site
	nearness float32
	perMetre float32 // pixels to a metre of the model
	// The circle that holds it in the picture.
	middleX, middleY, radiusPx float32

	level   int  // of its mesh in the picture
	shows   bool // itself, and not only its reflection
	small   bool // enough to be an impostor
	waits   bool // for its impostor, and is left out until then
	mirrors bool // its reflection may fall on the water
}

// levelFor is the level of detail for some pixels to a metre. A level gives way only when its leaves are about a pixel
// wide, so the change does not show.
func levelFor(perMetre float32) int {
	switch {
	case perMetre >= 17:
		return 0
	case perMetre >= 7:
		return 1
	default:
		return 2
	}
}

// cull lists the things in view, from far to near.
func (p *Painter) cull() {
	found := p.spare[:0]
	p.keys = p.keys[:0]
	// The flattest line of sight sees past the picture's edge by under three times a thing's height.
	const leaning = 3
	ground := p.lens.Ground(0)
	for i := range p.sites.extents {
		if p.role != Alone && !p.sites.extents[i].near(&ground, leaning) {
			continue
		}
		s, matters := p.testVisibility(&p.sites.all[i])
		if matters {
			p.keys = append(p.keys, uint64(math.Float32bits(s.nearness))<<32|uint64(len(found)))
			found = append(found, s)
		}
	}
	slices.Sort(p.keys)
	p.seen, p.spare = p.seen[:0], found
	for _, key := range p.keys {
		s := &found[uint32(key)]
		s.prepare(s.level, p.sites.shore)
		if s.wading {
			s.prepare(p.waterLevel(s), p.sites.shore)
		}
		p.seen = append(p.seen, *s)
	}
}

// testVisibility reports whether a thing or its reflection may show.
func (p *Painter) testVisibility(t *site) (s visibleThing, matters bool) {
	const leastRadiusPx = 0.8
	m, x, z := t.Model, t.At[0], t.At[1]
	heightM, radiusM := m.HeightM*t.Scale, m.RadiusM*t.Scale
	middle := t.origin[1] + heightM/2
	s.site = t
	s.middleX, s.middleY, s.nearness = p.lens.Project(x, middle, z)
	if middle > p.lens.Eye[1]-1 { // a tree that reaches past the eye is placed by its foot
		s.middleX, s.middleY, s.nearness = p.lens.Project(x, t.origin[1], z)
		heightM *= 2
	}
	s.perMetre = p.lens.FocalPx * s.nearness * t.Scale
	s.radiusPx = m.ReachM * s.perMetre
	if s.radiusPx < leastRadiusPx || !p.lens.Near(s.middleX, s.middleY, s.nearness, radiusM+1.5*heightM+0.7) {
		return s, false
	}
	s.level = levelFor(s.perMetre * p.view.Detail)
	reachM := 0.85*scalar.Hypot(radiusM, heightM/2) + 0.1
	inView := p.lens.Near(s.middleX, s.middleY, s.nearness, reachM)
	if t.weed {
		return s, inView
	}
	s.shows = inView
	if p.water.Reflections && p.mayMirror(t) {
		_, s.mirrors = p.lens.Sees(x, -middle, z, reachM)
	}
	return s, s.shows || s.mirrors
}

// mayMirror reports whether any water lies where a thing's reflection would.
func (p *Painter) mayMirror(t *site) bool {
	// The reflection of its top lies toward the camera, by its height over the tangent of the view.
	topM := t.Model.HeightM*t.Scale + t.origin[1]
	way := mgl32.Vec2{p.lens.Eye[0], p.lens.Eye[2]}.Sub(t.At).Mul(topM / (p.lens.Eye[1] + topM))
	nearM := -t.Model.RadiusM*t.Scale - 0.2
	if t.wading || t.bankM < nearM-way.Len() {
		return t.wading
	}
	return p.sites.shore.Distance(t.At.Add(way)) > nearM || p.sites.shore.Distance(t.At.Add(way.Mul(0.5))) > nearM
}

// Under these pixels to a metre, what lies under water and the wet mark are too small to see.
const leastSunkenPx, leastWetPx = 14, 28

// closeUpPx is the pixels to a metre from which the water's passes need the finest mesh.
const closeUpPx = 130

// waterLevel is the level of detail for a thing's sunken part and its wet mark.
func (p *Painter) waterLevel(s *visibleThing) int {
	if p.role == Moving || s.perMetre*p.view.Detail >= closeUpPx {
		return s.level
	}
	return levelFor(s.perMetre * p.view.Detail / 8)
}
