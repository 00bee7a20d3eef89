package cards

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/filter"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// storage is the sheet of all the cards. The hand stays in reach under it, so that cards can be dragged between the two.
type storage struct {
	deck         *Deck
	view         ledger.View
	folders      folderList
	grid         cardGrid
	search       widget.Field
	filterEditor filter.Editor
}

func newStorage(d *Deck) storage {
	return storage{
		deck:         d,
		view:         ledger.View{Scope: ledger.Scope{Folder: c.Storage}, Property: c.Properties()[0], Falling: true},
		search:       widget.Field{Check: func(typed string) (string, error) { return typed, nil }},
		grid:         cardGrid{size: 1},
		filterEditor: filter.Editor{Topics: filter.CardTopics, LeadPhrase: "deck.sieve_lead", RulesPhrase: "deck.sieve_rules"},
	}
}

func (s *storage) showing() bool { return s.deck.Sheets.Top() == s }

func (s *storage) step() {
	d := s.deck
	if !d.Library.Exists(s.view.Scope.Folder) {
		s.look(ledger.Scope{Folder: c.Storage})
	}
	if s.showing() && s.search.Editing() && d.In.Take(input.LeaveSearch) {
		d.Sheets.Close()
	}
}

// Closed lets go of the chosen cards, because they would be out of sight.
func (s *storage) Closed(*shell.Context) {
	s.deck.ChooseNone()
	s.search.Finish()
	s.folders.cancel()
}

// look turns to other cards.
func (s *storage) look(scope ledger.Scope) {
	s.view.Scope = scope
	s.viewChanged()
}

// viewChanged lets go of the chosen cards. If one went out of sight, a key could discard it unseen.
func (s *storage) viewChanged() {
	s.deck.ChooseNone()
	s.grid.scroll.Top()
}

func (*storage) Title() string { return assets.Say("things.storage") }

func (*storage) Size(*shell.Context) (w, h float32) { return 1560, 1000 }

// Place ends above the hand.
func (s *storage) Place(ctx *shell.Context, room widget.Rect) widget.Rect {
	width, _ := s.Size(ctx)
	safe := ctx.Kit.Safe()
	safe.H = min(s.deck.Tray().Y, room.Bottom()) - widget.GapTight - safe.Y
	return safe.Centred(min(safe.W, width), safe.H)
}

func (s *storage) Draw(ctx *shell.Context, r widget.Rect) {
	k, d := ctx.Kit, s.deck
	s.folders.draw(d, r.CutLeft(scalar.Clamp(max(r.W/5, s.folders.leastWidth(d)), 190, 260)))
	r.CutLeft(widget.Gap)
	s.drawTrail(r.CutTop(widget.RowHeight), s.view.Cards(&d.Ledger))
	actionPlace := r.CutBottom(widget.RowHeight)
	r = r.Inset(0, widget.GapSmall)
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.75)
	s.grid.draw(d, r, s.view.Cards(&d.Ledger))
	s.drawCardActions(actionPlace)
}

// drawTrail says which cards these are, beside the controls for all of them.
func (s *storage) drawTrail(r widget.Rect, cards []*ledger.Entry) {
	d, k := s.deck, s.deck.Kit
	scope := s.view.Scope
	row := k.Row(r, widget.GapTight)
	s.drawFolderButton(&row)
	all := widget.Button{
		ID: "storage.all", Icon: widget.Tick, Label: assets.Say("deck.choose_all"), Tip: assets.Say("deck.tip.choose_all"),
		Action: input.ChooseAll, Plain: true, Disabled: len(cards) == 0,
	}
	if row.ButtonRight(all) {
		d.ChooseNone()
		d.Choose(cards...)
	}
	if chosen := d.Chosen().Len(); chosen > 0 {
		none := widget.Button{
			ID: "storage.none", Icon: widget.Close, Label: assets.Count("deck.chosen", chosen), Tip: assets.Say("deck.choose_none"),
			Action: input.ChooseNone, On: true,
		}
		if row.ButtonRight(none) {
			d.ChooseNone()
		}
	}
	count := assets.Count("deck.cards", len(cards))
	if s.view.Narrowed() {
		count = assets.Count("deck.found", len(cards))
	}
	row.CutLeft(widget.GapTight)
	name := scopeName(d, scope)
	place := row.Left(min(k.Width(name, k.PanelTitle()), row.W-k.Width(count, k.Small())-widget.GapLarge))
	if !k.Fits(name, place.W, k.PanelTitle()) { // the folder itself matters more than the way to it
		if k.Hot(place) {
			k.Tip(place, name)
		}
		if folder := d.Library.Find(scope.Folder); folder != nil {
			name = folder.Name
		}
	}
	k.Text(place, name, k.PanelTitle())
	row.CutLeft(widget.GapSmall)
	row.Text(count, k.Small())
}

// drawFolderButton empties the bin, or edits the open folder.
func (s *storage) drawFolderButton(row *widget.Row) {
	d, k := s.deck, s.deck.Kit
	if s.view.Scope == (ledger.Scope{Folder: c.Bin}) {
		count := d.Count(c.Bin)
		empty := widget.Button{
			ID: "storage.empty", Icon: widget.Bin, Label: assets.Say("deck.empty"), Tip: assets.Say("deck.tip.empty"),
			Action: input.EmptyBin, Quiet: true, Disabled: count == 0,
		}
		if row.ButtonRight(empty) {
			d.Popup.Show(k.PlaceOf(empty.ID), &shell.Confirmation{
				Title: assets.Say("deck.empty_ask"), Words: assets.Count("deck.empty_warning", count), Yes: assets.Say("deck.empty_yes"),
				Do: func() {
					d.Send(c.EmptyBin{})
					d.Sound("card_discard")
				},
			})
		}
	} else if folder := d.Library.Find(s.view.Scope.Folder); folder != nil {
		edit := widget.Button{
			ID: "storage.edit", Icon: widget.Brush, Label: assets.Say("deck.edit"), Tip: assets.Say("deck.tip.edit"),
			Action: input.Rename, Quiet: true, Plain: true,
		}
		if row.ButtonRight(edit) {
			d.editFolder(*folder, k.PlaceOf(edit.ID))
		}
	}
}

// drawCardActions is what can be done with the chosen cards. If the words do not fit, only the icons show.
func (s *storage) drawCardActions(r widget.Rect) {
	const mostSpare = 24
	d, k := s.deck, s.deck.Kit
	chosen := d.Chosen()
	actions := d.cardActions(chosen)
	buttons := make([]widget.Button, len(actions))
	for n, a := range actions {
		buttons[n] = a.button("storage.")
		buttons[n].Label = assets.Say(a.label)
		buttons[n].Plain = false
	}
	spare := min((r.W-k.RowWidth(r.H, widget.GapTight, buttons...))/float32(len(buttons)), mostSpare)
	row := k.Row(r, widget.GapTight)
	for n, b := range buttons {
		width := k.ButtonWidth(b, r.H) + spare
		if spare < -widget.Gap {
			b.Label = ""
			width = 2 * r.H
		}
		if chosen.Len() == 0 {
			b.Refuse(assets.Say("deck.choose_first", assets.Say(actions[n].tip)))
		}
		if k.Button(row.Left(width), b) {
			actions[n].do(d, chosen, r)
		}
	}
}
