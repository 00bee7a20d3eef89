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

var _ = Handle(func(g *Game, p c.Place) {
	if g.founding() || !g.Shore.Contains(p.At) || !(mgl32.Abs(p.Turn) < math.MaxFloat32) {
		return
	}
	var placed, released []c.ID
	var were []c.Card
	refusals := map[string]bool{}
	if g.Shore.InStream(p.At) {
		p.Cards = g.spareFavourites(p.Cards)
	}
	for _, id := range p.Cards {
		if c.Faces.Get(g.World, id) == nil {
			continue
		}
		card, n := *c.Cards.Get(g.World, id), len(placed)+len(released)
		var why string
		if g.koiCard(id) {
			at, found := g.landing(p.At, sunflower(n, 0.24), &longest)
			if found && g.Shore.InStream(at) {
				g.partWithCard(id, at)
				released = append(released, id)
				continue
			} else if !found {
				why = assets.Say("pond.needs_water")
			} else if why = g.overLimit(c.KoiCard); why == "" {
				g.unstow(id)
				g.launch(id, at)
			}
		} else if why = g.overLimit((*c.Faces.Get(g.World, id)).Kind); why == "" {
			to := c.Placement{At: p.At.Add(sunflower(n, 0.45)), Turn: p.Turn}
			if why = g.overcrowding(id, to.At); why == "" {
				why = g.setOut(id, to)
			}
		}
		if why == "" {
			placed, were = append(placed, id), append(were, card)
		} else if !refusals[why] {
			refusals[why] = true
			g.Notify(c.Notice{Text: why})
		}
	}
	if g.announceRelease(released); len(placed) == 0 {
		return
	}
	g.soundAt("card_place", p.At, 1)
	g.undoable("pond.undo.card_placed", func() {
		for i, id := range placed {
			if _, there := g.standing(id); there {
				g.stow(id, were[i])
			}
		}
		g.clearWater(placed)
	})
})

// launch drops a koi that is nowhere into the water from above.
func (g *Game) launch(id c.ID, to mgl32.Vec2) {
	life := c.Lives.Get(g.World, id)
	lengthM := c.LifeTuning.Of(g.Tuning).LengthM(life.Size, float32(g.Clock.Seconds-life.BornS))
	c.Poses.Set(g.World, id, c.Pose{At: mgl32.Vec3{to[0], c.HandHeightM, to[1]}, Heading: direction(float32(id % 44)), LengthM: lengthM})
	c.Swims.Set(g.World, id, archetypes.Swim(*c.Genes.Get(g.World, id), -0.3))
	g.leap(id, to)
}

// setOut turns a card of eggs, a plant or an item back into its thing, or says why not.
func (g *Game) setOut(id c.ID, to c.Placement) (why string) {
	if to.At, why = g.site(id, to.At); why != "" {
		return why
	}
	card := g.unstow(id)
	c.Placements.Set(g.World, id, to)
	if c.Items.Get(g.World, id) != nil && !g.tryShore(g.Shore) {
		g.stow(id, card)
		return assets.Say("pond.last_pond")
	}
	g.setDown(to.At)
	return ""
}
