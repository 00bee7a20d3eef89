package play

import (
	"sync"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/link"
	"nishiki/internal/loop"
	"nishiki/internal/tuner/colorkeys"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// eyedropper finds the tunables behind what an artist has clicked, and keeps them for the tuner to ask for.
type eyedropper struct {
	renderer *render.Renderer
	loop     *loop.Loop
	armed    atomic.Bool

	clicks    int          // belongs to the render thread
	searching sync.RWMutex // each search holds it for reading, so that stop can wait for them
	stopped   bool

	mu          sync.Mutex
	latest      *link.Pick
	latestClick int
}

// Armed reports whether the tuner has asked for the next click.
func (e *eyedropper) Armed() bool { return e.armed.Load() }

// Disarm gives clicks back to the game.
func (e *eyedropper) Disarm() { e.armed.Store(false) }

// SightAt says what the garden shows at a pixel.
func (e *eyedropper) SightAt(pixel mgl32.Vec2) render.Sight { return e.renderer.SightAt(pixel) }

// Pick starts the search for the tunables of what was clicked.
func (e *eyedropper) Pick(sight render.Sight) {
	e.clicks++
	click := e.clicks
	accepted := e.loop.Visit(func(g *systems.Game) {
		go e.search(click, sight, thingName(g.World, sight.ID), ownColors(g.World, sight.ID, g.Tuning))
	})
	if accepted { // else the artist can click again
		e.Disarm()
	}
}

// search runs on a goroutine of its own, because it may build a tree dozens of times.
func (e *eyedropper) search(click int, sight render.Sight, name string, own func() []string) {
	e.searching.RLock()
	defer e.searching.RUnlock()
	if e.stopped {
		return
	}
	pick := link.NewPick(name, own())
	for _, surface := range sight.Surfaces {
		pick.Surfaces = append(pick.Surfaces, string(surface))
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if click > e.latestClick { // a later click may have been answered first
		e.latest = pick
		e.latestClick = click
	}
}

// picked is the answer to the last click, or nil.
func (e *eyedropper) picked() *link.Pick {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.latest
}

// stop waits for the searches. They read the registries, which may change once the garden has closed.
func (e *eyedropper) stop() {
	e.searching.Lock()
	defer e.searching.Unlock()
	e.stopped = true
}

// thingName is empty for what is no thing, such as the water.
func thingName(w *c.World, id c.ID) string {
	thing, known := c.ThingWithoutMods(w, id)
	if !known {
		return ""
	}
	return thing.Called()
}

// ownColors copies what an entity is made from. Any thread may then call find for the keys of its colours.
func ownColors(w *c.World, id c.ID, tuning *assets.Tuning) (find func() []string) {
	var keys []string
	if face := ecs.Peek(c.Faces, w, id); face != nil {
		keys = ui.CardColorKeys(*face)
	}
	if koi := ecs.Peek(c.Genes, w, id); koi != nil {
		keys = append(keys, render.KoiColorKeys(*koi)...)
	}
	if build := builderOf(w, id); build != nil {
		return func() []string { return append(keys, colorkeys.Of(build, tuning)...) }
	}
	return func() []string { return keys }
}

// builderOf makes an entity's model from a copy of it. It is nil for an entity that has no model.
func builderOf(w *c.World, id c.ID) colorkeys.Build {
	if specimen := ecs.Peek(c.PlantSpecimens, w, id); specimen != nil {
		return specimen.Grow
	}
	if specimen := ecs.Peek(c.ItemSpecimens, w, id); specimen != nil {
		return specimen.Build
	}
	if onCard := ecs.Peek(c.Plants, w, id); onCard != nil {
		return plant.Specimen{Plant: *onCard}.Grow
	}
	if onCard := ecs.Peek(c.Items, w, id); onCard != nil {
		return item.Specimen{Item: *onCard}.Build
	}
	if guest := ecs.Peek(c.Guests, w, id); guest != nil {
		return guestBuilder(*guest)
	}
	return nil
}

func guestBuilder(guest c.Guest) colorkeys.Build {
	return func(tuning *assets.Tuning) *model.Model {
		made, _ := guest.Model(tuning) // after an error it is the stand-in that the garden shows
		return made
	}
}
