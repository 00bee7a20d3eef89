package ui

import (
	"slices"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
)

// book is the sheet of the challenges and the album.
type book struct {
	*challenge.Book
	// answerable is an open challenge that one of the newest cards fits, or nil.
	answerable *challenge.Challenge
	checked    [2]int // the ledger's version and the number of feats, for answerable

	album   album
	inAlbum bool
	page    challengePage
	lines   []bookLine
	scroll  widget.Scroll
}

// bookLine is a chapter's heading in the contents, or else a challenge.
type bookLine struct {
	chapter *challenge.Chapter
	asked   *challenge.Challenge
}

func (b *book) read(i *Interface, scene *snapshot.Scene) {
	if now := c.BookOf(scene.World); now != b.Book {
		b.Book, b.lines, b.checked = now, nil, [2]int{-1}
		for n := range b.Chapters {
			b.lines = append(b.lines, bookLine{chapter: &b.Chapters[n]})
			for _, asked := range b.Chapters[n].Challenges {
				b.lines = append(b.lines, bookLine{&b.Chapters[n], asked})
			}
		}
		if b.page.asked != nil {
			b.page = challengePage{asked: b.Find(b.page.asked.Name)}
		}
	}
	b.album.read(scene)
	if now := [2]int{i.deck.Version, len(i.almanac.progress.Feats)}; now != b.checked {
		b.checked, b.answerable = now, b.firstOpen(i, func(asked *challenge.Challenge) bool {
			const newest = 2000 // a page looks at all of them
			for _, e := range i.deck.Newest(newest) {
				if e.Folder != c.Bin && e.Face.Kind == c.KoiCard && asked.Fits(e.Face.Entrant()) {
					return true
				}
			}
			return false
		})
	}
}

func (b *book) firstOpen(i *Interface, also func(*challenge.Challenge) bool) *challenge.Challenge {
	for _, line := range b.lines {
		if line.asked != nil && i.almanac.progress.Open(line.asked) && also(line.asked) {
			return line.asked
		}
	}
	return nil
}

// next is the challenge to turn to, or nil once all are complete.
func (b *book) next(i *Interface) *challenge.Challenge {
	if b.answerable != nil {
		return b.answerable
	}
	return b.firstOpen(i, func(*challenge.Challenge) bool { return true })
}

func (b *book) toggle(i *Interface) {
	if i.sheets.toggle(i, b); i.sheets.open == b && (b.answerable != nil || b.page.asked == nil || !i.almanac.progress.Open(b.page.asked)) {
		b.turnTo(b.next(i))
	}
}

func (b *book) turnTo(asked *challenge.Challenge) {
	if asked != nil {
		b.page, b.inAlbum = challengePage{asked: asked}, false
		b.scroll.Show(slices.IndexFunc(b.lines, func(line bookLine) bool { return line.asked == asked }), 12)
	}
}

func (*book) frame() (title string, w, h float32) { return assets.Say("book.title"), 1000, 560 }

func (b *book) draw(i *Interface, r widget.Rect) {
	k := i.kit
	tabs := widget.Rect{X: r.Right() - 300, Y: r.Y - 44, W: 260, H: 32}
	k.Box(tabs, widget.Round, k.PaperShade, 1)
	for n, name := range [...]string{"book.title", "book.album"} {
		if k.Button(tabs.Column(n, 2, 0), widget.Button{ID: "book", Label: assets.Say(name), On: b.inAlbum == (n == 1), Plain: true}) {
			b.inAlbum = n == 1
		}
	}
	if b.inAlbum {
		b.album.draw(i, r)
		return
	}
	contents := r.CutLeft(224)
	r.CutLeft(12)
	all := b.All()
	done := len(slices.DeleteFunc(slices.Clone(all), func(asked *challenge.Challenge) bool { return i.almanac.progress.Feat(asked.Name) == nil }))
	foot := contents.CutBottom(30)
	foot.CutRight(widget.ScrollBarWidth)
	k.Text(foot.CutTop(24), assets.Say("book.progress", strconv.Itoa(done), strconv.Itoa(len(all))), k.Small())
	k.Meter(foot.CutTop(5), float32(done)/float32(max(len(all), 1)))
	k.List(contents, &b.scroll, len(b.lines), 29, func(n int, row widget.Rect) { b.drawLine(i, row, b.lines[n]) })
	if b.page.asked == nil && len(all) > 0 {
		b.page.asked = all[0]
	}
	if b.page.asked != nil {
		b.page.draw(i, r)
	}
}

func (b *book) drawLine(i *Interface, r widget.Rect, line bookLine) {
	k, progress := i.kit, &i.almanac.progress
	if line.asked == nil {
		if k.Text(r.Inset(4, 0).Moved(0, 2), line.chapter.Title, subheading(k)); k.Hot(r) {
			k.Tip(r, line.chapter.About, "")
		}
		return
	}
	id := "challenge " + line.asked.Name
	if k.Name(line.asked.Title, r); k.Clicked(id, r) {
		b.page = challengePage{asked: line.asked}
		i.sound("click")
	}
	on, icon, mark, ink := k.Fade("on "+id, b.page.asked == line.asked), widget.Lock, k.FaintInk, k.FaintInk
	switch {
	case line.asked == b.answerable:
		icon, mark, ink = widget.SolidStar, k.Seal, k.Ink
	case progress.Open(line.asked):
		icon, mark, ink = widget.Diamond, k.Gold, k.Ink
	case progress.Feat(line.asked.Name) != nil:
		icon, mark = widget.Tick, k.Gold
	}
	k.Box(r.Inset(0, 1), 8, k.Ink, on)
	k.Box(r.Inset(0, 1), 8, k.Gold, 0.24*k.Fade(id, k.Hot(r)))
	k.Icon(icon, r.CutLeft(30).Middle(), 15, mark.Mix(k.PaleGold, on))
	k.Text(r, line.asked.Title, k.Body().In(ink.Mix(k.Paper, on)))
}
