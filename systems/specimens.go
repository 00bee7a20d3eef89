package systems

import (
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
)

// specimensPerTick is how many plants, and how many items, a tick checks for a change.
const specimensPerTick = 256

var describePlants = describe(
	"plant specimens",
	c.Plants,
	c.PlantSpecimens,
	func(_ *Game, _ c.ID, p *plant.Plant, year season.Year) plant.Specimen {
		return plant.Specimen{Plant: *p, Season: year.For(p.Seed)}
	},
)

var describeItems = describe(
	"item specimens",
	c.Items,
	c.ItemSpecimens,
	func(_ *Game, _ c.ID, i *item.Item, year season.Year) item.Specimen {
		return item.Specimen{Item: *i, Season: year.For(i.Seed)}
	},
)

// describe keeps what each model is built from. When that changes, the old model stays until the new one is there.
func describe[Thing any, Specimen comparable](
	name string, things *c.Type[Thing], specimens *c.Type[Specimen], look func(*Game, c.ID, *Thing, season.Year) Specimen,
) System {
	return System{Name: name, WhilePaused: true, Start: func(g *Game) func() {
		var stored []*Thing
		var described []*Specimen
		lacking := g.World.Query(c.Has(things), c.Lacks(specimens))
		all := g.World.Query(things.Into(&stored), specimens.Into(&described))
		next := 0
		return func() {
			year := shownYear(g)
			for _, id := range lacking.Refresh() {
				specimens.Set(g.World, id, look(g, id, ecs.Peek(things, g.World, id), year))
			}
			ids := all.Refresh()
			for range min(len(ids), specimensPerTick) {
				next = (next + 1) % len(ids)
				now := look(g, ids[next], stored[next], year)
				if !same(now, *described[next]) {
					*described[next] = now
					g.outdate(specimens, ids[next])
				}
			}
		}
	}}
}
