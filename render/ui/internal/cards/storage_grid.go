package cards

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/listing"
)

// gridHeights are the sizes of cards in storage.
var gridHeights = [listing.Sizes]float32{92, 142, 200, 290}

const gridGap, gridCaption = 12, 14

// cardGrid is the cards of storage in rows. Only the rows that show cost anything.
type cardGrid struct{ columns int }

// keepPlace keeps the same cards in view when the number of columns changes.
func (g *cardGrid) keepPlace(scroll *widget.Scroll, columns int) {
	if g.columns > 0 && g.columns != columns {
		scroll.Scaled(float64(g.columns) / float64(columns))
	}
	g.columns = columns
}

func (g *cardGrid) draw(d *Deck, r widget.Rect, cards []*ledger.Entry) {
	k, list := d.Kit, d.storage.List
	r = r.Inset(0, 1)
	r.CutLeft(gridGap / 2)
	height := min(gridHeights[list.Size], r.H-2*gridGap-gridCaption)
	columns := max(scalar.Floor((r.W-widget.ScrollBarWidth)/(height*card.Aspect+gridGap)), 1)
	g.keepPlace(&list.Scroll, columns)
	rowHeight := height + gridGap + gridCaption
	list.Listen(r, columns, r.H/rowHeight)
	// The card under the cursor comes last, as it grows over its neighbours.
	held, heldIn := -1, widget.Rect{}
	k.List("storage.grid", r, &list.Scroll, (len(cards)+columns-1)/columns, rowHeight, func(row int, line widget.Rect) {
		for n := row * columns; n < min((row+1)*columns, len(cards)); n++ {
			cell := line.Part(n%columns, columns, 0)
			g.drawCaption(d, cards[n], cell.CutBottom(gridCaption).Inset(2, 0).Moved(0, 3))
			place := widget.Around(cell.Middle().Add(mgl32.Vec2{0, gridGap / 2}), height*card.Aspect, height)
			k.Name(cards[n].Face.Called(), place)
			list.MarkFocus(n, place.Inset(-6, -7))
			if k.Hot(place.Inset(-4, -4)) {
				held, heldIn = n, place
			} else {
				g.drawCard(d, cards[n], place, false)
			}
		}
	})
	if held >= 0 {
		k.Clipped(r, func() { g.drawHeld(d, cards, held, heldIn) })
		return
	}
	r.CutRight(widget.ScrollBarWidth)
	if k.Clicked("no card", r) && !k.In.Ctrl() && !k.In.Shift() {
		d.ChooseNone()
	}
}

func (g *cardGrid) drawHeld(d *Deck, cards []*ledger.Entry, n int, place widget.Rect) {
	k, e := d.Kit, cards[n]
	pose := g.drawCard(d, e, place, true)
	if e.ID != d.drag.lastPointed {
		d.Sound("card_hover")
	}
	onTick := k.Cursor().Sub(tickPlace(pose)).Len() < 18
	if d.drag.point(d, e, pose) {
		d.storage.Click(n, onTick)
	}
}

func (g *cardGrid) drawCard(d *Deck, e *ledger.Entry, place widget.Rect, held bool) card.Pose {
	k := d.Kit
	lift := k.Fade(fmt.Sprint("stored ", e.ID), held)
	pose := card.Pose{Middle: place.Middle(), Height: place.H + 12*lift, Lift: 0.6 * lift, Live: held, Favourite: e.Favourite}
	if held {
		pose.Tilt = d.tuning.tiltToward(k.Cursor(), pose).Mul(lift)
	}
	if d.drag.holds(e) {
		pose.Fade = 0.7
	}
	if e.Chosen {
		k.Box(cardRect(pose).Inset(-4, -4), 10, k.PaleGold, 1)
		k.Outline(cardRect(pose).Inset(-4, -4), 10, 2, k.Ink, 1)
	}
	d.Painter.Draw(e.Face, pose)
	if e.Chosen || held {
		drawTickBox(d.Kit, tickPlace(pose), e.Chosen)
	}
	return pose
}

// drawCaption writes under a card what it is sorted by, or else its tags, or where it lies if that is elsewhere, or its title.
func (*cardGrid) drawCaption(d *Deck, e *ledger.Entry, r widget.Rect) {
	k, scope := d.Kit, d.storage.View.Scope
	style := k.Fine().Centred()
	switch words := d.storage.SortedBy(e); {
	case words != "":
		k.Text(r, words, style)
	case e.Tags != "":
		d.storage.DrawTags(r.Moved(0, 1), e.Tags, 0.5)
	case scope.Collects() || e.Folder != scope.Folder:
		k.Text(r, assets.Say("deck.lies_in", gametext.Folder(&d.Library, e.Folder)), style.In(k.Gold.Mix(k.Ink, 0.35)))
	default:
		k.Text(r, gametext.Title(e.Face), style)
	}
}
