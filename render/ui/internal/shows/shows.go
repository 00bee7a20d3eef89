// Package shows has the sheet of the ladder, where koi are entered, and the hall, where they are judged.
package shows

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

const rosette widget.Icon = "A 12 9 6.2 0 360 D 12 9 2.2 M 8.6 14.3 L 6.5 21.5 L 9.6 20 L 11.6 21.8 L 12 15.3 " +
	"M 15.4 14.3 L 17.5 21.5 L 14.4 20 L 12.4 21.8"

// Shows is the sheet of the ladder.
type Shows struct {
	*shell.Context
	stock   *ledger.Stock
	ladder  *show.Ladder
	book    *challenge.Book // says what the prizes unlock
	circuit c.Circuit

	page   showPage
	scroll widget.Scroll
}

// New makes the sheet, which enters the koi of a stock.
func New(ctx *shell.Context, stock *ledger.Stock) *Shows {
	return &Shows{Context: ctx, stock: stock, ladder: &show.Ladder{}, book: &challenge.Book{}}
}

// Screen is the sheet with its button, which lights up while a result waits.
func (s *Shows) Screen() shell.Screen {
	light := func(button *widget.Button) {
		if s.waiting() != nil {
			button.On = true
			button.Tip = assets.Say("shows.tip_waiting")
		}
	}
	return shell.Screen{Control: shell.Control{Action: input.OpenShows, Icon: rosette, Tip: "shows.tip", Style: light}, Sheet: s}
}

// Layer keeps the sheet up to date while it is closed too.
func (s *Shows) Layer() shell.Layer { return shell.Layer{Read: s.read} }

func (s *Shows) read(scene *snapshot.Scene) {
	if circuit := c.Circuits.Get(scene.World, c.Garden); circuit != nil {
		s.circuit = *circuit
	}
	s.book = c.BookOf(scene.World)
	if ladder := c.LadderOf(scene.World); ladder != s.ladder {
		s.ladder = ladder
		if s.page.show != nil {
			s.page = showPage{show: ladder.Find(s.page.show.Name)}
		}
	}
}

// waiting is a show whose result has not been watched, or nil.
func (s *Shows) waiting() *show.Show {
	for _, held := range s.ladder.Shows {
		if s.circuit.At(held.Name).Waiting() {
			return held
		}
	}
	return nil
}

// Opened turns to a show whose result waits. Otherwise the sheet opens where it was, or at the highest open show.
func (s *Shows) Opened(*shell.Context) {
	s.page.entrants = entrants{inHand: s.page.entrants.inHand}
	if held := s.waiting(); held != nil {
		s.page = showPage{show: held}
	}
}

// OpenAt opens the sheet at a show, over the sheet that shows.
func (s *Shows) OpenAt(name string) {
	s.Sheets.Push(s)
	s.page = showPage{show: s.ladder.Find(name)}
}

func (s *Shows) highestOpen() *show.Show {
	for _, held := range slices.Backward(s.ladder.Shows) {
		if s.circuit.Open(held) && (held.After != "" || held == s.ladder.Shows[0]) {
			return held
		}
	}
	return nil
}

// Title implements shell.Sheet.
func (*Shows) Title() string { return assets.Say("shows.title") }

// Size implements shell.Sheet.
func (*Shows) Size(*shell.Context) (w, h float32) { return 1000, 560 }

// Draw implements shell.Sheet.
func (s *Shows) Draw(_ *shell.Context, r widget.Rect) {
	s.stock.Watch()
	if s.page.show == nil {
		s.page.show = s.highestOpen()
	}
	s.drawLadder(r.CutLeft(max(240, 0.27*r.W)))
	r.CutLeft(widget.GapLarge)
	if s.page.show != nil {
		s.page.draw(s, r)
	}
}

// drawLadder lists the shows with the highest at the top.
func (s *Shows) drawLadder(r widget.Rect) {
	const leastHeight, mostHeight = 64, 112
	count := len(s.ladder.Shows)
	height := min(max(r.H/float32(count), leastHeight), mostHeight)
	s.Kit.List("shows.ladder", r, &s.scroll, count, height, func(n int, row widget.Rect) {
		s.drawRung(row, s.ladder.Shows[count-1-n])
	})
}

func (s *Shows) drawRung(r widget.Rect, held *show.Show) {
	const emblemSize = 46
	k, standing := s.Kit, s.circuit.At(held.Name)
	id := "show " + held.Name
	r = r.Inset(0, widget.GapTight)
	if k.Pressed(id, held.Called(), r) {
		s.page = showPage{show: held}
		s.Sound("click")
	}
	on := k.Lit(id, s.page.show == held)
	k.Box(r, widget.LabelCorner, k.PaperShade, 0.55)
	k.Box(r, widget.LabelCorner, k.Ink, on)
	k.Highlight(id, r, widget.LabelCorner, k.Hot(r))

	r = r.Inset(widget.Gap, 0)
	emblem := r.CutLeft(emblemSize).Centred(emblemSize, emblemSize)
	r.CutLeft(widget.Gap)
	ink := k.Ink
	switch {
	case standing.Best > 0:
		koi.DrawRosette(s.Context, emblem, c.Ribbon{Show: held.Name, Award: standing.Best})
	case s.circuit.Open(held):
		k.Vat(emblem.Inset(widget.GapTight, widget.GapTight), k.LoopedSeconds())
	default:
		ink = k.FaintInk
		k.Icon(widget.Lock, emblem.Middle(), 22, ink.Mix(k.PaleGold, on))
	}
	note := k.Small()
	if standing.Waiting() {
		note = k.Warning().Strong()
	}
	k.Middle(r, func(column *widget.Column) {
		column.Line(held.Called(), k.Heading().In(ink.Mix(k.Paper, on)))
		column.Line(s.status(held), note.In(note.Color.Mix(k.PaleGold, on)))
	})
}

func (s *Shows) status(held *show.Show) string {
	switch standing := s.circuit.At(held.Name); {
	case standing.Waiting():
		return assets.Say("shows.ladder.ready")
	case standing.Entry != nil:
		return assets.Say("shows.ladder.entered", s.until(standing.Entry.HeldS))
	case s.circuit.Open(held):
		return assets.Say("shows.ladder.next", s.untilNext(held))
	default:
		return assets.Say("shows.ladder.locked")
	}
}

func (s *Shows) until(timeS float64) string { return wording.Duration(timeS - s.State.Clock.Seconds) }

func (s *Shows) untilNext(held *show.Show) string {
	return s.until(held.HeldS(held.NextSitting(s.State.Clock.Seconds)))
}

// classWords is such as "Kohaku, 75 to 89 cm".
func (s *Shows) classWords(class string, bracket show.Bracket) string {
	return assets.Say("shows.class_and_size", s.ladder.ClassCalled(class), bracket.String())
}

func (s *Shows) classOf(face *c.Face) string {
	class, bonus := c.ClassOf(s.ladder, face)
	words := s.classWords(class, s.ladder.BracketOf(show.Centimetres(face.SizeM)))
	if bonus > 0 {
		return assets.Say("shows.page.with_bonus", words, strconv.Itoa(bonus))
	}
	return words
}
