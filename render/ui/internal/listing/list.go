// Package listing is what storage and the roster share: a list of koi or cards with its search, filter and order, the
// table that shows it, the buttons that act on the chosen ones, and tags.
package listing

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/filter"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// Sizes is how many sizes of picture the player can choose from.
const Sizes = 4

// Spec is what differs between lists.
type Spec struct {
	ID     string // begins the ids of its controls
	Ledger *ledger.Ledger
	Filter filter.Editor
	// Swimming lists have ponds in place of folders, and only koi.
	Swimming bool
	// PlaceName is what the folder or the pond in Entry.Folder is called.
	PlaceName func(c.FolderID) string
	// Color is one of the colours of folders, which tags have too.
	Color func(n uint8) assets.Color
}

// List is a view of a ledger, with the state of its controls.
type List struct {
	Spec
	View   ledger.View
	Scroll widget.Scroll
	Size   int // of its pictures, below Sizes

	ctx    *shell.Context
	orders []*order
	search widget.Field
	cursor int // the index of the entry that was chosen last, from which the keys go on if it has left

	focusPlace widget.Rect // of that entry
	asked      bool        // it has been pressed in this frame
}

// New makes a list of the newest cards first, or of the best koi first.
func New(ctx *shell.Context, spec Spec) *List {
	l := &List{Spec: spec, ctx: ctx, Size: 1, search: widget.Field{Check: func(typed string) (string, error) { return typed, nil }}}
	l.orders = l.newOrders()
	l.sortBy(l.orders[0])
	return l
}

// Entries is what the list shows, in order.
func (l *List) Entries() []*ledger.Entry { return l.View.Cards(l.Ledger) }

// IDs is a copy of the list for Inspect to go through, and the index of one entry in it, or -1.
func IDs(entries []*ledger.Entry, one c.ID) (ids []c.ID, at int) {
	ids = make([]c.ID, len(entries))
	for n, e := range entries {
		ids[n] = e.ID
	}
	return ids, slices.Index(ids, one)
}

// Look turns to other entries.
func (l *List) Look(scope ledger.Scope) {
	l.View.Scope = scope
	l.viewChanged()
}

// viewChanged lets go of the chosen entries. If one went out of sight, a key could discard it unseen.
func (l *List) viewChanged() {
	l.Ledger.ChooseNone()
	l.toTop()
}

func (l *List) toTop() {
	l.Scroll.Top()
	l.cursor = 0
}

// Searching reports whether the search field has the keyboard.
func (l *List) Searching() bool { return l.search.Editing() }

// Close lets go of the chosen entries, because they would be out of sight.
func (l *List) Close() {
	l.Ledger.ChooseNone()
	l.search.Finish()
	l.cursor = 0
}

// Click chooses the entry with an index as a file manager does. With toggle, it does as if Ctrl were held.
func (l *List) Click(at int, toggle bool) {
	l.Ledger.Click(l.Entries(), at, toggle || l.ctx.In.Ctrl(), l.ctx.In.Shift())
	l.cursor = at
}

// Listen moves through the entries by the keys, unless another widget has the focus. It reports whether none has.
func (l *List) Listen(r widget.Rect, columns int, rowsInView float32) (hasKeys bool) {
	k, entries := l.ctx.Kit, l.Entries()
	focused, entered := k.Focusable(l.focusID(), r)
	l.takeFocus(focused, entered, columns, rowsInView)
	hasKeys = focused || !k.AnyFocused()
	if !hasKeys || !k.In.AnyKey() || len(entries) == 0 {
		return hasKeys
	}
	page := columns * max(scalar.Floor(rowsInView), 1)
	for _, move := range [...]struct {
		action input.Action
		by     int
	}{
		{input.Left, -1}, {input.Right, 1}, {input.Up, -columns}, {input.Down, columns},
		{input.PageUp, -page}, {input.PageDown, page}, {input.FirstCard, -len(entries)}, {input.LastCard, len(entries)},
	} {
		if l.leaves(move.action, columns) || !k.Take(move.action) {
			continue
		}
		at := l.cursor + move.by
		if last := slices.IndexFunc(entries, l.Ledger.ClickedLast); last >= 0 && k.In.Shift() {
			at = l.endOfRun(last) + move.by
		} else if last >= 0 {
			at = last + move.by
		} else if move.action == input.Left || move.action == input.Right || move.action == input.Up || move.action == input.Down {
			at = l.cursor // the entry that has taken the place of the last one
		}
		at = min(max(at, 0), len(entries)-1)
		l.Click(at, false)
		l.Scroll.Show(at/columns, rowsInView)
		l.ctx.Sound("card_hover")
	}
	return true
}

// endOfRun is where a run of chosen entries that began at an index has got to.
func (l *List) endOfRun(start int) int {
	if entries := l.Entries(); l.cursor < len(entries) && entries[l.cursor].Chosen {
		return l.cursor
	}
	return start
}

// DrawChoosing draws the buttons that choose all entries and none, at the right of a row. tip is the key of a phrase.
func (l *List) DrawChoosing(row *widget.Row, tip string) {
	all := widget.Button{
		ID: l.ID + ".all", Icon: widget.Tick, Label: assets.Say("deck.choose_all"), Tip: assets.Say(tip),
		Action: input.ChooseAll, Plain: true, Disabled: len(l.Entries()) == 0,
	}
	if row.ButtonRight(all) {
		l.Ledger.ChooseNone()
		l.Ledger.Choose(l.Entries()...)
	}
	if chosen := l.Ledger.Chosen().Len(); chosen > 0 {
		none := widget.Button{
			ID: l.ID + ".none", Icon: widget.Close, Label: assets.Count("deck.chosen", chosen), Tip: assets.Say("deck.choose_none"),
			Action: input.ChooseNone, On: true,
		}
		if row.ButtonRight(none) {
			l.Ledger.ChooseNone()
		}
	}
}

// DrawTitle fills a row with what the entries are, and their count. The short name is for where the name does not fit.
func (l *List) DrawTitle(row *widget.Row, name, short, count string) {
	k := l.ctx.Kit
	if l.View.Narrowed() {
		count = assets.Count("deck.found", len(l.Entries()))
	}
	row.CutLeft(widget.GapTight)
	room := row.W - k.Width(count, k.Small()) - widget.GapLarge
	if k.Width(short, k.PanelTitle()) > room { // the name matters more
		room = row.W
		count = ""
	}
	place := row.Left(min(k.Width(name, k.PanelTitle()), room))
	if !k.Fits(name, place.W, k.PanelTitle()) {
		if k.Hot(place) {
			k.Tip(place, name)
		}
		name = short
	}
	k.Text(place, name, k.PanelTitle())
	row.CutLeft(widget.GapSmall)
	row.Text(count, k.Small())
}
