package cards

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/wording"
)

// gridHeights are the sizes of cards in storage.
var gridHeights = [...]float32{92, 142, 200, 290}

const gridGap, gridCaption = 12, 14

// cardGrid is the cards of storage in rows. Only the rows that show cost anything.
type cardGrid struct {
	size    int // an index into gridHeights
	columns int
	scroll  widget.Scroll
}

func (g *cardGrid) draw(d *Deck, r widget.Rect, cards []*ledger.Entry) {
	k, view := d.Kit, &d.storage.view
	takesCards := d.storage.showing() && !view.Scope.Collects() && d.drag.pile.InHand > 0
	if takesCards && d.drag.offerPlace(d, r, view.Scope.Folder) {
		k.Outline(r, widget.LabelCorner, 2, k.Gold, 1)
	}
	if len(cards) == 0 {
		g.drawEmpty(d, r)
		return
	}
	r = r.Inset(0, 1)
	r.CutLeft(gridGap / 2)
	height := min(gridHeights[g.size], r.H-2*gridGap-gridCaption)
	columns := max(scalar.Floor((r.W-widget.ScrollBarWidth)/(height*card.Aspect+gridGap)), 1)
	if g.columns > 0 && g.columns != columns {
		g.scroll.Scaled(float64(g.columns) / float64(columns))
	}
	g.columns = columns
	rowHeight := height + gridGap + gridCaption
	g.listen(d, r, cards, r.H/rowHeight)
	// The card under the cursor comes last, as it grows over its neighbours.
	held, heldIn := -1, widget.Rect{}
	k.List("storage.grid", r, &g.scroll, (len(cards)+columns-1)/columns, rowHeight, func(row int, line widget.Rect) {
		for n := row * columns; n < min((row+1)*columns, len(cards)); n++ {
			cell := line.Part(n%columns, columns, 0)
			g.drawCaption(d, cards[n], cell.CutBottom(gridCaption).Inset(2, 0).Moved(0, 3))
			place := widget.Around(cell.Middle().Add(mgl32.Vec2{0, gridGap / 2}), height*card.Aspect, height)
			k.Name(cards[n].Face.Called(), place)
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
		d.Click(cards, n, k.In.Ctrl() || onTick, k.In.Shift())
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

// drawCaption writes under a card where it lies, if that is elsewhere, or else what it is sorted by.
func (*cardGrid) drawCaption(d *Deck, e *ledger.Entry, r widget.Rect) {
	k, view := d.Kit, &d.storage.view
	words := sortedBy(view.Property.Key, e.Face)
	style := k.Fine().Centred()
	if words == "" && (view.Scope.Collects() || e.Folder != view.Scope.Folder) {
		words = assets.Say("deck.lies_in", gametext.Folder(&d.Library, e.Folder))
		style.Color = k.Gold.Mix(k.Ink, 0.35)
	} else if words == "" {
		words = gametext.Title(e.Face)
	}
	k.Text(r, words, style)
}

// sortedBy is the value of a property in words, if the card does not show it clearly. Otherwise it is empty.
func sortedBy(property string, f *c.Face) string {
	if !kinds.Of(f.Kind).Koi {
		return ""
	}
	switch property {
	case "length":
		return assets.Say("deck.centimetres", wording.Hundredths(f.SizeM))
	case "age":
		return wording.Duration(float64(f.AgeS))
	case "base":
		return names.Capital(f.Looks.Colors[0].String())
	case "red_cover":
		return assets.Say("deck.red_cover", wording.Hundredths(f.Looks.RedCover))
	case "black_cover":
		return assets.Say("deck.black_cover", wording.Hundredths(f.Looks.BlackCover))
	default:
		return ""
	}
}

// listen moves through the cards by the keys, unless another widget has the focus.
func (g *cardGrid) listen(d *Deck, r widget.Rect, cards []*ledger.Entry, rowsInView float32) {
	k := d.Kit
	focused, _ := k.Focusable("storage.cards", r)
	if k.AnyFocused() && !focused || !k.In.AnyKey() {
		return
	}
	page := g.columns * max(scalar.Floor(rowsInView), 1)
	for _, move := range [...]struct {
		action input.Action
		by     int
	}{
		{input.Left, -1}, {input.Right, 1}, {input.Up, -g.columns}, {input.Down, g.columns},
		{input.PageUp, -page}, {input.PageDown, page}, {input.FirstCard, -len(cards)}, {input.LastCard, len(cards)},
	} {
		if !k.Take(move.action) {
			continue
		}
		at := slices.IndexFunc(cards, d.ClickedLast)
		if at >= 0 || move.action == input.LastCard || move.action == input.PageDown {
			at += move.by
		}
		at = min(max(at, 0), len(cards)-1)
		d.Click(cards, at, false, k.In.Shift())
		g.scroll.Show(at/g.columns, rowsInView)
		d.Sound("card_hover")
	}
}

func (*cardGrid) drawEmpty(d *Deck, r widget.Rect) {
	k, view := d.Kit, &d.storage.view
	icon, why := widget.Card, "folder"
	switch {
	case view.Narrowed() && view.Scope.All:
		icon, why = widget.Lens, "found_anywhere"
	case view.Narrowed():
		icon, why = widget.Lens, "found"
	case view.Scope.Favourites:
		icon, why = widget.Star, "favourites"
	case view.Scope.Folder == c.Bin:
		icon, why = widget.Bin, "bin"
	case d.Kept == 0:
		why = "at_all"
	}
	shell.DrawEmptiness(k, r, icon, 48, assets.Say("deck.none."+why))
}
