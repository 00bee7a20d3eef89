package render

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/names"
	"nishiki/internal/origin"
	"nishiki/internal/scalar"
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
	flexed []*model.Model      // kept between frames for their memory
	failed map[c.CardKind]bool // in their Stance, which is not asked again
}

func (gs *guests) read(f *frame, scene *c.Scene, ticks float64) {
	if gs.query == nil {
		gs.query, gs.failed = scene.World.Query(c.Guests.Into(&gs.guests), c.Trails.PairsInto(&gs.trails), c.Models.Into(&gs.models)), map[c.CardKind]bool{}
	}
	gs.things = gs.things[:0]
	for i, id := range gs.query.Refresh() {
		thing := scenery.Thing{ID: id, Placement: between(gs.trails[i], f.blend), Model: gs.models[i].Value, Scale: max(0.01, appeared(ticks, gs.models[i].Tick))}
		to, lifted := f.lifted[id]
		if !lifted && !f.view.has(thing.At[0], thing.At[1]) {
			continue
		}
		if sort, _ := gs.guests[i].Sort(); !gs.failed[gs.guests[i].Kind] {
			if err := origin.Guard(sort.Mod(), "the stance of its "+string(gs.guests[i].Kind), func() {
				gs.hold(&thing, sort.Stance(c.Moment{World: scene.World, Blend: f.blend}, id))
			}); err != nil {
				gs.failed[gs.guests[i].Kind], scene.Notices = true, append(scene.Notices, c.Notice{Text: names.Sentence(err), Grave: true})
			}
		}
		if lifted {
			thing.Placement, thing.LiftM, thing.RiseM = to, scenery.Tuning.Of(f.tuning).LiftHeight, 0
		}
		gs.things = append(gs.things, thing)
	}
}

// between turns the short way round, and does not glide where the player has put a guest down elsewhere.
func between(trail *c.Pair[c.Placement], blend float32) c.Placement {
	const leapM = 0.5
	way := trail.After.At.Sub(trail.Before.At)
	if way.Len() > leapM {
		return trail.After
	}
	turn := float32(math.Remainder(float64(trail.After.Turn-trail.Before.Turn), scalar.Tau))
	return c.Placement{At: trail.Before.At.Add(way.Mul(blend)), Turn: trail.Before.Turn + turn*blend}
}

func (gs *guests) hold(thing *scenery.Thing, stance c.Stance) {
	if thing.RiseM = stance.RiseM; stance.Flex == nil {
		return
	}
	if len(gs.flexed) <= len(gs.things) {
		gs.flexed = append(gs.flexed, make([]*model.Model, len(gs.things)+1-len(gs.flexed))...)
	}
	was, flexed := cmp.Or(gs.flexed[len(gs.things)], new(model.Model)), *thing.Model
	for level := range flexed.Meshes {
		points := was.Meshes[level].Points[:0]
		points = append(points, flexed.Meshes[level].Points...)
		for i := range points {
			points[i].At = stance.Flex(points[i].At)
		}
		flexed.Meshes[level].Points = points
	}
	*was = flexed
	gs.flexed[len(gs.things)], thing.Model = was, was
}

// aim projects the guests, and reports whether any shows.
func (gs *guests) aim(r *Renderer) bool {
	if len(gs.things) == 0 && !gs.painter.Aimed() {
		return false
	}
	f := &r.frame
	gs.painter.AimIn(r.still.light, &r.lens, gs.things, f.ground.Shore, f.tuning, qualityTuning.Of(f.tuning).Detail)
	return gs.painter.Aimed()
}

// drawShadows lays a soft disc under each guest, on the bed or on the land.
func (gs *guests) drawShadows(r *Renderer, onto *ebiten.Image) {
	f, b, shift := &r.frame, &r.beads, r.still.light.ShadowShift()
	b.batch.Reset()
	for _, thing := range gs.things {
		floorM := f.ground.Height(thing.At)
		at := thing.At.Add(shift.Mul(max(-floorM+thing.RiseM, 0) + thing.Model.HeightM/2))
		for _, size := range [...]float32{0.95, 0.8, 0.65} {
			b.add(&r.lens, bead{at: mgl32.Vec3{at[0], max(floorM, floorM*r.still.light.Flattening), at[1]}, radiusM: size * thing.Model.RadiusM * thing.Scale, opacity: 0.1})
		}
	}
	b.shader.Blend = paint.Dim
	b.batch.Draw(onto, b.shader)
	b.shader.Blend = ebiten.Blend{}
}
