package tools

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// arrange selects plants and items, and moves, changes, copies and removes them. It also takes those that the hand
// cannot pick up: grass, ferns, and what a koi is under.
type arrange struct {
	basicTool
	pointed scenery
	chosen  selection

	pressed bool
	from    mgl32.Vec2 // the pixel pressed
	gripped scenery    // what was under the press
	again   bool       // it was selected already
	adds    bool       // Shift was held

	boxing  bool
	boxEnds bool // the box has been let go, and the next read selects what is in it
}

func (*arrange) control() shell.Control {
	return shell.Control{Action: input.ArrangeTool, Icon: widget.Sprout, Tip: "garden.tool.arrange"}
}

func (a *arrange) read(t *Tools, scene *snapshot.Scene) {
	t.rows.read(scene, &a.pointed)
	if a.pointed.thing.Guest.IsWild() {
		a.pointed = scenery{}
	}
	if a.boxEnds {
		a.chosen.addInside(t, scene, a.box(t))
		a.boxEnds = false
	}
	a.chosen.read(scene)
}

func (a *arrange) use(t *Tools) {
	if t.In.Primary().Pressed && t.Exposed {
		a.press(t)
	}
	if a.pressed && !a.boxing && t.Strayed(a.from) {
		a.beginDrag(t)
	}
	if a.pressed && !t.In.Primary().Down {
		a.release()
	}
	a.pointed = scenery{}
	if t.Exposed && !a.pressed && !t.sceneryDrag.dragging {
		a.pointed.id = t.Garden.ThingAt(t.In.Cursor())
		if a.pointed.id != c.Nobody {
			t.CursorShape = ebiten.CursorShapePointer
		}
	}
}

func (a *arrange) press(t *Tools) {
	// In a slow frame a drag has moved on by the time that its press is seen, so the place of the frame before counts.
	a.from = t.In.LastCursor()
	a.gripped = a.pointed
	if !t.In.Primary().Down && t.Strayed(a.from) { // a click that came with a jump of the cursor
		a.from = t.In.Cursor()
		a.gripped = scenery{id: t.Garden.ThingAt(a.from)}
	}
	a.pressed, a.adds = true, t.In.Shift()
	a.again = a.chosen.has(a.gripped.id)
	switch {
	case a.adds || a.again:
	case a.gripped.id == c.Nobody:
		a.chosen.things = nil
	default:
		a.chosen.things = slices.Clone(a.gripped.whole())
	}
}

func (a *arrange) beginDrag(t *Tools) {
	if a.adds || a.gripped.id == c.Nobody || len(a.chosen.things) == 0 {
		a.boxing = true
		return
	}
	a.pressed = false
	t.sceneryDrag.lift(t, a.chosen.things, a.from)
}

func (a *arrange) release() {
	switch {
	case a.boxing:
		a.boxEnds = true
	case a.gripped.id == c.Nobody:
	case a.adds:
		a.chosen.toggle(a.gripped.whole())
	case a.again:
		a.chosen.things = group{a.gripped}
	}
	a.pressed, a.boxing = false, false
}

func (a *arrange) box(t *Tools) widget.Rect {
	from, to := t.Kit.Points(a.from), t.Kit.Cursor()
	return widget.Around(from.Add(to).Mul(0.5), scalar.Abs(to[0]-from[0]), scalar.Abs(to[1]-from[1]))
}

// cancel keeps the selection, so that turning the view does not lose it.
func (a *arrange) cancel(*Tools) bool {
	was := a.pressed
	a.pressed, a.boxing = false, false
	return was
}

func (a *arrange) drawMarks(t *Tools) {
	if !t.Playing() || t.sceneryDrag.dragging {
		return
	}
	for n := range a.chosen.things {
		t.drawFooting(a.chosen.things[n].At, len(a.chosen.things), t.Kit.PaleGold)
	}
	if a.boxing {
		t.Kit.Box(a.box(t), 3, t.Kit.PaleGold, 0.18)
		t.Kit.Outline(a.box(t), 3, 1.5, t.Kit.PaleGold, 0.95)
	}
}

func (a *arrange) drawLabels(t *Tools) {
	if a.pointed.name != "" {
		t.DrawCursorTag(34, "", a.pointed.name, t.Kit.Ink)
	}
}

func (a *arrange) controls() styleControls {
	s := lookControls()
	s.copy = widget.Button{ID: "style.copy", Icon: widget.Duplicate, Tip: assets.Say("building.copy"), Action: input.CopyThing}
	s.stow = widget.Button{ID: "style.stow", Icon: widget.Card, Tip: assets.Say("building.stow"), Action: input.StowOrCompare}
	s.remove = widget.Button{ID: "style.remove", Icon: widget.Bin, Tip: assets.Say("building.remove"), Action: input.ReleaseOrDiscard}
	s.limitSize(a.chosen.canShrink, a.chosen.canGrow)
	if !a.chosen.canRoll {
		s.roll.Refuse(assets.Say("building.cannot_roll"))
	}
	if a.chosen.cannotCopy != nil {
		s.copy.Refuse(a.chosen.cannotCopy.String())
	}
	if len(a.chosen.things) == 0 {
		for _, button := range s.all() {
			button.Refuse(assets.Say("garden.arrange.first"))
		}
	}
	return s
}

func (a *arrange) drawOptions(t *Tools) {
	k, things := t.Kit, a.chosen.things
	title, count, hint := assets.Say("garden.arrange.title"), "", assets.Say("building.hint.select")
	if len(things) > 0 {
		title = a.chosen.title()
	}
	if len(things) > 1 && title == things[0].name {
		count = assets.Count("building.things", len(things))
		if things[0].thing.Item.Kind.Drawn() {
			hint = assets.Say("building.hint.piece")
		}
	}
	controls := a.controls()
	var pressed input.Action
	var color string
	var recolored bool
	t.drawOptionsPanel(1, func(column *widget.Column) {
		column.LineWithNote(title, k.PanelTitle(), count, k.Small())
		column.Text(hint, k.Small())
		column.Space(widget.Gap)
		pressed = controls.draw(column)
		color, recolored = drawColors(column, a.chosen.colors, a.chosen.color())
	})
	if recolored {
		t.Send(c.Recolor{Things: things.ids(), Color: color})
	}
	a.do(t, pressed)
}

func (a *arrange) do(t *Tools, pressed input.Action) {
	things := a.chosen.things
	switch pressed {
	case input.Smaller, input.Larger:
		t.Send(things.move(things.turned(turnOf(pressed))))
	case input.ShrinkThing:
		t.Send(c.Resize{Things: things.ids(), By: 1 / sizeStep})
	case input.GrowThing:
		t.Send(c.Resize{Things: things.ids(), By: sizeStep})
	case input.RollThing:
		t.Send(c.Roll{Things: things.ids(), Seed: nextDesign(things[0].thing.Item.Seed, t.freshSeed())})
	case input.CopyThing:
		t.choose(newCopier(t, &a.chosen))
	case input.StowOrCompare:
		t.Cards.Stow(things.ids(), c.Hand)
	case input.ReleaseOrDiscard:
		t.Send(c.Remove{Things: things.ids()})
	}
}
