package book

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

func hint(phrase string, actions ...input.Action) widget.Hint {
	return widget.Hint{Words: assets.Say(phrase), Actions: actions}
}

// hints are the keys or buttons for a piece of advice, in the order in which a player with no mouse needs them.
func (g *Guide) hints(a advice) []widget.Hint {
	nextKoi := hint("controls.hint.koi", input.Next)
	carry := hint("controls.hint.carry", input.Grab)
	putDown := hint("controls.hint.put_down", input.Confirm)
	switch a.phrase {
	case "guide.carry", "guide.card":
		return []widget.Hint{nextKoi, carry}
	case "guide.carry_drop":
		return []widget.Hint{hint("controls.hint.pond", input.Next), putDown}
	case "guide.card_drop":
		return []widget.Hint{hint("controls.hint.to_cards", input.ToCards), putDown}
	case "guide.pair", "guide.pair_second":
		return []widget.Hint{nextKoi, hint("controls.hint.choose", input.Confirm)}
	case "guide.dig_now":
		return []widget.Hint{hint("controls.hint.hold", input.Confirm)}
	case "guide.done":
		return []widget.Hint{hint("controls.hint.cards", input.ToCards), carry, g.wayTo(input.OpenShows)}
	case "guide.pair_button", eggsPhrase:
		return nil
	default:
		return []widget.Hint{g.wayTo(input.Action(a.button))}
	}
}

// wayTo is the key of a control in a bar, or else the way to it on a gamepad.
func (g *Guide) wayTo(action input.Action) widget.Hint {
	control := g.Bars.Control(action)
	switch {
	case g.In.Device == input.Keyboard && g.Bars.OpensScreen(action):
		return hint("journal.open", action)
	case g.In.Device == input.Keyboard:
		return hint("controls.hint.choose", action)
	case control.Bar == shell.ToolBar:
		return hint("controls.hint.tools", input.ToolWheel)
	case g.Bars.OpensScreen(action):
		return hint("controls.hint.screens", input.ScreenWheel)
	default:
		return hint("controls.hint.buttons", input.Up)
	}
}

func (g *Guide) drawHints(column *widget.Column, a advice) {
	k := g.Kit
	var hints []widget.Hint
	switch {
	case g.In.Mouseless():
		hints = g.hints(a)
	case a.phrase == "guide.carry" && !g.Pointer.Invited():
		hints = append(hints, hint("controls.play_by_keyboard", input.Confirm))
	}
	row := widget.Row{}
	for _, h := range hints {
		width := k.HintWidth(h)
		if width > row.W {
			column.Space(widget.GapTight)
			row = column.Row(k.Lead().Line(), widget.GapLarge)
		}
		k.DrawHint(row.Left(min(width, row.W)), h, k.Ink, k.Ink)
	}
}
