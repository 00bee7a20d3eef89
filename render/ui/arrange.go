package ui

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// arrange moves and turns plants and items, even those that a koi or the undergrowth keeps from the hand.
type arrange struct {
	simple
	pointed, chosen thing
	pressed         bool
	from            mgl32.Vec2 // the pixel pressed
}

func (*arrange) action() action {
	return action{icon: widget.Sprout, tip: assets.Say("garden.tool.arrange"), key: "4", chords: input.Keys(ebiten.KeyDigit4)}
}

func (a *arrange) read(_ *Interface, scene *snapshot.Scene) {
	a.pointed.read(scene)
	a.chosen.read(scene)
}

func (a *arrange) use(i *Interface) {
	// In a slow frame the cursor has moved on by the time that a press is seen, so what it was on counts.
	if i.in.Left.Pressed && i.exposed {
		a.chosen, a.pressed, a.from = a.pointed, a.pointed.name != "", i.in.Cursor.Sub(i.moved)
	}
	if a.pressed && !i.haul.dragging && i.strayed(a.from) {
		i.haul.lift(i, a.chosen, a.from)
	}
	a.pressed = a.pressed && i.in.Left.Down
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
	if a.chosen.id != c.Nobody && !i.haul.dragging {
		i.drawFooting(a.chosen.At)
	}
	if a.pointed.name != "" && i.sheets.open == nil {
		i.drawTag(i.belowCursor(34), "", a.pointed.name, i.kit.Ink)
	}
	left := widget.Button{ID: "thing", Icon: widget.TurnLeft, Tip: assets.Say("garden.arrange.left"), Key: "[", Chords: input.Keys(ebiten.KeyBracketLeft)}
	right := widget.Button{ID: "thing", Icon: widget.TurnRight, Tip: assets.Say("garden.arrange.right"), Key: "]", Chords: input.Keys(ebiten.KeyBracketRight)}
	if first := assets.Say("garden.arrange.first"); a.chosen.id == c.Nobody {
		left.Disabled, left.Tip, right.Disabled, right.Tip = true, first, true, first
	}
	title := cmp.Or(a.chosen.name, assets.Say("garden.arrange.title"))
	if way := i.drawToolOptions(title, assets.Say("garden.arrange.turn"), left, right); way != 0 {
		i.send(c.Move{Thing: a.chosen.id, To: c.Placement{At: a.chosen.At, Turn: a.chosen.Turn + float32(way)*turnStepRad}})
	}
}
