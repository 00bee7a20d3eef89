package book

import (
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/variety"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// requests is the tab of what visitors have asked for.
type requests struct {
	board c.RequestBoard
	open  []*request
	last  *request // that was met, or nil
	// unseen is true from when the first requests come until the player looks at them.
	unseen bool

	worded  requestsMark // for which open and last were made
	checked int          // the version of the stock for which each request's fits was worked out
	shown   *request
	page    challengePage
}

// request is one that has been put into words.
type request struct {
	challenge.Request
	asked *challenge.Challenge
	fits  bool // a swimming koi or one of the newest cards does
}

// requestsMark changes whenever the requests or their words do.
type requestsMark struct {
	book                  *challenge.Book
	posted, met, declined int
}

func (q *requests) read(b *Book, scene *snapshot.Scene) {
	q.board = c.RequestBoard{}
	if board := ecs.Peek(c.RequestBoards, scene.World, c.Garden); board != nil {
		q.board = *board
	}
	if now := (requestsMark{b.challenges, q.board.Posted, q.board.Last.Number, q.board.Declined.Number}); now != q.worded {
		q.takeUp(now)
	}
	if q.checked != b.stock.Version() {
		q.checked = b.stock.Version()
		for _, r := range q.open {
			r.fits = b.anyFits(r.asked, q.board.Entrant)
		}
	}
}

// takeUp words the requests again. The page stays with its request, or else turns to the one that has taken its place.
func (q *requests) takeUp(now requestsMark) {
	word := func(r challenge.Request) *request {
		if asked := now.book.Ask(r); asked != nil {
			return &request{Request: r, asked: asked}
		}
		return nil
	}
	q.unseen = q.unseen || q.worded.book != nil && q.worded.posted == 0 && now.posted == int(challenge.EffortCount)
	q.worded, q.checked = now, -1
	q.open, q.last = nil, word(q.board.Last)
	for _, r := range q.board.Open {
		if worded := word(r); worded != nil {
			q.open = append(q.open, worded)
		}
	}
	before := q.shown
	q.shown = nil
	if before != nil && q.last != nil && q.last.Number == before.Number {
		q.turnTo(q.last)
	} else if before != nil {
		q.turnTo(q.ofEffort(before.Effort))
	}
}

// ofEffort is the open request of some effort, or nil.
func (q *requests) ofEffort(effort challenge.Effort) *request {
	return q.first(func(r *request) bool { return r.Effort == effort })
}

// answerable is an open request that the player can meet, or nil.
func (q *requests) answerable() *request { return q.first(func(r *request) bool { return r.fits }) }

func (q *requests) first(is func(*request) bool) *request {
	if at := slices.IndexFunc(q.open, is); at >= 0 {
		return q.open[at]
	}
	return nil
}

func (q *requests) turnTo(r *request) {
	if r != nil && r != q.shown {
		q.shown = r
		q.page = challengePage{asked: r.asked, board: &q.board}
	}
}

func (q *requests) draw(b *Book, r widget.Rect) {
	q.unseen = false
	if len(q.open) == 0 {
		shell.DrawEmptiness(b.Kit, r, widget.Lock, 48, q.whyNone(b))
		return
	}
	if q.shown == nil {
		q.turnTo(q.open[0])
	}
	q.drawList(b, r.CutLeft(b.contentsWidth()))
	r.CutLeft(widget.GapLarge)
	if q.shown == q.last {
		q.drawMet(b, r)
	} else {
		q.drawOpen(b, r)
	}
}

func (q *requests) whyNone(b *Book) string {
	from, some := b.challenges.RequestsFrom()
	if left := from - q.board.Standing(&b.State.Progress); some && left > 0 {
		return assets.Count("book.requests_later", left)
	}
	return assets.Say("book.requests_none")
}

func (q *requests) drawOpen(b *Book, r widget.Rect) {
	p := &q.page
	entrant := p.choose(b, b.takesSwimmers(), p.miss)
	foot := p.drawTop(b, r, entrant, false)
	head := cutHead(&foot)
	if p.drawShowButton(b, &head, entrant) {
		b.Send(c.MeetRequest{Number: q.shown.Number, Card: p.chosen.ID})
	}
	p.drawEntrants(b, head, foot)
}

func (q *requests) drawMet(b *Book, r widget.Rect) {
	foot := q.page.drawTop(b, r, nil, true)
	head := cutHead(&foot)
	if next := q.ofEffort(
		q.last.Effort,
	); next != nil &&
		drawOnward(b.Kit, &head, assets.Say("book.request_next"), next.asked.Says.Title.String()) {
		defer q.turnTo(next)
	}
	q.page.drawFeat(b, head, foot, q.board.LastFeat)
}

func (q *requests) drawList(b *Book, r widget.Rect) {
	const lineHeight = 52
	k := b.Kit
	r.CutRight(widget.ScrollBarWidth)
	column := k.Column(r)
	for _, open := range q.open {
		q.drawLine(b, column.CutTop(lineHeight), open)
	}
	if q.last != nil {
		column.Rule(widget.GapLarge)
		q.drawLine(b, column.CutTop(lineHeight), q.last)
	}
	k.Footer(&r, func(column *widget.Column) {
		q.drawDecline(b, column)
		column.Space(widget.GapLarge)
		column.Text(assets.Count("book.requests_met", len(q.board.Shown)), k.Small().In(k.Ink))
		column.Text(assets.Say("book.requests_about"), k.Small())
	})
}

func (q *requests) drawDecline(b *Book, column *widget.Column) {
	if declined := b.challenges.Ask(q.board.Declined); declined != nil {
		restore := widget.Button{
			ID:    "book.restore",
			Icon:  widget.Undo,
			Label: assets.Say("book.restore"),
			Tip:   assets.Say("book.restore_tip", declined.Says.Title.String()),
			Plain: true,
		}
		if column.Buttons(widget.ButtonHeight, widget.Gap, restore) == 0 {
			b.Send(c.RestoreRequest{Number: q.board.Declined.Number})
			q.turnTo(q.ofEffort(q.board.Declined.Effort))
		}
		column.Space(widget.GapSmall)
	}
	decline := widget.Button{ID: "book.decline", Icon: widget.Close, Label: assets.Say("book.decline"), Tip: assets.Say("book.decline_tip")}
	if q.shown == q.last {
		decline.Refuse(assets.Say("book.complete", q.board.LastFeat.Koi.Name))
	}
	if column.Buttons(widget.ButtonHeight, widget.Gap, decline) == 0 {
		b.Send(c.DeclineRequest{Number: q.shown.Number})
	}
}

func (q *requests) drawLine(b *Book, r widget.Rect, line *request) {
	k := b.Kit
	id := fmt.Sprint("request ", line.Effort)
	icon, iconColor := widget.Diamond, k.Gold
	about := assets.Say("book.request_line", line.Effort.Name(), variety.Called(line.Variety))
	if line == q.last {
		id, icon, about = "request met", widget.Tick, assets.Say("book.request_last")
	} else if line.fits {
		icon, iconColor = widget.SolidStar, k.Seal
	}
	if k.Pressed(id, line.asked.Says.Title.String(), r) {
		q.turnTo(line)
		b.Sound("click")
	}
	on := k.Lit(id, q.shown == line)
	k.Box(r.Inset(0, 1), widget.RowCorner, k.Ink, on)
	k.Highlight(id, r.Inset(0, 1), widget.RowCorner, k.Hot(r))
	k.Icon(icon, r.CutLeft(contentsIconRoom).Middle(), 15, iconColor.Mix(k.PaleGold, on))
	r = r.Inset(0, widget.GapSmall)
	r.CutRight(widget.GapTight)
	const smallest = 0.75
	title := line.asked.Says.Title.String()
	k.TextOrTip(r.CutTop(r.H/2+1), title, k.Shrunk(title, r.W-widget.GapSmall, smallest, k.Body().In(k.Ink.Mix(k.Paper, on))))
	k.TextOrTip(r, about, k.Shrunk(about, r.W-widget.GapSmall, smallest, k.Small().In(k.FaintInk.Mix(k.PaleGold, on))))
}
