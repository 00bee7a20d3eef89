package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

// longest stands for a koi whose length is not at hand.
var longest = c.Pose{LengthM: 1.2}

// sunflower is the nth place of a spiral that packs any number evenly.
func sunflower(n int, spacingM float32) mgl32.Vec2 {
	return direction(float32(n) * 2.4).Mul(spacingM * scalar.Sqrt(float32(n)))
}

var _ = handle(handlePlace)

func handlePlace(g *Game, p c.Place) {
	if isFounding(g) || !g.Shore.Contains(p.At) || !(mgl32.Abs(p.Turn) < math.MaxFloat32) {
		return
	}
	var placed, released []c.ID
	var were []c.Card
	refusals := map[string]bool{}
	if g.Shore.InStream(p.At) {
		p.Cards = spareFavourites(g, p.Cards, false)
	}
	for _, id := range p.Cards {
		if c.Faces.Get(g.World, id) == nil {
			continue
		}
		card, n := *c.Cards.Get(g.World, id), len(placed)+len(released)
		var why *assets.Message
		if isKoiCard(g, id) {
			at, found := landingPlace(g, p.At, sunflower(n, 0.24), &longest)
			if found && g.Shore.InStream(at) {
				releaseCard(g, id, at)
				released = append(released, id)
				continue
			} else if !found {
				why = assets.NewMessage("pond.needs_water")
			} else {
				why = overLimit(g, c.KoiCard)
				if why == nil {
					unmakeCard(g, id)
					launch(g, id, at)
				}
			}
		} else {
			why = overLimit(g, (*c.Faces.Get(g.World, id)).Kind)
			if why == nil {
				to := c.Placement{At: p.At.Add(sunflower(n, 0.45)), Turn: p.Turn}
				why = overcrowding(g, id, to.At)
				if why == nil {
					why = setOut(g, id, to)
				}
			}
		}
		if why == nil {
			placed, were = append(placed, id), append(were, card)
		} else if !refusals[why.Key] {
			refusals[why.Key] = true
			tell(g, why)
		}
	}
	announceRelease(g, released)
	if len(placed) == 0 {
		return
	}
	g.Emit(c.Placed{Things: placed, At: p.At})
	undoable(g, "pond.undo.card_placed", func() {
		for i, id := range placed {
			if _, there := placeOf(g, id); there {
				makeCard(g, id, were[i])
			}
		}
		clearWater(g, placed)
	})
}

// launch drops a koi that is nowhere into the water from above.
func launch(g *Game, id c.ID, to mgl32.Vec2) {
	life := c.Lives.Get(g.World, id)
	lengthM := c.LifeTuning.Of(g.Tuning).LengthM(life.Size, float32(g.Clock.Seconds-life.BornS))
	c.Poses.Set(g.World, id, c.Pose{At: mgl32.Vec3{to[0], c.HandHeightM, to[1]}, Heading: direction(float32(id % 44)), LengthM: lengthM})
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
	if c.Items.Get(g.World, id) != nil && !tryShore(g, g.Shore) {
		makeCard(g, id, card)
		return assets.NewMessage("pond.last_pond")
	}
	setDown(g, to.At)
	return nil
}
