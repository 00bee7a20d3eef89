package scenery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/view"
)

// site caches the values that depend on where a thing stands, and not on the view.
type site struct {
	Thing
	origin   mgl32.Vec3
	sin, cos float32 // of its turn, times its scale
	groundM  float32
	bankM    float32 // Shore.Distance
	crowding float32 // 1, or more among dense plants
	wading   bool    // it may touch the water
	weed     bool    // it is wholly under the water, and only the sunken pass draws it

	former   *former                 // its last look, while that fades; else nil
	impostor *impostor               // nil while it is drawn as a mesh
	borrowed *impostor               // that of a like thing, until it has its own; see lend
	floors   [model.Levels][]float32 // the ground's height under each point of a solid; see prepare
	contacts []contact               // nil until they are needed
	fading   fading
	foot     *landscape.Footing // nil until it is needed
	overhang overhang
}

// sites holds a site for each thing, in order of ID.
type sites struct {
	all, spare []site
	// For each site. They are small, so that looking through all of them stays in the processor's cache.
	extents  []extent
	lanterns []int // indices of the sites that have a flame
	crowns   crowns
	shore    *terrain.Shore
	changed  []view.Area
}

// extent is the place and the size of a thing.
type extent struct{ x, z, radiusM, topM float32 }

// near reports whether a thing may reach an area, if it reaches further by some share of its height.
func (e *extent) near(area *view.Area, heightShare float32) bool {
	reachM := seatShare*e.radiusM + bedM + heightShare*e.topM
	return e.x+reachM > area.West && e.x-reachM < area.East && e.z+reachM > area.North && e.z-reachM < area.South
}

func (s *sites) index() {
	s.extents, s.lanterns = s.extents[:0], s.lanterns[:0]
	for i := range s.all {
		t := &s.all[i]
		topM := t.origin[1] - min(t.groundM, 0) + t.Model.HeightM*t.Scale
		s.extents = append(s.extents, extent{t.At[0], t.At[1], t.Model.RadiusM * t.Scale, topM})
		if t.Model.FlameM > 0 {
			s.lanterns = append(s.lanterns, i)
		}
	}
}

// updateSites brings the sites up to date, and keeps what is still valid of the old ones.
func (p *Painter) updateSites(things []Thing, shore *terrain.Shore, retuned bool) (changed []view.Area) {
	s := &p.sites
	reshaped := retuned || shore != s.shore
	if !reshaped && p.role == Standing && slices.EqualFunc(things, s.all, func(t Thing, at site) bool { return t == at.Thing }) {
		return nil
	}
	old := s.all
	s.shore = shore
	s.changed = s.changed[:0]
	s.all, s.spare = s.spare[:0], s.all
	for _, thing := range things {
		for len(old) > 0 && old[0].ID < thing.ID {
			p.vacate(&old[0])
			old = old[1:]
		}
		if len(old) == 0 || old[0].ID != thing.ID {
			s.all = append(s.all, p.newSite(thing))
			s.changed = append(s.changed, p.shadeArea(&s.all[len(s.all)-1]))
			continue
		}
		s.all = append(s.all, p.renewSite(&old[0], thing, reshaped, retuned))
		old = old[1:]
	}
	for i := range old {
		p.vacate(&old[i])
	}
	clear(s.spare)
	s.index()
	s.measureCrowding()
	if p.role == Standing {
		s.crowns.place(s.all, s.crowns.shift)
	}
	return s.changed
}

func (p *Painter) vacate(s *site) {
	p.dropImpostor(s)
	p.sites.changed = append(p.sites.changed, p.shadeArea(s))
}

func (p *Painter) newSite(t Thing) site {
	shore := p.sites.shore
	s := site{Thing: t, groundM: shore.Height(t.At), bankM: shore.Distance(t.At)}
	s.origin = mgl32.Vec3{t.At[0], max(s.groundM, 0) + t.LiftM + t.RiseM, t.At[1]}
	s.weed = t.Model.Submerged && p.role == Standing && t.LiftM == 0 && s.bankM > 0
	if s.weed { // it reaches up to the surface
		s.origin[1] = -t.Model.HeightM * t.Scale
	}
	s.sin, s.cos = scalar.Sincos(t.Turn)
	s.sin *= t.Scale
	s.cos *= t.Scale
	s.wading = s.bankM > -t.Model.RadiusM*t.Scale
	return s
}

// renewSite is the site of a thing that was there before. An impostor follows its thing until it is baked again.
func (p *Painter) renewSite(was *site, thing Thing, reshaped, retuned bool) site {
	moved := was.Thing != thing
	if !moved && !reshaped && p.role == Standing { // a guest's points move while its model stays the same
		return *was
	}
	now := p.newSite(thing)
	now.fading = was.fading
	if was.Placement == thing.Placement {
		now.former = was.former
	}
	if was.Model != thing.Model {
		now.former = p.formerOf(was, thing)
	}
	if moved {
		p.sites.changed = append(p.sites.changed, p.shadeArea(was), p.shadeArea(&now))
	}
	now.impostor = was.impostor
	if now.impostor != nil && (moved || retuned || now.bankM != was.bankM) {
		now.impostor.outdatedPx = max(now.impostor.outdatedPx, shiftedPx)
	}
	if now.impostor != nil && was.Model != thing.Model { // when a season turns, not all can be baked at once
		now.impostor.outdatedPx = remodelledPx
	}
	return now
}

// place turns and moves a point of the model into the garden.
func (s *site) place(v *mgl32.Vec3) (x, y, z float32) {
	return s.origin[0] + v[0]*s.cos - v[2]*s.sin, s.origin[1] + v[1]*s.Scale, s.origin[2] + v[0]*s.sin + v[2]*s.cos
}

// local turns a direction in the garden into the model's frame.
func (s *site) local(v mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{(v[0]*s.cos + v[2]*s.sin) / s.Scale, v[1], (v[2]*s.cos - v[0]*s.sin) / s.Scale}
}

// toward is the direction from the thing to an eye, in the model's frame.
func (s *site) toward(eye mgl32.Vec3) mgl32.Vec3 { return s.local(eye.Sub(s.origin).Normalize()) }

// groundedM is the height of a solid above which no point is buried, whatever the slope.
const groundedM = 0.5

// prepare finds the ground under a solid's low points, at which the passes cut it off.
func (s *site) prepare(level int, shore *terrain.Shore) {
	if !s.Model.Solid || s.floors[level] != nil {
		return
	}
	points := s.Model.Meshes[level].Points
	s.floors[level] = make([]float32, len(points))
	for i := range points {
		x, _, z := s.place(&points[i].At)
		s.floors[level][i] = s.groundM
		if points[i].At[1]+s.RiseM < groundedM {
			s.floors[level][i] = shore.Height(mgl32.Vec2{x, z})
		}
	}
}
