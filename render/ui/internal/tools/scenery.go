package tools

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/shell"
)

// turnStepRad is how far a key turns a plant or an item.
const turnStepRad = scalar.Tau / 16

// TakeTurn is how far the keys turn what is being dragged, in this frame.
func TakeTurn(in *input.State) (rad float32) {
	if in.Take(input.Smaller) {
		rad -= turnStepRad
	}
	if in.Take(input.Larger) {
		rad += turnStepRad
	}
	return rad
}

// scenery is what the interface knows of a plant, an item, a guest or eggs in the garden.
type scenery struct {
	id    c.ID
	name  string
	handy bool // the hand picks it up
	plant bool
	c.Placement
	habitat Habitat
}

func (s *scenery) read(scene *snapshot.Scene) {
	at := c.Placements.Get(scene.World, s.id)
	if at == nil {
		*s = scenery{}
		return
	}
	thing, _ := c.ThingOf(scene.World, s.id)
	s.Placement = *at
	s.name = thing.Called()
	s.plant = thing.Kind == c.PlantCard
	s.habitat = HabitatOf(&thing)
	s.handy = kinds.Of(thing.Kind).Handy(&thing)
}

// Habitat is where something can be put.
type Habitat struct {
	home          kinds.Home
	leastM, mostM float32 // of Shore.Distance
}

// HabitatOf is the habitat of a thing.
func HabitatOf(thing *c.Thing) Habitat {
	leastM, mostM := thing.Depths()
	return Habitat{kinds.Of(thing.Kind).Home, leastM, mostM}
}

// Objection says why something could not be put down in a place. It is empty if it could.
func (h Habitat) Objection(ctx *shell.Context, at mgl32.Vec2) string {
	shore := ctx.Garden.Shore()
	_, wet := shore.PondAt(at)
	switch bankM := shore.Distance(at); {
	case h.home == kinds.InAnyWater && wet:
		return ""
	case h.home == kinds.InAnyWater:
		return assets.Say("garden.needs_water")
	case h.home == kinds.InAPond && (!wet || shore.InStream(at)):
		return assets.Say("garden.needs_pond")
	case ctx.Trespass(at) != "":
		return ctx.Trespass(at)
	case bankM < h.leastM-c.NudgeM:
		return assets.Say("garden.needs_water")
	case bankM > h.mostM+c.NudgeM:
		return assets.Say("garden.too_deep")
	default:
		return ""
	}
}
