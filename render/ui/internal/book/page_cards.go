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
	"nishiki/render/ui/internal/kinds"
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

// drawOnward draws the button that turns the page, and reports whether it was pressed.
func drawOnward(k *widget.Kit, head *widget.Rect, label, tip string) bool {
	return drawMainButton(
		k,
		head,
		widget.Button{ID: "book.next", Icon: widget.Forward, Label: label, Tip: tip, Action: input.Confirm, On: true},
	)
}

// drawShowButton reports whether the player wants to show the chosen card, which may be nil.
func (p *challengePage) drawShowButton(b *Book, head *widget.Rect, entrant *c.Face) bool {
	if entrant == nil {
		return false
	}
	show := widget.Button{
		ID: "book.present", Icon: widget.Book, Label: assets.Say("book.present"),
		Tip: assets.Say("book.present_tip"), Action: input.Confirm, On: true, Quiet: true,
	}
	if b.stock.Swimmer(p.chosen.ID) != nil {
		show.Label = assets.Say("book.present_swimmer")
		show.Tip = assets.Say("book.present_swimmer_tip")
	}
	if lacks := p.asked.Lacks(p.see(entrant)); len(lacks) > 0 {
		show.Refuse(lacks[0])
	}
	return drawMainButton(b.Kit, head, show)
}

func (p *challengePage) drawEntrants(b *Book, head, r widget.Rect) {
	k := b.Kit
	fits := len(p.nearest) > 0 && p.asked.Fits(p.see(p.nearest[0].Face))
	if !fits && !p.asked.ForPlant() {
		row := k.Row(head, widget.GapSmall)
		b.DrawWayTo(&row, input.OpenRoster, "roster.title")
		head = row.Rect
	}
	if len(p.nearest) == 0 {
		advice := assets.Say("book.no_cards")
		if p.asked.ForPlant() {
			advice = assets.Say("plants.no_cards")
		}
		shell.DrawEmptiness(k, r, widget.Card, 40, advice)
		return
	}
	heading := assets.Say("book.none_fit")
	if fits && b.stock.Swimmer(p.nearest[0].ID) != nil {
		heading = assets.Say("book.swimmer_fits")
	} else if fits {
		heading = assets.Say("book.some_fit")
	}
	k.Middle(head, func(column *widget.Column) { column.Line(heading, k.Subheading()) })
	caption := func(n int, column *widget.Column) {
		face := p.nearest[n].Face
		column.Line(pointsOf(face), k.Tag().Centred())
		if lacks := len(p.asked.Lacks(p.see(face))); lacks > 0 {
			column.Line(assets.Count("book.lacks", lacks), k.Small().Centred())
		} else {
			column.Line(assets.Say("book.fits"), k.Small().In(k.Ink).Strong().Centred())
		}
	}
	drawCardRow(k, r, len(p.nearest), caption, func(n int, place widget.Rect) { p.drawEntrant(b, &p.nearest[n], place) })
}

// pointsOf words an adult's points, or a fry's promise. A plant has its descent instead.
func pointsOf(face *c.Face) string {
	if face.Kind == c.PlantCard {
		return kinds.Descent(face.Plant)
	}
	if face.Promise.Exact() {
		return assets.Count("book.points", int(face.Promise.Low))
	}
	return assets.Say("book.promise", face.Promise.String())
}

func (p *challengePage) drawEntrant(b *Book, e *ledger.Entry, place widget.Rect) {
	if b.DrawEntrant(place, e.ID, e.Face, e.Favourite, e.ID == p.chosen.ID) {
		p.chosen.Pick(e.ID)
	}
}

func (p *challengePage) drawFeat(b *Book, head, r widget.Rect, feat c.Feat) {
	k, life := b.Kit, b.State.Breeding
	k.Icon(widget.SolidStar, head.CutLeft(26).Middle().Sub(mgl32.Vec2{3, 1}), 20, k.Seal)
	words := k.Row(head, 0)
	words.Fill(assets.Say("book.complete", feat.Koi.Called()), k.Heading().Sized(17))
	faces, _ := p.trophy.Get(b.Context, "trophy", func() (faces []*c.Face) {
		for _, thing := range append([]c.Thing{feat.Koi}, feat.Gifts...) {
			faces = append(faces, grow.Face(thing, life))
		}
		return faces
	})
	caption := func(n int, column *widget.Column) {
		switch {
		case n == 0 && feat.Koi.Kind == c.PlantCard:
			column.Line(assets.Say("plants.kept"), k.Small().Centred())
		case n == 0:
			column.Line(assets.Say("book.kept"), k.Small().Centred())
		default:
			column.Line(assets.Say("book.gift"), k.Small().Centred())
		}
		if kinds.Of(faces[n].Kind).Koi {
			column.Line(pointsOf(faces[n]), k.Tag().Centred())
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
