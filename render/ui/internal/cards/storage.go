package cards

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/filter"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
	"nishiki/render/ui/internal/shell"
)

// storage is the sheet of all the cards. The hand stays in reach under it, so that cards can be dragged between the two.
type storage struct {
	*listing.List
	deck    *Deck
	folders folderList
	grid    cardGrid
	asTable bool
}

func newStorage(d *Deck) storage {
	list := listing.New(d.Context, listing.Spec{
		ID: "storage", Ledger: &d.Ledger, Color: d.FolderColor,
		PlaceName: func(folder c.FolderID) string { return gametext.Folder(&d.Library, folder) },
		Filter:    filter.Editor{Topics: filter.CardTopics, LeadPhrase: "deck.sieve_lead", RulesPhrase: "deck.sieve_rules"},
	})
	list.View.Scope.Folder = c.Storage
	return storage{List: list, deck: d}
}

func (s *storage) showing() bool { return s.deck.Sheets.Top() == s }

// Has implements shell.SheetFinder.
func (s *storage) Has(_ *shell.Context, card c.ID) bool {
	entry := s.deck.Find(card)
	return entry != nil && entry.Folder != c.Hand
}

// TurnTo shows the folder in which a card lies.
func (s *storage) TurnTo(_ *shell.Context, card c.ID) {
	s.Look(ledger.Scope{Folder: s.deck.Find(card).Folder})
}

func (s *storage) step() {
	d := s.deck
	tag := s.View.Scope.Tag
	tagHasGone := tag != "" && !slices.ContainsFunc(d.Tags, func(used ledger.TagCount) bool { return used.Name == tag })
	if tagHasGone || !d.Library.Exists(s.View.Scope.Folder) {
		s.Look(ledger.Scope{Folder: c.Storage})
	}
	if s.showing() && s.Searching() && d.In.Take(input.LeaveSearch) {
		d.Sheets.Close()
	}
}

// Opened leaves an empty bin, where it would seem that the cards had gone.
func (s *storage) Opened(*shell.Context) {
	if s.View.Scope == (ledger.Scope{Folder: c.Bin}) && s.deck.Count(c.Bin) == 0 {
		s.Look(ledger.Scope{All: true})
	}
}

func (s *storage) Closed(*shell.Context) {
	s.Close()
	s.folders.cancel()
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

// DrawHeader adds the choice between cards and the table to the list's controls.
func (s *storage) DrawHeader(_ *shell.Context, r widget.Rect) {
	s.List.DrawHeader(r, func(row *widget.Row) {
		b := widget.Button{ID: "storage.as_table", Icon: widget.TableRows, Tip: assets.Say("deck.as_table"), Action: input.AsTable, Plain: true}
		if s.asTable {
			b.Icon = widget.CardGrid
			b.Tip = assets.Say("deck.as_cards")
		}
		if row.ButtonRight(b) {
			s.asTable = !s.asTable
			if s.asTable {
				s.grid.keepPlace(&s.Scroll, 1)
			}
		}
	})
}

func (s *storage) Draw(ctx *shell.Context, r widget.Rect) {
	k, d := ctx.Kit, s.deck
	s.folders.draw(d, r.CutLeft(scalar.Clamp(max(r.W/5, s.folders.leastWidth(d)), 190, 260)))
	r.CutLeft(widget.Gap)
	s.drawTrail(r.CutTop(widget.RowHeight))
	actionPlace := r.CutBottom(widget.RowHeight)
	r = r.Inset(0, widget.GapSmall)
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.75)
	takesCards := s.showing() && !s.View.Scope.Collects() && d.drag.pile.InHand > 0
	if takesCards && d.drag.offerPlace(d, r, s.View.Scope.Folder) {
		k.Outline(r, widget.LabelCorner, 2, k.Gold, 1)
	}
	switch {
	case len(s.Entries()) == 0:
		s.drawEmpty(r)
	case s.asTable:
		s.DrawTable(r, s.pointAtRow)
	default:
		s.grid.draw(d, r, s.Entries())
	}
	s.DrawActions(actionPlace, d.cardActions(d.Chosen()), "deck.choose_first")
}

// pointAtRow lets a row of the table be clicked and dragged as its card would be.
func (s *storage) pointAtRow(e *ledger.Entry) (clicked bool) {
	d := s.deck
	return d.drag.point(d, e, card.Pose{Middle: d.Kit.Cursor(), Height: d.tuning.DraggedHeight / 3})
}

func (s *storage) drawEmpty(r widget.Rect) {
	icon, why := widget.Card, "folder"
	switch view := &s.View; {
	case view.Narrowed() && view.Scope.All:
		icon, why = widget.Lens, "found_anywhere"
	case view.Narrowed():
		icon, why = widget.Lens, "found"
	case view.Scope.Favourites:
		icon, why = widget.Star, "favourites"
	case view.Scope.Folder == c.Bin:
		icon, why = widget.Bin, "bin"
	case s.deck.Kept == 0:
		why = "at_all"
	}
	shell.DrawEmptiness(s.deck.Kit, r, icon, 48, assets.Say("deck.none."+why))
}

// drawTrail says which cards these are, beside the controls for all of them.
func (s *storage) drawTrail(r widget.Rect) {
	d := s.deck
	row := d.Kit.Row(r, widget.GapTight)
	if d.Kept == 0 {
		d.DrawWayTo(&row, input.ImportFiles, "files.title.cards")
	}
	s.drawFolderButton(&row)
	s.DrawChoosing(&row, "deck.tip.choose_all")
	name := scopeName(d, s.View.Scope)
	short := name
	if folder := d.Library.Find(s.View.Scope.Folder); folder != nil { // the folder itself matters more than the way to it
		short = folder.Name
	}
	s.DrawTitle(&row, name, short, assets.Count("deck.cards", len(s.Entries())))
}

// drawFolderButton empties the bin, or edits the open folder.
func (s *storage) drawFolderButton(row *widget.Row) {
	d, k := s.deck, s.deck.Kit
	if s.View.Scope == (ledger.Scope{Folder: c.Bin}) {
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
	} else if folder := d.Library.Find(s.View.Scope.Folder); folder != nil {
		edit := widget.Button{
			ID: "storage.edit", Icon: widget.Brush, Label: assets.Say("deck.edit"), Tip: assets.Say("deck.tip.edit"),
			Action: input.Rename, Quiet: true, Plain: true,
		}
		if row.ButtonRight(edit) {
			d.editFolder(*folder, nil, k.PlaceOf(edit.ID))
		}
	}
}
