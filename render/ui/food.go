package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// food scatters a handful at each click.
type food struct{ simple }

func (food) action() action {
	return action{icon: widget.Food, tip: assets.Say("garden.tool.food"), key: "2", chords: input.Keys(ebiten.KeyDigit2)}
}

func (food) use(i *Interface) {
	if i.aimsAtWater() {
		i.pointer = ebiten.CursorShapeCrosshair
		if i.in.Left.Pressed {
			i.send(c.Feed{At: i.aim()})
		}
	} else if i.exposed {
		i.pointer = ebiten.CursorShapeNotAllowed
	}
}

func (food) draw(i *Interface) {
	const spreadM = 0.6
	k := i.kit
	k.Faded("food", i.aimsAtWater(), func(float32) {
		_, perMetre := i.onScreen(i.aim())
		k.Ring(k.Cursor(), max(spreadM*perMetre, 12), i.squash(i.in.Cursor), 1.5, k.PaleGold, 0.9)
	})
}
