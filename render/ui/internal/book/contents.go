package book

import (
	"strconv"

	"nishiki/assets"
	"nishiki/internal/game/challenge"
	"nishiki/render/internal/widget"
)

const contentsLineHeight, contentsIconRoom = 29, 30

// contentsWidth is that of the longest title, within limits.
func (b *Book) contentsWidth() float32 {
	const least, most = 224, 300
	k := b.Kit
	width := float32(least)
	for _, line := range b.lines {
		if line.asked != nil {
			width = max(width, contentsIconRoom+k.Width(line.asked.Says.Title.String(), k.Body())+widget.ScrollBarWidth)
		}
	}
	return min(width, most)
}

func (b *Book) drawContents(r widget.Rect, all []*challenge.Challenge) {
	k := b.Kit
	done := 0
	for _, asked := range all {
		if b.State.Progress.Feat(asked.Name) != nil {
			done++
		}
	}
	progress := assets.Say("book.progress", strconv.Itoa(done), strconv.Itoa(len(all)))
	k.Footer(&r, func(column *widget.Column) {
		column.CutRight(widget.ScrollBarWidth)
		column.Space(widget.GapTight)
		column.Text(progress, k.Small())
		k.Meter(column.CutTop(widget.Gap+1).Inset(0, widget.GapHair).Moved(0, 1), float32(done)/float32(max(len(all), 1)))
	})
	k.List("book.contents", r, &b.scroll, len(b.lines), contentsLineHeight, func(n int, row widget.Rect) {
		if line := b.lines[n]; line.asked != nil {
			b.drawChallengeLine(row, line.asked)
		} else {
			drawChapterLine(k, row, line.chapter)
		}
	})
}

func drawChapterLine(k *widget.Kit, r widget.Rect, chapter *challenge.Chapter) {
	k.Text(r.Inset(widget.GapTight, 0).Moved(0, widget.GapHair), chapter.Says.Title.String(), k.Subheading())
	if k.Hot(r) {
		k.Tip(r, chapter.Says.About.String())
	}
}

func (b *Book) drawChallengeLine(r widget.Rect, asked *challenge.Challenge) {
	k, progress := b.Kit, &b.State.Progress
	id := "challenge " + asked.Name
	if k.Pressed(id, asked.Says.Title.String(), r) {
		b.page = challengePage{asked: asked}
		b.Sound("click")
	}
	icon := widget.Lock
	iconColor, ink := k.FaintInk, k.FaintInk
	switch {
	case asked == b.answerable:
		icon = widget.SolidStar
		iconColor, ink = k.Seal, k.Ink
	case progress.Open(asked):
		icon = widget.Diamond
		iconColor, ink = k.Gold, k.Ink
	case progress.Feat(asked.Name) != nil:
		icon = widget.Tick
		iconColor = k.Gold
	}
	on := k.Lit(id, b.page.asked == asked)
	k.Box(r.Inset(0, 1), widget.RowCorner, k.Ink, on)
	k.Highlight(id, r.Inset(0, 1), widget.RowCorner, k.Hot(r))
	k.Icon(icon, r.CutLeft(contentsIconRoom).Middle(), 15, iconColor.Mix(k.PaleGold, on))
	k.TextOrTip(r, asked.Says.Title.String(), k.Body().In(ink.Mix(k.Paper, on)))
}
