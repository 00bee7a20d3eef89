package tools

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// arrange moves and turns plants and items, also those that the hand cannot pick up: grass, ferns, and what a koi is under.
type arrange struct {
	basicTool
	pointed, chosen scenery
	pressed         bool
	from            mgl32.Vec2 // the pixel pressed
}

func (*arrange) control() shell.Control {
	return shell.Control{Action: input.ArrangeTool, Icon: widget.Sprout, Tip: "garden.tool.arrange"}
}

func (a *arrange) read(_ *Tools, scene *snapshot.Scene) {
	a.pointed.read(scene)
	a.chosen.read(scene)
}

func (a *arrange) use(t *Tools) {
	// In a slow frame the cursor has moved on by the time that a press is seen, so the thing that it was on before counts.
	if t.In.Primary().Pressed && t.Exposed {
		a.chosen = a.pointed
		a.pressed = a.pointed.name != ""
		a.from = t.In.LastCursor()
	}
	if a.pressed && !t.sceneryDrag.dragging && t.Strayed(a.from) {
		t.sceneryDrag.lift(t, a.chosen, a.from)
	}
	a.pressed = a.pressed && t.In.Primary().Down
	a.pointed = (scenery{})
	if t.Exposed && !a.pressed {
		a.pointed.id = t.Garden.ThingAt(t.In.Cursor())
		if a.pointed.id != c.Nobody {
			t.CursorShape = ebiten.CursorShapePointer
		}
	}
}

func (a *arrange) cancel(*Tools) bool {
	was := a.pressed || a.chosen.id != c.Nobody
	*a = arrange{}
	return was
}

func (a *arrange) drawMarks(t *Tools) {
	if a.chosen.id != c.Nobody && !t.sceneryDrag.dragging {
		t.drawFooting(a.chosen.At)
	}
}

func (a *arrange) drawLabels(t *Tools) {
	if a.pointed.name != "" {
		t.DrawCursorTag(34, "", a.pointed.name, t.Kit.Ink)
	}
}

func (a *arrange) drawOptions(t *Tools) {
	title := cmp.Or(a.chosen.name, assets.Say("garden.arrange.title"))
	turn := newStepper(title, assets.Say("garden.arrange.turn"), "garden.arrange.left", "garden.arrange.right")
	turn.less.Icon = widget.TurnLeft
	turn.more.Icon = widget.TurnRight
	if a.chosen.id == c.Nobody {
		turn.less.Refuse(assets.Say("garden.arrange.first"))
		turn.more.Refuse(assets.Say("garden.arrange.first"))
	}
	if way := t.drawStepper(turn); way != 0 {
		t.Send(c.Move{Thing: a.chosen.id, To: c.Placement{At: a.chosen.At, Turn: a.chosen.Turn + float32(way)*turnStepRad}})
	}
}
