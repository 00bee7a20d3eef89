package tools

import (
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// food scatters a handful at each click.
type food struct{ basicTool }

func (food) control() shell.Control {
	return shell.Control{Action: input.FoodTool, Icon: widget.Food, Tip: "garden.tool.food"}
}

func (food) use(t *Tools) {
	if t.AimsAtWater() {
		t.CursorShape = ebiten.CursorShapeCrosshair
		if t.In.Primary().Pressed {
			t.Send(c.Feed{At: t.Aim()})
		}
	} else if t.Exposed {
		t.CursorShape = ebiten.CursorShapeNotAllowed
	}
}

func (food) drawMarks(t *Tools) {
	k := t.Kit
	k.Faded("food", t.AimsAtWater(), func(float32) {
		_, perMetre := t.OnScreen(t.Aim())
		k.Ring(k.Cursor(), max(c.FeedScatterM*perMetre, 12), t.Squash(t.In.Cursor()), 1.5, k.PaleGold, 0.9)
	})
}
