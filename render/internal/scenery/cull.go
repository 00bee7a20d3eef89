package scenery

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/landscape"
)

// site caches the values that depend on where a thing stands, and not on the view.
type site struct {
	Thing
	origin   mgl32.Vec3
	sin, cos float32 // of its turn, times its scale
	groundM  float32
	bankM    float32 // Shore.Distance
	haze     float32
	picture  *picture // nil unless it is an impostor
}

// visibleThing is a thing in view.
type visibleThing struct {
	*site
	floorM   float32 // where its shadow falls
	nearness float32
	// The circle that holds it in the picture.
	middleX, middleY, radiusPx float32

	mesh    *model.Mesh
	level   int
	first   uint32 // its first vertex in the batch
	shows   bool   // itself, and not only its shadow or reflection
	wading  bool   // it may touch the water
	mirrors bool   // its reflection may fall on the water
}

// noMesh stands in for a thing of which only the shadow is in view.
var noMesh model.Mesh

// Pixels to a metre, times the detail: under the first, meshes coarsen, and under the second things are impostors.
const finestFromPx, impostorsUnderPx = 36, 28

// updateSites brings the sites up to date. Both lists are in order of ID.
func (p *Painter) updateSites(things []Thing, shore *terrain.Shore, ground *landscape.Ground) {
	moved := shore != p.shore || ground != p.ground
	p.shore, p.ground = shore, ground
	if !moved && slices.EqualFunc(things, p.sited, func(t Thing, s site) bool { return t == s.Thing }) {
		return
	}
	old := p.sited
	p.sited, p.spare = p.spare[:0], p.sited
	for _, t := range things {
		s := site{Thing: t, groundM: shore.Height(t.At), bankM: shore.Distance(t.At), haze: ground.Haze(t.At, shore.Half())}
		s.origin = mgl32.Vec3{t.At[0], max(s.groundM, 0) + t.LiftM + t.RiseM, t.At[1]}
		s.sin, s.cos = scalar.Sincos(t.Turn)
		s.sin, s.cos = s.sin*t.Scale, s.cos*t.Scale
		for ; len(old) > 0 && old[0].ID <= t.ID; old = old[1:] {
			if was := &old[0]; was.ID == t.ID && was.Model == t.Model && was.origin == s.origin {
				s.picture, was.picture = was.picture, nil
			}
		}
		p.sited = append(p.sited, s)
	}
	for i := range p.spare {
		p.impostors.drop(&p.spare[i])
	}
	clear(p.spare)
}

// cull sorts the things in view into impostors and meshes.
func (p *Painter) cull(things []Thing, shore *terrain.Shore, ground *landscape.Ground, detail float32) {
	p.updateSites(things, shore, ground)
	p.found, p.keys = p.found[:0], p.keys[:0]
	for i := range p.sited {
		if s, matters := p.testVisibility(&p.sited[i], detail); matters {
			p.found, p.keys = append(p.found, s), append(p.keys, uint64(math.Float32bits(s.nearness))<<32|uint64(len(p.found)))
		}
	}
	slices.Sort(p.keys) // far to near
	p.seen, p.distant, p.impostors.seen = p.seen[:0], 0, p.impostors.seen[:0]
	for _, key := range p.keys {
		s := &p.found[uint32(key)]
		if p.ImpostorBytes > 0 && p.lens.FocalPx*s.nearness*detail < impostorsUnderPx {
			if s.canBeImpostor() {
				p.impostors.seen = append(p.impostors.seen, *s)
				continue
			}
			p.distant++
		}
		p.seen = append(p.seen, *s)
	}
	// Those that wait for a picture are meshes meanwhile.
	waiting := p.assignImpostors()
	p.seen = slices.Insert(p.seen, 0, waiting...)
	p.distant += len(waiting)
}

// testVisibility reports whether a thing, its reflection or its shadow may show.
func (p *Painter) testVisibility(t *site, detail float32) (s visibleThing, matters bool) {
	m, x, z := t.Model, t.At[0], t.At[1]
	shift := p.light.ShadowShift()
	longest := max(1, scalar.Hypot(shift[0], shift[1]))
	middle := t.origin[1] + m.HeightM/2*t.Scale
	s = visibleThing{site: t, floorM: max(t.groundM, t.groundM*p.light.Flattening), wading: t.bankM > -m.RadiusM}
	s.middleX, s.middleY, s.nearness = p.lens.Project(x, middle, z)
	perMetre := p.lens.FocalPx * s.nearness
	s.radiusPx = m.ReachM * t.Scale * perMetre
	// The radius includes its shadow and its reflection.
	if !p.lens.Near(s.middleX, s.middleY, s.nearness, m.RadiusM+m.HeightM*(longest+0.5)+0.7) || perMetre*detail*m.RadiusM < 1.5 {
		return s, false
	}
	for limit := float32(finestFromPx); perMetre*detail < limit && s.level < model.Levels-1; limit /= 2.2 {
		s.level++
	}
	sees := func(shiftX, y, shiftZ, stretch float32) bool {
		_, shows := p.lens.Sees(x+shiftX, y, z+shiftZ, 0.85*scalar.Hypot(m.RadiusM, stretch*m.HeightM/2)+0.1)
		return shows
	}
	s.shows = p.lens.Near(s.middleX, s.middleY, s.nearness, 0.85*scalar.Hypot(m.RadiusM, m.HeightM/2)+0.1)
	s.mesh = &m.Meshes[s.level]

	// The reflection of its top lies toward the camera, by its height over the tangent of the view.
	lean := (m.HeightM + t.origin[1]) / (p.lens.Eye[1] - t.origin[1])
	reach := mgl32.Vec2{(p.lens.Eye[0] - x) * lean, (p.lens.Eye[2] - z) * lean}
	wet := func(share float32) bool {
		return p.shore.Distance(mgl32.Vec2{x + reach[0]*share, z + reach[1]*share}) > -m.RadiusM-0.2
	}
	s.mirrors = (s.wading || t.bankM > -m.RadiusM-0.2-scalar.Hypot(reach[0], reach[1]) && (wet(1) || wet(0.5))) && sees(0, -middle, 0, 1)
	if !s.shows && !s.mirrors {
		s.mesh = &noMesh
	}
	return s, s.shows || s.mirrors || sees(shift[0]*(middle-s.floorM), s.floorM, shift[1]*(middle-s.floorM), longest)
}
