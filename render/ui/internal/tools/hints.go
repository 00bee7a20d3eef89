package tools

import (
	c "nishiki/components"
	"nishiki/render/internal/input"
)

// hint tells a player with no mouse what the buttons do with the tool in use.
func (t *Tools) hint() {
	k := t.Kit
	if !t.In.Mouseless() || t.Sheets.AnyOpen() {
		return
	}
	if t.seeksKoi() {
		k.Hint("controls.hint.koi", input.Previous, input.Next)
	}
	switch {
	case t.CarriesKoi():
		k.Hint("controls.hint.pond", input.Previous, input.Next)
	case t.Carrying():
		k.Hint("controls.hint.turn", input.Smaller, input.Larger)
	case t.Pointer.Aiming() || t.PhotoMode:
		t.hintTool()
	}
}

func (t *Tools) hintTool() {
	k := t.Kit
	switch t.current.(type) {
	case *hand:
		if t.hover.koi.ID != c.Nobody || t.hover.thing.handy {
			t.Pointer.OfferCarry()
		}
		if t.Panel.Koi() != c.Nobody || t.Followed() != c.Nobody {
			k.Hint("controls.hint.back", input.Cancel)
		}
		return
	case food:
		k.Hint("controls.hint.feed", input.Confirm)
		k.Hint("controls.hint.pond", input.Previous, input.Next)
	case *net, *spade, *brush:
		k.Hint("controls.hint.hold", input.Confirm)
		k.Hint("controls.hint.size", input.Smaller, input.Larger)
	case *arrange:
		k.Hint("controls.hint.several", input.Extend)
		k.Hint("controls.hint.turn", input.Smaller, input.Larger)
	case *drawer:
		k.Hint("controls.hint.hold", input.Confirm)
		k.Hint("controls.hint.straight", input.Extend)
		k.Hint("controls.hint.turn", input.Smaller, input.Larger)
	case *placer, *copier:
		k.Hint("controls.hint.place", input.Confirm)
		k.Hint("controls.hint.turn", input.Smaller, input.Larger)
	case *photo:
		k.Hint("controls.hint.move_view", input.MoveCursor)
	}
	k.Hint("controls.hint.back", input.Cancel)
}
