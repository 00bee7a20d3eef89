package listing

import (
	"slices"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// This file is how a player with no mouse works a list. All its entries are one stop for the focus.

func (l *List) focusID() string { return l.ID + ".cards" }

// FocusEntries gives the entries the focus, if the player has no mouse.
func (l *List) FocusEntries() { l.ctx.Pointer.FocusOn(l.focusID()) }

// takeFocus chooses an entry as soon as the focus is on the list, so that the ring always has one to go round.
func (l *List) takeFocus(focused, entered bool, columns int, rowsInView float32) {
	k, entries := l.ctx.Kit, l.Entries()
	k.Suggest(l.focusID())
	if !focused || !l.ctx.Pointer.Focusing() || len(entries) == 0 {
		return
	}
	l.cursor = min(l.cursor, len(entries)-1)
	if !entries[l.cursor].Chosen {
		if chosen := slices.IndexFunc(entries, func(e *ledger.Entry) bool { return e.Chosen }); chosen >= 0 {
			l.cursor = chosen // the order has changed
		} else {
			l.Click(l.cursor, false)
		}
		l.Scroll.Show(l.cursor/columns, rowsInView)
	}
	l.asked = entered
	k.Hint("controls.hint.actions", input.Confirm)
	k.Hint("controls.hint.several", input.Extend)
}

// leaves reports whether a direction leads out of the entries, so that the focus should move on.
func (l *List) leaves(way input.Action, columns int) bool {
	last := len(l.Entries()) - 1
	if !l.ctx.Pointer.Focusing() || l.ctx.In.Shift() {
		return false
	}
	switch way {
	case input.Left:
		return l.cursor%columns == 0
	case input.Right:
		return columns == 1 || l.cursor >= last
	case input.Up:
		return l.cursor < columns
	case input.Down:
		return l.cursor/columns >= last/columns
	default:
		return false
	}
}

// MarkFocus tells the list where the entry with an index has been drawn.
func (l *List) MarkFocus(n int, r widget.Rect) {
	if n == l.cursor && l.ctx.In.Mouseless() {
		l.ctx.Kit.FocusPart(l.focusID(), r)
		l.focusPlace = r
	}
}

// askWhatToDo lists the actions beside the entry, if the player has pressed it.
func (l *List) askWhatToDo(actions []Action) {
	chosen := l.Ledger.Chosen()
	asked := l.asked
	l.asked = false
	if !asked || chosen.Len() == 0 {
		return
	}
	chosen.IDs = slices.Clone(chosen.IDs)
	beside := l.focusPlace
	list := &shell.ListQuestion{Title: assets.Count("deck.chosen", chosen.Len())}
	if chosen.Len() == 1 {
		list.Title = l.Ledger.Find(chosen.IDs[0]).Face.Called()
	}
	for _, a := range actions {
		list.Answers = append(list.Answers, shell.Answer{
			Icon: a.Icon, Color: l.ctx.Kit.Ink, Label: assets.Say(a.Label), Objection: a.Objection, Do: func() { a.Do(chosen, beside) },
		})
	}
	list.Lit = slices.IndexFunc(actions, func(a Action) bool { return a.Main && a.Objection == "" })
	if list.Lit < 0 {
		list.Lit = max(slices.IndexFunc(actions, func(a Action) bool { return a.Objection == "" }), 0)
	}
	if beside.W < beside.H { // a card leaves no room under it, so the list goes at its side
		reach := (beside.W+list.Width(l.ctx))/2 + widget.GapWide
		if beside.Middle()[0] > l.ctx.Kit.Screen.W/2 {
			reach = -reach
		}
		beside = beside.Moved(reach, -beside.H)
	}
	l.ctx.Popup.Show(beside, list)
}

// TurnPlace follows the keys for the next page and the one before through some places. It returns the index of the
// place that it turned to, or -1.
func (l *List) TurnPlace(places func() []ledger.Scope) int {
	way := l.ctx.Kit.TakePageTurn()
	if way == 0 {
		return -1
	}
	scopes := places()
	next := (max(slices.Index(scopes, l.View.Scope), 0) + way + len(scopes)) % len(scopes)
	l.Look(scopes[next])
	l.FocusEntries()
	l.ctx.Sound("click")
	return next
}
