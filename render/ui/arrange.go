package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/scalar"
	"nishiki/render/ui/internal/input"
	"nishiki/render/ui/internal/widget"
)

// arrange moves and turns plants and items.
type arrange struct {
	simple
	pointed, chosen thing

	pressed, dragging bool
	from              mgl32.Vec2 // the pixel pressed
	grip              mgl32.Vec2 // from the place under the cursor to the thing's own
	held              c.Placement
	landingS          float32 // left to keep it drawn where it was let go, until the garden has it there
}

// thing is what the interface knows of a plant or item.
type thing struct {
	id   c.ID
	name string
	c.Placement
	leastM, mostM float32 // the Shore.Distance at which it can stand
}

func (t *thing) read(scene *c.Scene) {
	at := c.Placements.Get(scene.World, t.id)
	if at == nil {
		*t = thing{}
		return
	}
	t.Placement, t.leastM, t.mostM = *at, -1e6, 1e6
	if plant := c.Plants.Get(scene.World, t.id); plant != nil {
		t.name = capital(plant.Species.String())
		t.leastM, t.mostM = plant.Species.Depths()
	} else if item := c.Items.Get(scene.World, t.id); item != nil {
		t.name = capital(item.Kind.String())
	}
}

func (*arrange) action() action {
	return action{icon: widget.Sprout, tip: "Arrange plants and items", key: "4", chords: input.Keys(ebiten.KeyDigit4)}
}

func (a *arrange) read(_ *Interface, scene *c.Scene) {
	a.pointed.read(scene)
	a.chosen.read(scene)
}

func (a *arrange) use(i *Interface) {
	// In a slow frame the cursor has moved on by the time that a press is seen, so what it was on counts.
	if i.in.Left.Pressed && i.exposed {
		a.chosen, a.pressed, a.from = a.pointed, a.pointed.name != "", i.in.Cursor.Sub(i.moved)
		a.held, a.grip, a.landingS = a.chosen.Placement, a.chosen.At.Sub(i.camera.Under(a.from, 0)), 0
	}
	if a.pressed {
		a.dragging, a.held.At = a.dragging || i.strayed(a.from), i.aim().Add(a.grip)
	}
	if a.pressed && !i.in.Left.Down {
		if a.dragging {
			i.send(c.Move{Thing: a.chosen.id, To: a.held})
			a.landingS = 0.1
		}
		a.pressed, a.dragging = false, false
	}
	if a.dragging || a.landingS > 0 {
		i.garden.Lift(a.chosen.id, a.held)
		i.pointer, a.landingS = ebiten.CursorShapeMove, a.landingS-i.dt
	}
	if a.pointed = (thing{}); i.exposed && !a.pressed {
		if a.pointed.id = i.garden.ThingAt(i.in.Cursor); a.pointed.id != c.Nobody {
			i.pointer = ebiten.CursorShapePointer
		}
	}
}

func (a *arrange) cancel(*Interface) bool {
	was := a.pressed || a.chosen.id != c.Nobody
	*a = arrange{}
	return was
}

func (a *arrange) draw(i *Interface) {
	k := i.kit
	title, at := "Drag a plant or item", a.chosen.At
	if a.dragging {
		at = a.held.At
	}
	if a.chosen.id != c.Nobody {
		title = a.chosen.name
		point, perMetre := i.onScreen(at)
		k.Ring(point, max(0.5*perMetre, 14), i.squash(point.Mul(k.PerPt)), 2, k.PaleGold, 0.9)
	}
	if objection := a.objection(i); objection != "" {
		i.drawTag(i.belowCursor(44), widget.Barred, objection, k.Seal)
	} else if a.pointed.name != "" && i.sheets.open == nil {
		i.drawTag(i.belowCursor(34), "", a.pointed.name, k.Ink)
	}

	left := widget.Button{ID: "thing", Icon: widget.TurnLeft, Tip: "Turn it anticlockwise", Key: "[", Chords: input.Keys(ebiten.KeyBracketLeft)}
	right := widget.Button{ID: "thing", Icon: widget.TurnRight, Tip: "Turn it clockwise", Key: "]", Chords: input.Keys(ebiten.KeyBracketRight)}
	if a.chosen.id == c.Nobody {
		left.Disabled, left.Tip, right.Disabled, right.Tip = true, "Click a plant or item first", true, "Click a plant or item first"
	}
	turn := float32(i.drawToolOptions(title, "Turn", left, right)) * scalar.Tau / 16
	if a.held.Turn += turn; turn != 0 && !a.dragging {
		i.send(c.Move{Thing: a.chosen.id, To: c.Placement{At: a.chosen.At, Turn: a.chosen.Turn + turn}})
	}
}

// objection says why what is being dragged could not be put down there.
func (a *arrange) objection(i *Interface) string {
	shore := i.garden.Shore()
	switch bankM := shore.Distance(a.held.At); {
	case !a.dragging:
		return ""
	case !shore.Tends(a.held.At):
		return "Outside the garden"
	case bankM < a.chosen.leastM-c.NudgeM:
		return "It needs open water"
	case bankM > a.chosen.mostM+c.NudgeM:
		return "Too deep for it"
	default:
		return ""
	}
}
