package shows

import (
	"cmp"
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/show"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

const cardsInRow, mostOffered = 6, 120

// entrants offers the koi that could be entered in a show: the best of all, swimming or on cards, or those in the hand.
type entrants struct {
	inHand  bool
	offered []ledger.Entry // the best first
	version int            // of the stock that they came from
	first   int            // of those that show
	chosen  ledger.Choice
}

func (e *entrants) gather(stock *ledger.Stock, ladder *show.Ladder, held *show.Show) {
	if e.version == stock.Version() {
		return
	}
	e.version = stock.Version()
	champion := c.Ribbon{Show: held.Name, Award: c.BestInShow}
	most := 100 + ladder.MostAllowanceAt(held)
	miss := func(face *c.Face) float32 {
		if face.Kind != c.KoiCard || !face.Adult || face.Ribbons.Has(champion) {
			return -1
		}
		return float32(most - int(face.Score.Points) - ladder.AllowanceAt(held, &face.Looks))
	}
	if !e.inHand {
		e.offered = stock.Best(mostOffered, miss)
		return
	}
	e.offered = nil
	for _, entry := range stock.Cards.Hand {
		if miss(entry.Face) >= 0 {
			e.offered = append(e.offered, *entry)
		}
	}
	slices.SortStableFunc(e.offered, func(a, b ledger.Entry) int { return cmp.Compare(miss(a.Face), miss(b.Face)) })
}

func (e *entrants) draw(s *Shows, r widget.Rect, held *show.Show) {
	k := s.Kit
	head := k.Row(r.CutTop(widget.RowHeight), widget.GapTight)
	e.drawChoices(k, &head)
	e.gather(s.stock, s.ladder, held)
	if len(e.offered) == 0 {
		words := assets.Say("shows.page.no_cards")
		if e.inHand {
			words = assets.Say("shows.page.no_hand")
		}
		s.DrawWayTo(&head, input.OpenRoster, "roster.title")
		shell.DrawEmptiness(k, r, widget.Card, 40, words)
		return
	}
	e.first = min(e.first, (len(e.offered)-1)/cardsInRow*cardsInRow)
	shown := e.offered[e.first:min(e.first+cardsInRow, len(e.offered))]
	chosen := e.chosen.Among(shown)
	if swimmer := s.stock.Swimmer(chosen.ID); swimmer != nil {
		chosen.Face = swimmer.Face // it may have grown into another class
	}

	foot := k.Row(r.CutBottom(widget.LargeHeight), widget.GapLarge)
	r = r.Inset(0, widget.Gap)
	for n, entry := range shown {
		cell := r.Part(n, cardsInRow, widget.Gap)
		height := min(cell.H, cell.W/card.Aspect)
		e.drawCard(s, entry, cell.Centred(height*card.Aspect, height))
	}
	enter := widget.Button{
		ID: "shows.enter", Icon: rosette, Label: assets.Say("shows.page.enter"), Tip: assets.Say("shows.page.enter_tip"),
		Action: input.Confirm, On: true, Quiet: true,
	}
	if why := s.circuit.Objection(held, chosen.Face, s.State.Clock.Seconds); why != nil {
		enter.Refuse(why.String())
	}
	if k.Button(foot.Right(max(mainButtonWidth, k.ButtonWidth(enter, foot.H))), enter) {
		s.Send(c.EnterShow{Show: held.Name, Card: chosen.ID})
	}
	name := chosen.Face.Name
	if allowance := s.ladder.AllowanceAt(held, &chosen.Face.Looks); allowance > 0 {
		name = assets.Say("shows.page.with_allowance", name, strconv.Itoa(allowance))
	}
	k.TextOrTip(foot.CutTop(foot.H/2), name, k.Body().Strong())
	foot.Fill(assets.Say("shows.page.in_class", chosen.Face.Promise.String(), s.classOf(chosen.Face)), k.Small())
}

const mainButtonWidth = 150

// drawChoices sets the tabs at the left of a row, and the buttons that turn the page at its right.
func (e *entrants) drawChoices(k *widget.Kit, row *widget.Row) {
	best := widget.Button{ID: "shows.best", Label: assets.Say("shows.page.best"), On: !e.inHand, Plain: true}
	hand := widget.Button{ID: "shows.hand", Label: assets.Say("shows.page.hand"), On: e.inHand, Plain: true}
	tabs := row.Left(2 * max(k.ButtonWidth(best, row.H), k.ButtonWidth(hand, row.H)))
	if pressed := k.Column(tabs).Tabs(row.H, best, hand); pressed >= 0 {
		*e = entrants{inHand: pressed == 1}
	}
	if len(e.offered) <= cardsInRow {
		return
	}
	later := widget.Button{ID: "shows.later", Icon: widget.Forward, Tip: assets.Say("shows.page.later")}
	earlier := widget.Button{ID: "shows.earlier", Icon: widget.Back, Tip: assets.Say("shows.page.earlier")}
	later.Disabled = e.first+cardsInRow >= len(e.offered)
	earlier.Disabled = e.first == 0
	if row.ButtonRight(later) {
		e.first += cardsInRow
	}
	if row.ButtonRight(earlier) {
		e.first -= cardsInRow
	}
}

func (e *entrants) drawCard(s *Shows, entry ledger.Entry, place widget.Rect) {
	if s.DrawEntrant(place, entry.ID, entry.Face, entry.Favourite, entry.ID == e.chosen.ID) {
		e.chosen.Pick(entry.ID)
	}
}
