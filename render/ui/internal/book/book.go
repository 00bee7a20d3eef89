// Package book has what leads the player on: the book with its challenges, requests, theme of the week and album, and
// the guide of the first steps.
package book

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// Book is the sheet of the challenges, the requests, the theme of the week and the album.
type Book struct {
	*shell.Context
	challenges *challenge.Book
	stock      *ledger.Stock
	// answerable is an open challenge that a swimming koi or one of the newest cards fits, or nil.
	answerable *challenge.Challenge
	checked    progressMark // for which answerable was worked out
	// askers has what Asking has found since checked last changed.
	askers map[c.ID]*challenge.Challenge

	tab      tab
	album    album
	requests requests
	week     weekPage
	page     challengePage
	lines    []contentsLine
	scroll   widget.Scroll
}

// tab is one of the book's parts.
type tab int

const (
	challengesTab tab = iota
	requestsTab
	weekTab
	albumTab
)

// progressMark changes whenever the stock or the completed challenges do.
type progressMark struct{ stockVersion, feats int }

// contentsLine is a chapter's heading in the contents, or else a challenge.
type contentsLine struct {
	chapter *challenge.Chapter
	asked   *challenge.Challenge
}

// New makes the book, which judges a stock.
func New(ctx *shell.Context, stock *ledger.Stock) *Book {
	return &Book{Context: ctx, stock: stock, askers: map[c.ID]*challenge.Challenge{}}
}

// Screen is the book's sheet. Its button lights up while a koi or a card fits a challenge or a request.
func (b *Book) Screen() shell.Screen {
	light := func(button *widget.Button) { button.On = b.answerable != nil || b.requests.answerable() != nil }
	return shell.Screen{
		Control: shell.Control{Action: input.OpenBook, Icon: widget.Book, Label: "book.title", Tip: "book.tip", Style: light},
		Sheet:   b,
	}
}

// Layer keeps the book up to date while it is closed too. It belongs under the layer that reads the cards.
func (b *Book) Layer() shell.Layer { return shell.Layer{Read: b.read} }

func (b *Book) read(scene *snapshot.Scene) {
	if now := c.BookOf(scene.World); now != b.challenges {
		b.takeUp(now)
	}
	b.album.read(scene)
	b.requests.read(b, scene)
	now := progressMark{b.stock.Version(), len(b.State.Progress.Feats)}
	if now != b.checked {
		b.checked = now
		clear(b.askers)
		b.answerable = b.firstOpen(func(asked *challenge.Challenge) bool { return b.anyFits(asked, (*c.Face).Entrant) })
	}
}

// takeUp lists the contents of challenges that have been loaded, or loaded again.
func (b *Book) takeUp(challenges *challenge.Book) {
	b.challenges = challenges
	b.checked = progressMark{stockVersion: -1}
	b.lines = nil
	for n := range challenges.Chapters {
		chapter := &challenges.Chapters[n]
		b.lines = append(b.lines, contentsLine{chapter: chapter})
		for _, asked := range chapter.Challenges {
			b.lines = append(b.lines, contentsLine{chapter, asked})
		}
	}
	if b.page.asked != nil {
		b.page = challengePage{asked: challenges.Find(b.page.asked.Name)}
	}
}

func (b *Book) anyFits(asked *challenge.Challenge, see func(*c.Face) challenge.Koi) bool {
	const newest = 2000 // a challenge's page looks at all the cards
	fits := func(e ledger.Entry) bool {
		return e.Folder != c.Bin && e.Face.Enters(asked) && asked.Fits(see(e.Face))
	}
	return slices.ContainsFunc(b.stock.Cards.Newest(newest), fits) || b.takesSwimmers() && slices.ContainsFunc(b.stock.Swimming(), fits)
}

// takesSwimmers is false until the first challenge is complete, because that one teaches the player to make a card.
func (b *Book) takesSwimmers() bool { return !b.noneComplete() }

// Asking is an open challenge or request that a swimming koi fits, or nil.
func (b *Book) Asking(koi c.ID) *challenge.Challenge {
	swimmer := b.stock.Swimmer(koi)
	if swimmer == nil || !b.takesSwimmers() {
		return nil
	}
	if asked, known := b.askers[koi]; known {
		return asked
	}
	face := swimmer.Face
	asked := b.firstOpen(func(asked *challenge.Challenge) bool { return face.Enters(asked) && asked.Fits(face.Entrant()) })
	met := b.requests.first(func(r *request) bool { return r.asked.Fits(b.requests.board.Entrant(face)) })
	if asked == nil && met != nil {
		asked = met.asked
	}
	b.askers[koi] = asked
	return asked
}

func (b *Book) firstOpen(also func(*challenge.Challenge) bool) *challenge.Challenge {
	for _, line := range b.lines {
		if line.asked != nil && b.State.Progress.Open(line.asked) && also(line.asked) {
			return line.asked
		}
	}
	return nil
}

func (b *Book) noneComplete() bool { return len(b.State.Progress.Feats) == 0 }

// lacksFirstCard reports whether the player has yet to make a card that meets their first challenge.
func (b *Book) lacksFirstCard() bool { return b.noneComplete() && b.answerable == nil }

// next is the challenge to turn to, or nil once all are complete.
func (b *Book) next() *challenge.Challenge {
	if b.answerable != nil {
		return b.answerable
	}
	return b.firstOpen(func(*challenge.Challenge) bool { return true })
}

// Opened turns to what a card fits, or to the first requests when they have just come. Otherwise the book stays where it
// lay open, unless that challenge is done. Until one is complete, it always opens at the challenges.
func (b *Book) Opened(*shell.Context) {
	if b.answerable != nil || b.page.asked == nil || !b.State.Progress.Open(b.page.asked) {
		b.turnTo(b.next())
	}
	switch fitting := b.requests.answerable(); {
	case b.answerable != nil:
		b.tab = challengesTab
	case fitting != nil:
		b.tab = requestsTab
		b.requests.turnTo(fitting)
	case b.requests.unseen:
		b.tab = requestsTab
	case b.noneComplete():
		b.tab = challengesTab
	case b.album.visitors.unseen:
		b.TurnToVisitors()
	}
}

// TurnToVisitors shows the album's pages of visitors.
func (b *Book) TurnToVisitors() {
	b.tab = albumTab
	b.album.visitors.open = true
}

// OpenAt opens the book at a challenge, over the sheet that shows.
func (b *Book) OpenAt(challenge string) {
	b.Sheets.Push(b)
	b.tab = challengesTab
	b.turnTo(b.challenges.Find(challenge))
}

func (b *Book) turnTo(asked *challenge.Challenge) {
	const linesInView = 12
	if asked != nil {
		b.page = challengePage{asked: asked}
		b.scroll.Show(slices.IndexFunc(b.lines, func(line contentsLine) bool { return line.asked == asked }), linesInView)
	}
}

// Title implements shell.Sheet.
func (*Book) Title() string { return assets.Say("book.title") }

// Size implements shell.Sheet.
func (*Book) Size(*shell.Context) (w, h float32) { return 1000, 560 }

// DrawHeader chooses between the book's parts.
func (b *Book) DrawHeader(ctx *shell.Context, r widget.Rect) {
	const leastTabWidth = 112
	k := ctx.Kit
	tabs := []widget.Button{
		challengesTab: {ID: "book.challenges", Label: assets.Say("book.title")},
		requestsTab:   {ID: "book.requests", Label: assets.Say("book.requests")},
		weekTab:       {ID: "book.week", Label: assets.Say("week.tab")},
		albumTab:      {ID: "book.album", Label: assets.Say("book.album")},
	}
	widest := float32(leastTabWidth)
	for n := range tabs {
		tabs[n].On = tab(n) == b.tab
		tabs[n].Plain = true
		widest = max(widest, k.ButtonWidth(tabs[n], r.H))
	}
	r.CutRight(widget.Gap)
	place := r.CutRight(min(float32(len(tabs))*widest, r.W))
	if pressed := k.Column(place).Tabs(r.H, tabs...); pressed >= 0 {
		b.tab = tab(pressed)
	}
}

// Draw implements shell.Sheet.
func (b *Book) Draw(ctx *shell.Context, r widget.Rect) {
	b.stock.Watch()
	switch b.tab {
	case challengesTab:
		b.drawChallenges(r)
	case requestsTab:
		b.requests.draw(b, r)
	case weekTab:
		b.week.draw(b, r)
	case albumTab:
		b.album.draw(ctx, r)
	}
}

func (b *Book) drawChallenges(r widget.Rect) {
	all := b.challenges.All()
	b.drawContents(r.CutLeft(b.contentsWidth()), all)
	r.CutLeft(widget.GapLarge)
	if b.page.asked == nil && len(all) > 0 {
		b.page.asked = all[0]
	}
	if b.page.asked != nil {
		b.page.draw(b, r)
	}
}
