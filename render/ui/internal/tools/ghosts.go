package tools

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/render"
)

// ghostModels keeps the models of things that are not in the garden yet, for as long as frames ask for them.
// Each is built in the frame that first shows it: the workers may be busy for seconds, and a preview must not lag.
type ghostModels struct {
	year        season.Year
	tuning      *assets.Tuning
	used, spare map[ghostKey]*model.Model // in this frame, and in the one before
}

type ghostKey struct {
	plant plant.Plant
	item  item.Item
	guest c.Guest
}

func (g *ghostModels) read(scene *snapshot.Scene) {
	if sky := c.Skies.Get(scene.World, c.Garden); sky != nil {
		g.year = sky.Year
	}
	if g.tuning != scene.Tuning {
		g.tuning = scene.Tuning
		g.used, g.spare = map[ghostKey]*model.Model{}, map[ghostKey]*model.Model{}
	}
	clear(g.spare)
	g.used, g.spare = g.spare, g.used
}

// of is nil for koi and eggs.
func (g *ghostModels) of(thing *c.Thing) *model.Model {
	key := ghostKey{thing.Plant, thing.Item, thing.Guest}
	built := g.used[key]
	switch {
	case built != nil:
	case g.spare[key] != nil:
		built = g.spare[key]
	case thing.Kind == c.PlantCard:
		built = plant.Specimen{Plant: thing.Plant, Season: g.year.For(thing.Plant.Seed)}.Grow(g.tuning)
	case thing.Kind == c.ItemCard:
		built = item.Specimen{Item: thing.Item, Season: g.year.For(thing.Item.Seed)}.Build(g.tuning)
	case thing.IsGuest():
		built, _ = thing.Guest.Model(g.tuning) // the garden reports a failure, when the guest is set out
	default:
		return nil
	}
	g.used[key] = built
	return built
}

// Preview shows a thing in the garden in the coming frame, and reports false for one that has no model.
func (t *Tools) Preview(thing *c.Thing, at c.Placement, fits bool) (shown bool) {
	built := t.ghosts.of(thing)
	if built != nil {
		t.Garden.Preview([]render.Ghost{{Placement: at, Model: built}}, fits)
	}
	return built != nil
}
