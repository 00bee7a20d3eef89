package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// turnStepRad is how far a key turns a plant or item.
const turnStepRad = scalar.Tau / 16

func turnByKeys(in *Input) (rad float32) {
	if in.Struck(input.Chord{Key: ebiten.KeyBracketLeft}) {
		rad -= turnStepRad
	}
	if in.Struck(input.Chord{Key: ebiten.KeyBracketRight}) {
		rad += turnStepRad
	}
	return rad
}

// thing is what the interface knows of a plant, an item or eggs.
type thing struct {
	id   c.ID
	name string
	// The hand passes over undergrowth, which would leave no land to drag the view by.
	handy bool
	c.Placement
	habitat
}

// habitat is where something can be put.
type habitat struct {
	kind          c.CardKind
	leastM, mostM float32 // of Shore.Distance
}

func habitatOf(t *c.Thing) habitat {
	leastM, mostM := t.Depths()
	return habitat{t.Kind, leastM, mostM}
}

func (t *thing) read(scene *snapshot.Scene) {
	at := c.Placements.Get(scene.World, t.id)
	if at == nil {
		*t = thing{}
		return
	}
	what, _ := c.ThingOf(scene.World, t.id)
	t.Placement, t.name, t.habitat = *at, what.Called(), habitatOf(&what)
	t.handy = what.Kind != c.PlantCard || what.Plant.Species != plant.Grass && what.Plant.Species != plant.Fern
}

// objectionTo says why something could not be put down in a place, or is empty.
func objectionTo(i *Interface, h habitat, at mgl32.Vec2) string {
	shore := i.garden.Shore()
	_, wet := shore.PondAt(at)
	switch bankM := shore.Distance(at); {
	case h.kind == c.KoiCard && wet:
		return ""
	case h.kind == c.KoiCard:
		return assets.Say("garden.needs_water")
	case h.kind == c.EggCard && (!wet || shore.InStream(at)):
		return assets.Say("garden.needs_pond")
	case i.trespass(at) != "":
		return i.trespass(at)
	case bankM < h.leastM-c.NudgeM:
		return assets.Say("garden.needs_water")
	case bankM > h.mostM+c.NudgeM:
		return assets.Say("garden.too_deep")
	default:
		return ""
	}
}

// haul is the plant, item or eggs that the player is dragging.
type haul struct {
	thing
	dragging bool
	offset   mgl32.Vec2 // from the place under the cursor to the thing's own
	landingS float32    // left to keep it drawn where it was let go, until the garden has it there
}

// lift begins a drag that was pressed at a pixel.
func (h *haul) lift(i *Interface, t thing, from mgl32.Vec2) {
	*h = haul{thing: t, dragging: true, offset: t.At.Sub(i.camera.Under(from, 0))}
	i.sound("card_lift")
}

func (h *haul) step(i *Interface) {
	if h.dragging {
		h.At, h.Turn = i.aim().Add(h.offset), h.Turn+turnByKeys(&i.in)
	}
	if h.dragging && !i.in.Left.Down {
		h.dragging = false
		if place, over := i.deck.under(i); over {
			i.deck.stow(i, []c.ID{h.id}, place)
			h.landingS = i.deck.feel.LandTime
		} else if i.exposed {
			i.send(c.Move{Thing: h.id, To: h.Placement})
			h.landingS = 0.1
		}
	}
	if h.dragging || h.landingS > 0 {
		i.garden.Lift(h.id, h.Placement)
		i.pointer, h.landingS = ebiten.CursorShapeMove, h.landingS-i.dt
	}
}

// cancel reports whether there was a drag to give up.
func (h *haul) cancel() bool {
	was := h.dragging
	*h = haul{}
	return was
}

func (h *haul) draw(i *Interface) {
	if !h.dragging {
		return
	}
	if place, over := i.deck.under(i); over {
		i.deck.drawStowing(i, 1, place)
		return
	}
	i.drawPlot()
	i.drawFooting(h.At)
	if objection := objectionTo(i, h.habitat, h.At); !i.exposed {
		i.drawTag(i.belowCursor(44), widget.Undo, assets.Say("garden.put_back"), i.kit.Ink)
	} else if objection != "" {
		i.drawTag(i.belowCursor(44), widget.Barred, objection, i.kit.Seal)
	}
}

// drawFooting rings the place where a thing stands.
func (i *Interface) drawFooting(at mgl32.Vec2) {
	k := i.kit
	point, perMetre := i.onScreen(at)
	k.Ring(point, max(0.5*perMetre, 14), i.squash(point.Mul(k.PerPt)), 2, k.PaleGold, 0.9)
}
