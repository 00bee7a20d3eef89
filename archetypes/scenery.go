package archetypes

import (
	"fmt"
	"math"

	c "nishiki/components"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

// These panic on a thing that cannot exist. That happens in the mod's own call, so the mod is named and switched off.

// Plant makes a plant. A procgen system gives it a model.
func Plant(w *c.World, p plant.Plant, at c.Placement) c.ID {
	if !p.Species.Known() {
		panic(fmt.Sprintf("there is no plant species %d", uint8(p.Species)))
	}
	checkPlacement(at)
	p.Size = tradableSize(p.Size)
	return w.Create(c.Plants.With(p.Mended()), c.Placements.With(at))
}

// Item makes a stone or an ornament. A procgen system gives it a model.
func Item(w *c.World, i item.Item, at c.Placement) c.ID {
	if !i.Kind.Known() {
		panic(fmt.Sprintf("there is no item kind %d", uint8(i.Kind)))
	}
	checkPlacement(at)
	i.Size = tradableSize(i.Size)
	return w.Create(c.Items.With(i), c.Placements.With(at))
}

// Guest makes a thing of a mod's kind. A procgen system gives it a model.
func Guest(w *c.World, g c.Guest, at c.Placement) c.ID {
	if !g.Kind.TakesGuests() {
		panic(fmt.Sprintf("a guest cannot be of the game's own kind %q", g.Kind))
	}
	if !origin.WellFormed(string(g.Kind)) {
		panic(fmt.Sprintf("a guest needs a Kind from RegisterSort, not %q", g.Kind))
	}
	g.Size = tradableSize(g.Size)
	g.WasWild = g.IsWild()
	return w.Create(c.Guests.With(g), c.Placements.With(at))
}

// tradableSize is the nearest size that a card's code can hold.
func tradableSize(size float32) float32 {
	if math.IsNaN(float64(size)) {
		panic("the Size is NaN")
	}
	return scalar.Clamp(size, koicode.SmallestSize, koicode.LargestSize)
}

func checkPlacement(at c.Placement) {
	sum := float64(at.At[0] + at.At[1] + at.Turn)
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		panic(fmt.Sprintf("the Placement %v is not finite", at))
	}
}
