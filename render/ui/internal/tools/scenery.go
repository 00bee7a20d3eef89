package tools

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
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
	thing c.Thing
	handy bool // the hand picks it up
	c.Placement
	habitat Habitat
	model   *model.Model // nil for eggs, and until it is built

	row []scenery // all the pieces that were drawn with it; see rowReader
}

func (s *scenery) read(scene *snapshot.Scene) {
	at := c.Placements.Get(scene.World, s.id)
	if at == nil {
		*s = scenery{}
		return
	}
	s.thing, _ = c.ThingOf(scene.World, s.id)
	s.Placement = *at
	s.name = s.thing.Called()
	s.habitat = HabitatOf(&s.thing)
	s.handy = kinds.Of(s.thing.Kind).Handy(&s.thing)
	if built := c.Models.Get(scene.World, s.id); built != nil {
		s.model = built.Value
	}
}

// opensPanel reports whether a click with the hand opens the thing's panel.
func (s *scenery) opensPanel() bool {
	return s.thing.Kind == c.PlantCard && s.handy || s.thing.IsGuest()
}

// whole is the stroke that the thing is a piece of, or else the thing alone.
func (s *scenery) whole() []scenery {
	if s.row == nil {
		return []scenery{*s}
	}
	return s.row
}

// joined is like whole, but takes a loose stone by itself.
func (s *scenery) joined() []scenery {
	if style := s.thing.Item.Kind.Drawing().Style; style == item.Steps || style == item.Edging {
		return []scenery{*s}
	}
	return s.whole()
}

// rowReader finds the pieces of drawn things.
type rowReader struct {
	query   *c.Query
	strokes []*uint64
	items   []*item.Item
	places  []*c.Placement
}

func (r *rowReader) refresh(scene *snapshot.Scene) []c.ID {
	if r.query == nil {
		r.query = scene.World.Query(c.Strokes.Into(&r.strokes), c.Items.Into(&r.items), c.Placements.Into(&r.places))
	}
	return r.query.Refresh()
}

// read is scenery.read, and also fills in the row.
func (r *rowReader) read(scene *snapshot.Scene, s *scenery) {
	s.read(scene)
	s.row = nil
	number := c.Strokes.Get(scene.World, s.id)
	if number == nil {
		return
	}
	for n, id := range r.refresh(scene) {
		if *r.strokes[n] == *number {
			piece := scenery{id: id}
			piece.read(scene)
			s.row = append(s.row, piece)
		}
	}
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

// Site is where something would land if it were put down at a place. If it could not, the objection says why.
func (h Habitat) Site(ctx *shell.Context, near mgl32.Vec2) (at mgl32.Vec2, objection string) {
	shore := ctx.Garden.Shore()
	_, wet := shore.PondAt(near)
	switch {
	case h.home == kinds.InAnyWater && wet:
		return near, ""
	case h.home == kinds.InAnyWater:
		return near, assets.Say("garden.needs_water")
	case h.home == kinds.InAPond && (!wet || shore.InStream(near)):
		return near, assets.Say("garden.needs_pond")
	case ctx.Trespass(near) != "":
		return near, ctx.Trespass(near)
	}
	at, found := shore.Between(near, h.leastM, h.mostM)
	switch {
	case found && at.Sub(near).Len() <= c.NudgeM:
		return at, ""
	case shore.Distance(near) < h.leastM:
		return near, assets.Say("garden.needs_water")
	case h.mostM <= 0:
		return near, assets.Say("building.needs_land")
	default:
		return near, assets.Say("garden.too_deep")
	}
}
