package shell

import (
	"fmt"

	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// DrawEntrant draws one of a row of cards of which the player chooses one. It reports a press.
func (ctx *Context) DrawEntrant(place widget.Rect, id c.ID, face *c.Face, favourite, chosen bool) bool {
	k := ctx.Kit
	pressed := k.Pressed(fmt.Sprint("entrant ", id), face.Called(), place)
	if pressed {
		ctx.Sound("click")
	}
	if chosen {
		k.Box(place.Inset(-3, -3), 9, k.PaleGold, 1)
		k.Outline(place.Inset(-3, -3), 9, 2, k.Ink, 1)
	}
	ctx.Painter.Draw(face, card.Pose{Middle: place.Middle(), Height: place.H, Live: chosen, Favourite: favourite})
	return pressed
}
