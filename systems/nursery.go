package systems

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

var _ = handle(handleCross)

func handleCross(g *Game, cross c.Cross) {
	first, second := ecs.Peek(c.Plants, g.World, cross.First), ecs.Peek(c.Plants, g.World, cross.Second)
	if first == nil || second == nil {
		return
	}
	a, b := *first, *second
	if why := plant.Objection(a, b); why != "" {
		tell(g, assets.NewMessage(why))
		return
	}
	rules := plant.NurseryTuning.Of(g.Tuning)
	seeds := make([]c.ID, rules.Seeds)
	for n := range seeds {
		seeds[n] = g.Grant(c.Thing{Kind: c.PlantCard, Plant: plant.Cross(a, b, rules.Mutation, g.Rand)}, c.Hand)
	}
	g.Emit(c.Crossed{First: cross.First, Second: cross.Second, Seeds: seeds})
	g.Sound(c.Sound{Event: "card_import"})
	g.Notify(c.Notice{Message: assets.CountedMessage("plants.crossed", len(seeds)), Topic: "crossed"})
}

var _ = handle(handleTakeCutting)

func handleTakeCutting(g *Game, take c.TakeCutting) {
	parent := ecs.Peek(c.Plants, g.World, take.Plant)
	if parent == nil {
		return
	}
	if why := plant.Objection(*parent, *parent); why != "" {
		tell(g, assets.NewMessage(why))
		return
	}
	g.Grant(c.Thing{Kind: c.PlantCard, Plant: parent.Cut()}, c.Hand)
	g.Sound(c.Sound{Event: "card_make"})
	g.Notify(c.Notice{Message: assets.NewMessage("plants.cut"), Topic: "crossed"})
}

// sowingTicks is how often each plant is checked for being a seedling that is not timed yet.
const sowingTicks = 32

// growSeedlings goes by the clock alone, so a seedling catches up with any jump of it.
var growSeedlings = System{Name: "seedlings", Start: func(g *Game) func() {
	planted := g.World.Query(c.Has(c.Plants), c.Has(c.Placements))
	growing := g.World.Query(c.Has(c.Seedlings), c.Has(c.Plants), c.Has(c.Placements))
	return func() {
		// A copy, an undo, a garden's file or a mod may have set one out.
		all := planted.Refresh()
		for i := int(g.Clock.Ticks % sowingTicks); i < len(all); i += sowingTicks {
			timeSeedling(g, all[i])
		}
		for _, id := range growing.Refresh() {
			growSeedling(g, id)
		}
	}
}}

var _ = on(func(g *Game, placed c.Placed) {
	for _, id := range placed.Things {
		timeSeedling(g, id)
	}
})

// timeSeedling starts the clock of a plant in the garden that has stages before it.
func timeSeedling(g *Game, id c.ID) {
	p := ecs.Peek(c.Plants, g.World, id)
	if p != nil && p.Stage != plant.Grown && ecs.Peek(c.Seedlings, g.World, id) == nil && ecs.Peek(c.Placements, g.World, id) != nil {
		c.Seedlings.Set(g.World, id, c.Seedling{SinceS: g.Clock.Seconds})
	}
}

func growSeedling(g *Game, id c.ID) {
	rules := plant.NurseryTuning.Of(g.Tuning)
	was := *ecs.Peek(c.Plants, g.World, id)
	sinceS := ecs.Peek(c.Seedlings, g.World, id).SinceS
	if !(sinceS <= g.Clock.Seconds) { // only a damaged save has that
		c.Seedlings.Set(g.World, id, c.Seedling{SinceS: g.Clock.Seconds})
		return
	}
	now := was
	for now.Stage != plant.Grown && g.Clock.Seconds >= sinceS+rules.LastsS(now.Stage) {
		sinceS += rules.LastsS(now.Stage)
		now.Stage = now.Stage.Next()
		if now.Stage == plant.FirstFlower {
			now.Cutting = false
			sinceS = g.Clock.Seconds // a flower that opened while the player was away waits to be seen
		}
	}
	if now.Stage != was.Stage {
		c.Plants.Set(g.World, id, now)
		c.Seedlings.Set(g.World, id, c.Seedling{SinceS: sinceS})
	}
	if now.Stage == plant.Grown {
		c.Seedlings.Remove(g.World, id)
	}
	if now.Stage.Mature() && !was.Stage.Mature() {
		announceFlower(g, id, now, was.Cutting)
	}
}

// plantVariety is put into words where it is shown.
// announceFlower celebrates a seedling that is rare, and rarer than its parents.
func announceFlower(g *Game, id c.ID, p plant.Plant, fromCutting bool) {
	at := ecs.Peek(c.Placements, g.World, id).At
	g.Emit(c.Flowered{ID: id, Plant: p, At: at})
	soundAt(g, "hatch", at, 0.1)
	rarityOf := func(genes plant.Genome) variety.Rarity { return genes.Looks(p.Species).Rarity() }
	festive := !fromCutting && rarityOf(p.Genome()) > max(variety.Uncommon, rarityOf(p.Parents[0]), rarityOf(p.Parents[1]))
	notice := c.Notice{
		Message: assets.NewMessage("plants.flowered", p.Species.Message(), p.Genome().Looks(p.Species).Message()), Koi: id, Festive: festive,
	}
	if !festive {
		notice.Topic = "flowered"
	}
	g.Notify(notice)
}
