package render

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
)

// guests draws the things of mods that move. Those that stand still are scenery like any other.
type guests struct {
	painter *scenery.Painter

	query  *c.Query
	guests []*c.Guest
	trails []*c.Pair[c.Placement]
	models []*c.Generated[*model.Model]

	things []scenery.Thing
	flexes []flex         // to run after the stage is unlocked
	flexed []*model.Model // for each of things, kept between frames for their memory

	// stanceWorld is the render world that a Stance is given. It is emptied before the stage is unlocked, so a Flex
	// that reads it panics instead of racing with the snapshot. From then on that kind is flexed early, under the lock.
	stanceWorld c.World
	early       map[c.CardKind]bool
	failed      map[c.CardKind]bool // kinds whose Stance has failed, and is not called again
	notices     []c.Notice
}

type flex struct {
	thing int
	guest c.Guest
	parts []mgl32.Mat4
	move  func(mgl32.Vec3) mgl32.Vec3
}

func (gs *guests) read(f *frame, scene *snapshot.Scene, ticks float64) {
	if gs.query == nil {
		gs.query = scene.World.Query(c.Guests.Into(&gs.guests), c.Trails.PairsInto(&gs.trails), c.Models.Into(&gs.models))
		gs.early, gs.failed = map[c.CardKind]bool{}, map[c.CardKind]bool{}
	}
	gs.things = gs.things[:0]
	gs.flexes = gs.flexes[:0]
	gs.stanceWorld = *scene.World
	for i, id := range gs.query.Refresh() {
		thing := scenery.Thing{
			ID:        id,
			Placement: between(gs.trails[i], f.blend),
			Model:     gs.models[i].Value,
			Scale:     max(0.01, appeared(ticks, gs.models[i].Tick)),
		}
		to, lifted := f.lifted[id]
		if !lifted && !f.view.Has(thing.At[0], thing.At[1]) {
			continue
		}
		guest := *gs.guests[i]
		stance := gs.stance(guest, c.Moment{World: &gs.stanceWorld, Blend: f.blend}, id)
		thing.RiseM = stance.RiseM
		if lifted {
			thing.Placement = to
			thing.LiftM = scenery.Tuning.Of(f.tuning).LiftHeight
			thing.RiseM = 0
		}
		gs.things = append(gs.things, thing)
		job := flex{len(gs.things) - 1, guest, stance.Parts, stance.Flex}
		if stance.Flex != nil && gs.early[guest.Kind] {
			gs.fail(guest.Kind, gs.flex(job))
		} else if stance.Flex != nil || stance.Parts != nil {
			gs.flexes = append(gs.flexes, job)
		}
	}
	gs.stanceWorld = c.World{}
	scene.Notices, gs.notices = append(scene.Notices, gs.notices...), nil
}

// stance calls the mod's Stance. It returns the zero value if that has ever failed for this kind.
func (gs *guests) stance(guest c.Guest, now c.Moment, id c.ID) (stance c.Stance) {
	if gs.failed[guest.Kind] {
		return c.Stance{}
	}
	sort, _ := guest.Sort()
	doing := "the stance of its " + string(guest.Kind)
	err := origin.Guard(sort.Owner(), doing, func() { stance = sort.Stance(now, id) })
	if !(scalar.Abs(stance.RiseM) < model.MostM) {
		stance = c.Stance{}
		err = origin.Failure(sort.Owner(), doing, errors.New("RiseM is NaN or too large"))
	}
	gs.fail(guest.Kind, err)
	return stance
}

// fail does nothing if err is nil.
func (gs *guests) fail(kind c.CardKind, err error) {
	if err != nil {
		gs.failed[kind] = true
		gs.notices = append(gs.notices, c.Notice{Text: assets.Complaint(err), Grave: true})
	}
}

// between interpolates a guest's placement, turning by the smaller angle. After a jump it returns the new placement.
func between(trail *c.Pair[c.Placement], blend float32) c.Placement {
	const leapM = 0.5
	way := trail.After.At.Sub(trail.Before.At)
	if way.Len() > leapM {
		return trail.After
	}
	turn := float32(math.Remainder(float64(trail.After.Turn-trail.Before.Turn), scalar.Tau))
	return c.Placement{At: trail.Before.At.Add(way.Mul(blend)), Turn: trail.Before.Turn + turn*blend}
}

func (gs *guests) flexWaiting() {
	for _, job := range gs.flexes {
		err := gs.flex(job)
		if err != nil {
			gs.early[job.guest.Kind] = true // if it also fails under the lock, it is reported
		}
	}
	gs.flexes = gs.flexes[:0]
}

// flex gives a thing a bent copy of its model. After an error it keeps the straight one.
func (gs *guests) flex(job flex) error {
	for len(gs.flexed) <= job.thing {
		gs.flexed = append(gs.flexed, new(model.Model))
	}
	thing, bent := &gs.things[job.thing], gs.flexed[job.thing]
	spare := bent.Meshes
	*bent = *thing.Model
	for level := range bent.Meshes {
		points := spare[level].Points[:0]
		points = append(points, thing.Model.Meshes[level].Points...)
		bent.Meshes[level].Points = points
	}
	sort, _ := job.guest.Sort()
	doing := "the stance of its " + string(job.guest.Kind)
	strayed := false
	err := origin.Guard(sort.Owner(), doing, func() {
		for level := range bent.Meshes {
			points := bent.Meshes[level].Points
			for i := range points {
				if part := points[i].Part(); part < len(job.parts) {
					points[i].At = job.parts[part].Mul4x1(points[i].At.Vec4(1)).Vec3()
				}
				if job.move != nil {
					points[i].At = job.move(points[i].At)
				}
				strayed = strayed || !(points[i].At.Dot(points[i].At) < model.MostM*model.MostM)
			}
		}
	})
	if strayed {
		err = origin.Failure(sort.Owner(), doing, errors.New("a point from its Flex is NaN or too far away"))
	}
	if err == nil {
		thing.Model = bent
	}
	return err
}

// aim projects the guests, and reports whether any shows.
func (gs *guests) aim(r *Renderer) bool {
	gs.flexWaiting()
	if len(gs.things) == 0 && !gs.painter.Aimed() {
		return false
	}
	f := &r.frame
	gs.painter.Place(gs.things, f.ground.Shore, f.tuning)
	gs.painter.Aim(r.sceneryView(true))
	gs.painter.Project(true)
	return gs.painter.Aimed()
}

// drawShadows lays a soft disc under each guest, on the bed or on the land.
func (gs *guests) drawShadows(r *Renderer, onto *ebiten.Image) {
	f := &r.frame
	b := &r.beads
	shift := r.cached.light.ShadowShift()
	b.batch.Reset()
	for _, thing := range gs.things {
		floorM := f.ground.Height(thing.At)
		at := thing.At.Add(shift.Mul(max(-floorM+thing.RiseM, 0) + thing.Model.HeightM/2))
		for _, size := range [...]float32{0.95, 0.8, 0.65} {
			b.add(
				&r.lens,
				bead{
					at:      mgl32.Vec3{at[0], max(floorM, floorM*r.cached.light.Flattening), at[1]},
					radiusM: size * thing.Model.RadiusM * thing.Scale,
					opacity: 0.1,
				},
			)
		}
	}
	b.shader.Blend = paint.Dim
	b.batch.Draw(onto, b.shader)
	b.shader.Blend = ebiten.Blend{}
}
