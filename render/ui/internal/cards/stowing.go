package cards

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// This file is how things in the garden become cards.

// Tray is the room that the hand may take, and where things are dropped to become cards.
func (d *Deck) Tray() widget.Rect { return d.hand.tray(d) }

// RestingHand is where the cards of the hand lie while the cursor is elsewhere. It has no size if there are none.
func (d *Deck) RestingHand() widget.Rect {
	if len(d.hand.row) == 0 {
		return widget.Rect{}
	}
	return d.hand.extentWhenSunk(d, d.hand.sunkAtRest(d))
}

// StowPlace implements tools.CardHand.
func (d *Deck) StowPlace() (place c.FolderID, over bool) {
	cursor := d.Kit.Cursor()
	if d.storageButton.Inset(-shell.BarPad, -shell.BarPad).Has(cursor) {
		return c.Storage, true
	}
	return c.Hand, d.Tray().Has(cursor)
}

// Stow makes cards of things in the garden. They fly to the hand from the cursor.
func (d *Deck) Stow(things []c.ID, to c.FolderID) {
	d.Send(c.Stow{Things: things, To: to})
	d.hand.origin = d.Kit.Cursor()
}

// DrawStowing implements tools.CardHand.
func (d *Deck) DrawStowing(count int, to c.FolderID) {
	words := assets.Count("deck.make", count)
	if to == c.Storage {
		words = assets.Count("deck.make_stored", count)
	}
	d.DrawTag(mgl32.Vec2{d.Kit.Cursor()[0], d.Tray().Y - 22}, widget.Card, words, d.Kit.Ink)
}

// LandTime implements tools.CardHand.
func (d *Deck) LandTime() float32 { return d.tuning.LandTime }

// PointedCard is the card under the cursor, or Nobody.
func (d *Deck) PointedCard() c.ID { return d.drag.pointed }

// CardPressed implements tools.CardHand.
func (d *Deck) CardPressed() bool { return d.drag.pressed != c.Nobody }

// drawStorageTarget outlines the storage button while something could be dropped on it.
func (d *Deck) drawStorageTarget() {
	k := d.Kit
	r := k.PlaceOf(string(input.OpenStorage))
	if r.W == 0 {
		return
	}
	d.storageButton = r
	if d.Playing() && (d.tools.Carrying() || d.drag.carrying()) {
		k.Outline(r, widget.Round, 2, k.Gold, 0.4+0.6*k.Fade("over storage", k.Over(r)))
		d.drag.offerPlace(d, r, c.Storage)
	}
}
