// Package roster is the sheet that lists the player's swimming koi, pond by pond.
package roster

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/cards"
	"nishiki/render/ui/internal/filter"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/tools"
)

// roster is the sheet.
type roster struct {
	*shell.Context
	deck  *cards.Deck
	tools *tools.Tools

	koi    ledger.Swimmers
	list   *listing.List
	places []listing.Place
	scroll widget.Scroll // of the places

	waiting  waiting
	pair     []c.ID // two koi whose forecast opens once they have been read
	clicked  c.ID
	clickedS float64
}

// Screen is the roster and its button.
func Screen(deck *cards.Deck, t *tools.Tools) shell.Screen {
	s := &roster{Context: deck.Context, deck: deck, tools: t}
	s.list = listing.New(s.Context, listing.Spec{
		ID: "roster", Ledger: &s.koi.Ledger, Swimming: true, PlaceName: s.placeName, Color: deck.FolderColor,
		Filter: filter.Editor{Topics: filter.KoiTopics, LeadPhrase: "garden.net.lead", RulesPhrase: "roster.sieve_rules"},
	})
	s.list.View.Scope = ledger.Scope{All: true}
	return shell.Screen{Control: shell.Control{Action: input.OpenRoster, Icon: widget.Shoal, Tip: "roster.tip.open"}, Sheet: s}
}

func (*roster) Title() string { return assets.Say("roster.title") }

func (*roster) Size(*shell.Context) (w, h float32) { return 1480, 1000 }

// Place takes most of the window, up to a size at which rows are still easy to follow.
func (s *roster) Place(ctx *shell.Context, room widget.Rect) widget.Rect {
	const noticeRoom = 46 // or the notice of an action would cover the buttons
	width, height := s.Size(ctx)
	safe := ctx.Kit.Safe()
	safe.CutBottom(noticeRoom)
	safe = safe.Intersect(room)
	return safe.Centred(min(safe.W, width), min(safe.H, height))
}

func (s *roster) Opened(*shell.Context) { s.forget() }

// Closed gives back the memory of a vast garden. Any other stays in sight while the sheet fades.
func (s *roster) Closed(*shell.Context) {
	const mostKept = 4096
	s.list.Close()
	s.waiting = waiting{}
	if s.koi.Kept > mostKept {
		s.forget()
	}
}

func (s *roster) forget() {
	s.koi.Forget()
	s.list.View.Forget()
}

// Cancel stops waiting for a second koi.
func (s *roster) Cancel(*shell.Context) bool {
	was := s.waiting.koi != c.Nobody
	s.waiting = waiting{}
	return was
}

func (s *roster) Read(_ *shell.Context, scene *snapshot.Scene) {
	s.koi.Read(scene)
	if suitor := s.tools.Suitor(); s.koi.Find(suitor) != nil {
		s.waiting = waiting{suitor, input.Pair}
		s.tools.HandOverSuitor()
	}
	if s.koi.Find(s.waiting.koi) == nil {
		s.waiting = waiting{}
	}
	if s.pair != nil {
		s.forecast(scene)
	}
}

func (s *roster) DrawHeader(_ *shell.Context, r widget.Rect) { s.list.DrawHeader(r, nil) }

func (s *roster) Draw(ctx *shell.Context, r widget.Rect) {
	k := ctx.Kit
	s.drawPlaces(r.CutLeft(scalar.Clamp(r.W/5, 210, 260)))
	r.CutLeft(widget.Gap)
	s.drawTitle(r.CutTop(widget.RowHeight))
	actionPlace := r.CutBottom(widget.RowHeight)
	r = r.Inset(0, widget.GapSmall)
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.75)
	if len(s.list.Entries()) == 0 {
		s.drawEmpty(r)
	} else {
		s.list.DrawTable(r, s.point)
	}
	actions := s.actions()
	s.list.DrawActions(actionPlace, actions, "roster.choose_first")
	s.listen(actions)
}

// drawTitle says which koi these are, beside the controls for all of them.
func (s *roster) drawTitle(r widget.Rect) {
	k := s.Kit
	row := k.Row(r, widget.GapTight)
	name := s.scopeName(s.list.View.Scope)
	count := assets.Count("pond.koi", len(s.list.Entries()))
	if pond, isPond := s.pondOf(s.list.View.Scope.Folder); isPond {
		count = assets.Count("roster.headcount", len(s.list.Entries()), strconv.Itoa(pond.Capacity))
		if pond.Full() {
			count = assets.Say("garden.full", pond.Headcount())
		}
		rename := widget.Button{
			ID: "roster.rename", Icon: widget.Brush, Label: assets.Say("profile.rename"), Tip: assets.Say("garden.pond.rename"),
			Action: input.Rename, Quiet: true, Plain: true,
		}
		if row.ButtonRight(rename) {
			s.AskPondName(k.PlaceOf(rename.ID), pond)
		}
	}
	if s.waiting.koi != c.Nobody {
		s.drawWaiting(&row)
		return
	}
	s.list.DrawChoosing(&row, "roster.tip.choose_all")
	s.list.DrawTitle(&row, name, name, count)
}

func (s *roster) drawEmpty(r widget.Rect) {
	const iconSize = 48
	k, view := s.Kit, &s.list.View
	icon, why := widget.Pond, "pond"
	switch {
	case !s.koi.Counted:
		icon, why = widget.Shoal, "counting"
		k.Meter(r.Centred(200, 5).Moved(0, iconSize), s.koi.Progress)
	case s.koi.Kept == 0:
		icon, why = widget.Shoal, "at_all"
	case view.Narrowed():
		icon, why = widget.Lens, "found"
	case view.Scope.Favourites:
		icon, why = widget.Star, "favourites"
	}
	shell.DrawEmptiness(k, r, icon, iconSize, assets.Say("roster.none."+why))
}

// point reports a click on the row under the cursor. A double click goes to the koi.
func (s *roster) point(e *ledger.Entry) (clicked bool) {
	k := s.Kit
	if !k.Clicked("roster.koi "+strconv.Itoa(int(e.ID)), k.Screen) {
		return false
	}
	// The time of this frame does not count, so that a second click is never too late, even if frames are slow.
	soon := k.Seconds-float64(k.Dt)-s.clickedS < float64(k.DoubleClickTime)
	double := s.clicked == e.ID && soon && !k.In.Ctrl() && !k.In.Shift()
	s.clicked, s.clickedS = e.ID, k.Seconds
	if double {
		s.clicked = c.Nobody
		s.Reveal(e.ID)
		return false
	}
	s.Sound("click")
	return true
}
