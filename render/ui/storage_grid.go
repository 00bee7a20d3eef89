package ui

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// gridHeights are the sizes of cards in storage.
var gridHeights = [...]float32{92, 142, 200, 290}

const gridGap, gridCaption = 12, 14

// cardGrid is the cards of storage in rows. Only the rows that show cost anything.
type cardGrid struct {
	size    int // in gridHeights
	columns int
	scroll  widget.Scroll
}

func (g *cardGrid) draw(i *Interface, r widget.Rect, cards []*ledger.Entry) {
	k, d, view := i.kit, &i.deck, &i.deck.storage.view
	if d.storage.showing(i) && !view.Scope.Gathers() && d.grip.pile.InHand > 0 && d.grip.offerPlace(i, r, view.Scope.Folder) {
		k.Outline(r, 10, 2, k.Gold, 1)
	}
	if len(cards) == 0 {
		g.drawEmpty(i, r)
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
	g.listen(i, cards, r.H/rowHeight)
	// The card under the cursor comes last, as it grows over its neighbours.
	held, heldIn := -1, widget.Rect{}
	k.List(r, &g.scroll, (len(cards)+columns-1)/columns, rowHeight, func(row int, line widget.Rect) {
		for n := row * columns; n < min((row+1)*columns, len(cards)); n++ {
			cell := line.Column(n%columns, columns, 0)
			g.drawCaption(i, cards[n], cell.CutBottom(gridCaption).Inset(2, 0).Moved(0, 3))
			place := widget.Around(cell.Middle().Add(mgl32.Vec2{0, gridGap / 2}), height*card.Aspect, height)
			if k.Name(cards[n].Face.Called(), place); k.Hot(place.Inset(-4, -4)) {
				held, heldIn = n, place
			} else {
				g.drawCard(i, cards[n], place, false)
			}
		}
	})
	if held >= 0 {
		k.Clipped(r, func() { g.drawHeld(i, cards, held, heldIn) })
	} else if r.CutRight(widget.ScrollBarWidth); k.Clicked("no card", r) && !k.In.Ctrl && !k.In.Shift {
		d.ChooseNone()
	}
}

func (g *cardGrid) drawHeld(i *Interface, cards []*ledger.Entry, n int, place widget.Rect) {
	k, d, e := i.kit, &i.deck, cards[n]
	pose := g.drawCard(i, e, place, true)
	if e.ID != d.grip.left {
		i.sound("card_hover")
	}
	onTick := k.Cursor().Sub(tickPlace(pose)).Len() < 18
	if d.grip.point(i, e, pose) {
		d.Click(cards, n, k.In.Ctrl || onTick, k.In.Shift)
	}
}

func (g *cardGrid) drawCard(i *Interface, e *ledger.Entry, place widget.Rect, held bool) card.Pose {
	k, d := i.kit, &i.deck
	lift := k.Fade(fmt.Sprint("stored ", e.ID), held)
	pose := card.Pose{Middle: place.Middle(), Height: place.H + 12*lift, Lift: 0.6 * lift, Live: held, Favourite: e.Favourite}
	if held {
		pose.Tilt = d.feel.tiltToward(k.Cursor(), pose).Mul(lift)
	}
	if d.grip.holds(e) {
		pose.Fade = 0.7
	}
	if e.Chosen {
		k.Box(cardRect(pose).Inset(-4, -4), 10, k.PaleGold, 1)
		k.Outline(cardRect(pose).Inset(-4, -4), 10, 2, k.Ink, 1)
	}
	if i.drawCard(e.Face, pose); e.Chosen || held {
		i.drawTickBox(tickPlace(pose), e.Chosen)
	}
	return pose
}

// drawCaption writes under a card where it lies, if that is elsewhere, or else what it is sorted by.
func (*cardGrid) drawCaption(i *Interface, e *ledger.Entry, r widget.Rect) {
	k, d, view := i.kit, &i.deck, &i.deck.storage.view
	words, style := sortedBy(view.Property.Key, e.Face), k.Small().Sized(11).Centred()
	if words == "" && (view.Scope.Gathers() || e.Folder != view.Scope.Folder) {
		words, style.Color = assets.Say("deck.lies_in", wording.Folder(&d.Library, e.Folder)), k.Gold.Mix(k.Ink, 0.35)
	} else if words == "" {
		words = wording.Title(e.Face)
	}
	k.Text(r, words, style)
}

// sortedBy is a property of a koi that its card does not spell out, or empty.
func sortedBy(property string, f *c.Face) string {
	if f.Kind != c.KoiCard {
		return ""
	}
	percent := func(share float32) string { return fmt.Sprintf("%.0f", 100*share) }
	switch property {
	case "length":
		return assets.Say("deck.centimetres", percent(f.SizeM))
	case "age":
		return duration(float64(f.AgeS))
	case "base":
		return names.Capital(f.Looks.Colors[0].String())
	case "red_cover":
		return assets.Say("deck.red_cover", percent(f.Looks.RedCover))
	case "black_cover":
		return assets.Say("deck.black_cover", percent(f.Looks.BlackCover))
	default:
		return ""
	}
}

// listen moves through the cards by the keys.
func (g *cardGrid) listen(i *Interface, cards []*ledger.Entry, rowsInView float32) {
	k, d := i.kit, &i.deck
	if k.Deaf || len(k.In.Pressed) == 0 {
		return
	}
	page := g.columns * max(scalar.Floor(rowsInView), 1)
	for _, move := range [...]struct {
		key ebiten.Key
		by  int
	}{
		{ebiten.KeyArrowLeft, -1}, {ebiten.KeyArrowRight, 1}, {ebiten.KeyArrowUp, -g.columns}, {ebiten.KeyArrowDown, g.columns},
		{ebiten.KeyPageUp, -page}, {ebiten.KeyPageDown, page}, {ebiten.KeyHome, -len(cards)}, {ebiten.KeyEnd, len(cards)},
	} {
		if !k.In.Struck(input.Chord{Key: move.key}) {
			continue
		}
		at := slices.IndexFunc(cards, d.ClickedLast)
		if at >= 0 || move.key == ebiten.KeyEnd || move.key == ebiten.KeyPageDown {
			at += move.by
		}
		at = min(max(at, 0), len(cards)-1)
		d.Click(cards, at, false, k.In.Shift)
		g.scroll.Show(at/g.columns, rowsInView)
		i.sound("card_hover")
	}
}

func (*cardGrid) drawEmpty(i *Interface, r widget.Rect) {
	k, view := i.kit, &i.deck.storage.view
	icon, why := widget.Card, "folder"
	switch {
	case view.Narrowed():
		icon, why = widget.Lens, "found"
	case view.Scope.Favourites:
		icon, why = widget.Star, "favourites"
	case view.Scope.Folder == c.Bin:
		icon, why = widget.Bin, "bin"
	case i.deck.Kept == 0:
		why = "at_all"
	}
	r = widget.Around(r.Middle(), 360, 120)
	k.Icon(icon, r.CutTop(64).Middle(), 48, k.Gold)
	k.Paragraph(&r, assets.Say("deck.none."+why), k.Body().In(k.FaintInk).Centred())
}
