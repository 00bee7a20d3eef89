package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
)

// longest stands for a koi whose length is not at hand.
var longest = c.Pose{LengthM: 1.2}

// sunflower is the nth place of a spiral that packs any number evenly.
func sunflower(n int, spacingM float32) mgl32.Vec2 {
	return scalar.Direction(float32(n) * 2.4).Mul(spacingM * scalar.Sqrt(float32(n)))
}

var _ = handle(handlePlace)

func handlePlace(g *Game, p c.Place) {
	if isFounding(g) || !g.Shore.Contains(p.At) || !(mgl32.Abs(p.Turn) < math.MaxFloat32) {
		return
	}
	var placed, released []c.ID
	var were []c.Card
	refusals := map[string]bool{}
	spot := 0 // the next place on the spiral for a thing that is not a koi
	if g.Shore.InStream(p.At) {
		p.Cards = spareFavourites(g, p.Cards, false)
	}
	for _, id := range p.Cards {
		if c.Faces.Get(g.World, id) == nil {
			continue
		}
		card := *c.Cards.Get(g.World, id)
		nth := len(placed) + len(released)
		var why *assets.Message
		var intoStream bool
		if isKoiCard(g, id) {
			intoStream, why = placeKoi(g, id, p.At, nth)
		} else {
			spot, why = placeOnSpiral(g, id, p, spot, len(placed) == 0)
		}
		switch {
		case intoStream:
			released = append(released, id)
		case why == nil:
			placed, were = append(placed, id), append(were, card)
		case !refusals[why.Key]:
			refusals[why.Key] = true
			tell(g, why)
		}
	}
	announceRelease(g, released)
	if len(placed) == 0 {
		return
	}
	g.Emit(c.Placed{Things: placed, At: p.At})
	var takeBack []change
	for i, id := range placed {
		takeBack = append(takeBack, carding(id, were[i]))
	}
	undoableBy(g, "pond.undo.card_placed", placed, takeBack, func() {
		for i, id := range placed {
			id = present(g, id)
			if _, there := placeOf(g, id); there {
				makeCard(g, id, were[i])
			}
		}
		clearWater(g, placed)
	})
}

// placeOnSpiral sets out a card at the first place that suits it, from a spot on a spiral onward, and returns the next spot.
// The first thing must fit in the middle, where the player aimed.
func placeOnSpiral(g *Game, id c.ID, p c.Place, spot int, first bool) (next int, why *assets.Message) {
	for ; ; spot++ {
		why = placeThing(g, id, c.Placement{At: p.At.Add(sunflower(spot, spacingM(g, id))), Turn: p.Turn})
		if why != nil && first {
			return 0, why
		}
		if why == nil || spot+1 >= 4*len(p.Cards) {
			return spot + 1, why
		}
	}
}

// spacingM is how far a card's thing is set from others that are placed with it. A plant gets the room to grow.
func spacingM(g *Game, id c.ID) float32 {
	const leastM = 0.45
	if p := ecs.Peek(c.Plants, g.World, id); p != nil && p.Species.Breeds() {
		room := p.Species.Planting()
		return max(leastM, 1.5*room.RoomM, 0.8*room.CrownM)
	}
	return leastM
}

// placeKoi puts the nth of several koi cards into the water near a place, or says why not. The stream releases it.
func placeKoi(g *Game, id c.ID, near mgl32.Vec2, nth int) (intoStream bool, why *assets.Message) {
	at, found := landingPlace(g, near, sunflower(nth, 0.24), &longest)
	if !found {
		return false, assets.NewMessage("pond.needs_water")
	}
	if g.Shore.InStream(at) {
		releaseCard(g, id, at)
		return true, nil
	}
	if why := overLimit(g, c.KoiCard); why != nil {
		return false, why
	}
	unmakeCard(g, id)
	launch(g, id, at)
	return false, nil
}

// placeThing sets out any other card, or says why not.
func placeThing(g *Game, id c.ID, to c.Placement) (why *assets.Message) {
	if why := overLimit(g, (*c.Faces.Get(g.World, id)).Kind); why != nil {
		return why
	}
	if why := overcrowding(g, id, to.At); why != nil {
		return why
	}
	return setOut(g, id, to)
}

// launch drops a koi that is nowhere into the water from above.
func launch(g *Game, id c.ID, to mgl32.Vec2) {
	life := c.Lives.Get(g.World, id)
	lengthM := c.LifeTuning.Of(g.Tuning).LengthM(life.Size, float32(g.Clock.Seconds-life.BornS))
	heading := scalar.Direction(float32(id % 44))
	c.Poses.Set(g.World, id, c.Pose{At: mgl32.Vec3{to[0], c.HandHeightM, to[1]}, Heading: heading, LengthM: lengthM})
	c.Swims.Set(g.World, id, archetypes.Swim(*c.Genes.Get(g.World, id), -0.3))
	leap(g, id, to)
}

// setOut turns a card of eggs, a plant or an item back into its thing, or says why not.
func setOut(g *Game, id c.ID, to c.Placement) (why *assets.Message) {
	to.At, why = siteFor(g, id, to.At)
	if why != nil {
		return why
	}
	card := unmakeCard(g, id)
	c.Placements.Set(g.World, id, to)
	if isSolid(g, id) && !tryShore(g, g.Shore) {
		makeCard(g, id, card)
		return assets.NewMessage("pond.last_pond")
	}
	setDown(g, to.At)
	return nil
}
