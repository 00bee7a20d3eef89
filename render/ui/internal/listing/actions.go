package listing

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// MostCompared is how many koi or cards can lie side by side.
const MostCompared = 4

// Action is something that can be done with a pile of koi or cards.
type Action struct {
	Key        input.Action
	Icon       widget.Icon
	Label, Tip string // keys of phrases
	// Do is given the place beside which it may ask a question.
	Do        func(pile ledger.Pile, beside widget.Rect)
	Objection string // why it cannot be done now
	Minor     bool   // its icon is clear enough when room is short
	Main      bool   // its button stands out
}

// Button has no label. Its id begins with that of the bar that it is on.
func (a *Action) Button(bar string) widget.Button {
	b := widget.Button{ID: bar + string(a.Key), Icon: a.Icon, Tip: assets.Say(a.Tip), Hint: a.Key, Plain: true, Quiet: true}
	b.Refuse(a.Objection)
	return b
}

// Try does the action, or says why it cannot be done.
func (a *Action) Try(ctx *shell.Context, pile ledger.Pile, beside widget.Rect) {
	if a.Objection != "" {
		ctx.Refuse(a.Objection)
	} else {
		a.Do(pile, beside)
	}
}

// DrawActions fills a row with what can be done with the chosen entries. nothing is the key of the phrase that asks
// for a choice. Where the words do not fit, the minor actions lose theirs, and then the others do, from the right.
func (l *List) DrawActions(r widget.Rect, actions []Action, nothing string) {
	const mostSpare = 30
	k, chosen := l.ctx.Kit, l.Ledger.Chosen()
	buttons := make([]widget.Button, len(actions))
	for n, a := range actions {
		buttons[n] = a.Button(l.ID + ".")
		buttons[n].Label = assets.Say(a.Label)
		buttons[n].Plain = false
		buttons[n].On = a.Main
		if chosen.Len() == 0 {
			buttons[n].Refuse(assets.Say(nothing, assets.Say(a.Tip)))
		}
	}
	spare := func() float32 { return (r.W - k.RowWidth(r.H, widget.GapTight, buttons...)) / float32(len(buttons)) }
	for _, minor := range [...]bool{true, false} {
		for n := len(buttons) - 1; n >= 0 && spare() < 0; n-- {
			if actions[n].Minor == minor {
				buttons[n].Label = ""
			}
		}
	}
	extra := min(spare(), mostSpare)
	row := k.Row(r, widget.GapTight)
	for n, b := range buttons {
		place := row.Left(k.ButtonWidth(b, r.H) + extra)
		if k.Button(place, b) {
			actions[n].Do(chosen, place)
		}
	}
	l.askWhatToDo(actions)
}
