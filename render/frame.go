package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/air"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/view"
)

// appearTicks is how long something takes to fade in once it is generated.
const appearTicks = 16

// frame is the data for one picture. It is copied out of the render world, so that the stage's lock is held only
// briefly.
type frame struct {
	tuning *assets.Tuning
	ground *terrain.Ground // nil until the first is painted
	shore  *terrain.Shore  // the shore of ground or a newer one, with the current obstacles
	clock  c.Clock         // as of the newer state
	sky    c.Sky
	tickS  float32 // the garden's time between the two states
	blend  float32 // from the older state (0) to the newer (1)
	// gardenS is the garden's true time. clock and tickS leave out what speeding up has gained.
	gardenS float64

	view          view.Area // of the ground that the coming picture may show
	specks        speckRange
	crowd         crowd
	koi           []fish.Koi // the koi inside view that are more than specks
	ids           []c.ID
	flights       map[c.ID]c.Flight
	things        []scenery.Thing
	thingsVersion int  // counts changes to things
	reshaped      bool // the ground is new in this frame
	falling       fallingWater
	trees         []air.Tree
	skyOverride   *c.Sky               // for the coming frame; may be nil
	lifted        map[c.ID]c.Placement // things drawn where the player is moving them
	carried       []scenery.Thing      // those of lifted that have models, which are left out of things
	pellets       []placed[c.Pellet]
	clutches      []placed[c.Clutch]
	ripples       []c.Ripple
}

type placed[T any] struct {
	at   mgl32.Vec2
	what T
}

// seconds is the garden's time that the picture shows.
func (f *frame) seconds() float64 { return f.clock.Seconds - float64((1-f.blend)*f.tickS) }

// reader holds the queries that fill a frame.
type reader struct {
	clocks        []*c.Pair[c.Clock]
	skies         []*c.Pair[c.Sky]
	flights       []*c.Flight
	displacements []*c.Displacement
	places        []*c.Placement
	models        []*c.Generated[*model.Model]

	garden, sky, flying, things, dormant *c.Query
	koi                                  koiReader
	speed                                speedQuery
	pellets                              placedQuery[c.Pellet]
	clutches                             placedQuery[c.Clutch]
}

type placedQuery[T any] struct {
	query  *c.Query
	places []*c.Placement
	values []*T
}

func (q *placedQuery[T]) read(w *c.World, kind *c.Type[T], into []placed[T]) []placed[T] {
	if q.query == nil {
		q.query = w.Query(c.Placements.Into(&q.places), kind.Into(&q.values))
	}
	for i := range q.query.Refresh() {
		into = append(into, placed[T]{q.places[i].At, *q.values[i]})
	}
	return into
}

func newReader(w *c.World) *reader {
	r := &reader{}
	r.garden = w.Query(c.Clocks.PairsInto(&r.clocks))
	r.sky = w.Query(c.Skies.PairsInto(&r.skies))
	r.koi.open(w)
	r.flying = w.Query(c.Flights.Into(&r.flights))
	r.things = w.Query(c.Placements.Into(&r.places), c.Models.Into(&r.models), c.Lacks(c.Trails))
	r.dormant = w.Query(c.Displacements.Into(&r.displacements))
	return r
}

// read fills a frame with the garden at a time in ticks.
func (r *reader) read(f *frame, scene *snapshot.Scene, ticks float64) {
	w := scene.World
	f.tuning = scene.Tuning
	f.blend = scalar.Clamp(float32(ticks-float64(scene.Tick-1)), -1, 2)
	for i := range r.garden.Refresh() {
		f.clock = r.clocks[i].After
		f.tickS = float32(r.clocks[i].After.Seconds - r.clocks[i].Before.Seconds)
	}
	r.keepCalm(f, w)
	f.sky = paint.Morning
	for i := range r.sky.Refresh() {
		f.sky = r.skies[i].After
		f.sky.Flash = max(0, scalar.Mix(r.skies[i].Before.Flash, f.sky.Flash, f.blend))
	}
	f.pretend(w)
	if ground := c.Grounds.Get(w, c.Garden); ground != nil { // else the last one serves until the next is painted
		f.reshaped = f.ground != ground.Value
		f.ground, f.shore = ground.Value, *c.Shores.Get(w, c.Garden)
	}
	f.ripples = append(f.ripples[:0], scene.Ripples...)
	scene.Ripples = scene.Ripples[:0]
	f.pellets = r.pellets.read(w, c.Pellets, f.pellets[:0])
	f.clutches = r.clutches.read(w, c.Clutches, f.clutches[:0])
	clear(f.flights)
	for i, id := range r.flying.Refresh() {
		f.flights[id] = *r.flights[i]
	}
	r.koi.read(f, ticks)
	r.readThings(f, w, ticks)
	f.falling.update(f, w)
}

// appeared is how far something that was generated on a tick has faded in at a time.
func appeared(ticks float64, tick int64) float32 {
	return scalar.Smoothstep(0, appearTicks, float32(ticks-float64(tick-1)))
}

func (r *reader) readThings(f *frame, w *c.World, ticks float64) {
	count := 0
	changed := f.reshaped // a spout rises with the land
	displaced := r.dormant.Refresh()
	f.carried = f.carried[:0]
	for i, id := range r.things.Refresh() {
		if at, found := slices.BinarySearch(displaced, id); found && r.displacements[at].Dormant {
			continue
		}
		thing := scenery.Thing{ID: id, Placement: *r.places[i], Model: r.models[i].Value, Scale: max(0.01, appeared(ticks, r.models[i].Tick))}
		if to, lifted := f.lifted[id]; lifted {
			thing.Placement = to
			thing.LiftM = scenery.Tuning.Of(f.tuning).LiftHeight
			f.carried = append(f.carried, thing)
			continue
		}
		if count == len(f.things) {
			f.things = append(f.things, scenery.Thing{})
		}
		changed = changed || thing != f.things[count]
		f.things[count] = thing
		count++
	}
	if !changed && count == len(f.things) {
		return
	}
	f.things = f.things[:count]
	f.thingsVersion++
	f.findTrees(w)
}

func (f *frame) find(id c.ID) *fish.Koi {
	if i, found := slices.BinarySearch(f.ids, id); found {
		return &f.koi[i]
	}
	return nil
}
