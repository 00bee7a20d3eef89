package book

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
)

// drawMainButton draws a button at the right of a row, and cuts off the room that it takes.
func drawMainButton(k *widget.Kit, row *widget.Rect, button widget.Button) bool {
	const leastWidth = 170
	place := row.CutRight(max(leastWidth, k.ButtonWidth(button, row.H)))
	row.CutRight(widget.GapSmall)
	return k.Button(place, button)
}

// drawCardRow lays out a row of cards over their captions. The cards get the height that the longest caption leaves.
func drawCardRow(k *widget.Kit, r widget.Rect, count int, caption func(n int, column *widget.Column), draw func(n int, place widget.Rect)) {
	k.Footer(&r, func(column *widget.Column) {
		column.Split(mostEntrants, widget.Gap, func(n int, part *widget.Column) {
			if n < count {
				caption(n, part)
			}
		})
	})
	for n := range count {
		cell := r.Part(n, mostEntrants, widget.Gap)
		height := min(cell.H-widget.Gap, cell.W/card.Aspect)
		draw(n, cell.Centred(height*card.Aspect, height))
	}
}

func (p *challengePage) drawEntrants(b *Book, r widget.Rect, entrant *c.Face) {
	k := b.Kit
	if entrant == nil {
		shell.DrawEmptiness(k, r, widget.Card, 40, assets.Say("book.no_cards"))
		return
	}
	head := r.CutTop(38).Inset(0, 2)
	heading := assets.Say("book.none_fit")
	show := widget.Button{
		ID: "book.present", Icon: widget.Book, Label: assets.Say("book.present"),
		Tip: assets.Say("book.present_tip"), Action: input.Confirm, On: true, Quiet: true,
	}
	if lacks := p.asked.Lacks(entrant.Entrant()); len(lacks) > 0 {
		show.Refuse(lacks[0])
	}
	if drawMainButton(k, &head, show) {
		b.Send(c.Present{Challenge: p.asked.Name, Card: p.chosen})
	}
	if p.fitting > 0 {
		heading = assets.Say("book.some_fit")
	}
	k.Middle(head, func(column *widget.Column) { column.Line(heading, k.Subheading()) })
	var lacking [mostEntrants]string
	for n, e := range p.nearest {
		if lacks := len(p.asked.Lacks(e.Face.Entrant())); lacks > 0 {
			lacking[n] = assets.Count("book.lacks", lacks)
		}
	}
	caption := func(n int, column *widget.Column) {
		if lacking[n] != "" {
			column.Line(lacking[n], k.Small().Centred())
		} else {
			column.Line(assets.Say("book.fits"), k.Tag().Strong().Centred())
		}
	}
	drawCardRow(k, r, len(p.nearest), caption, func(n int, place widget.Rect) { p.drawEntrant(b, &p.nearest[n], place) })
}

func (p *challengePage) drawEntrant(b *Book, e *ledger.Entry, place widget.Rect) {
	k := b.Kit
	if k.Pressed(fmt.Sprint("entrant ", e.ID), e.Face.Called(), place) {
		p.chosen = e.ID
		b.Sound("click")
	}
	if e.ID == p.chosen {
		k.Box(place.Inset(-3, -3), 9, k.PaleGold, 1)
		k.Outline(place.Inset(-3, -3), 9, 2, k.Ink, 1)
	}
	b.Painter.Draw(e.Face, card.Pose{Middle: place.Middle(), Height: place.H, Live: e.ID == p.chosen, Favourite: e.Favourite})
}

func (p *challengePage) drawFeat(b *Book, r widget.Rect, feat c.Feat) {
	k, life := b.Kit, b.State.Breeding
	head := r.CutTop(38).Inset(0, 2)
	if next := b.next(); next != nil {
		onward := widget.Button{
			ID: "book.next", Icon: widget.Forward, Label: assets.Say("book.next"), Tip: next.Title, Action: input.Confirm, On: true,
		}
		if drawMainButton(k, &head, onward) {
			defer b.turnTo(next)
		}
	}
	k.Icon(widget.SolidStar, head.CutLeft(26).Middle().Sub(mgl32.Vec2{3, 1}), 20, k.Seal)
	words := k.Row(head, 0)
	words.Fill(assets.Say("book.complete", feat.Koi.Name), k.Heading().Sized(17))
	faces, _ := p.trophy.Get(b.Context, "trophy", func() (faces []*c.Face) {
		for _, thing := range append([]c.Thing{feat.Koi}, feat.Gifts...) {
			faces = append(faces, grow.Face(thing, life))
		}
		return faces
	})
	caption := func(n int, column *widget.Column) {
		if n == 0 {
			column.Line(assets.Say("book.kept"), k.Small().Centred())
		} else {
			column.Line(assets.Say("book.gift"), k.Small().Centred())
		}
	}
	drawCardRow(k, r, min(len(faces), mostEntrants), caption, func(n int, place widget.Rect) {
		turned := float32(1)
		if n > 0 { // a gift turns over as it comes
			turned = k.Fade(fmt.Sprint("gift ", faces[n].Print), true)
		}
		b.Painter.Draw(faces[n], card.Pose{Middle: place.Middle(), Height: place.H, Tilt: mgl32.Vec2{3 * (1 - turned)}})
	})
}
