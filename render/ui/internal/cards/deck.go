// Package cards is the player's cards: the hand along the bottom of the window, the storage sheet, dragging cards, and
// what can be done with them.
package cards

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/ledger"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/tools"
)

// Deck holds all that the interface knows of the cards.
type Deck struct {
	*shell.Context
	ledger.Ledger
	// Study opens the sheet that inspects one card, or the one that compares several. Set it before the first frame.
	Study func(cards ...c.ID)
	// Browse inspects one of some cards or koi, with next and previous. Set it before the first frame.
	Browse func(ids []c.ID, at int)
	// Cross opens the forecast of a plant and a mate, which may be c.Nobody. Set it before the first frame.
	Cross func(first, second c.ID)

	seedsAfter    *int64 // the library's Serial at a cross whose seeds have not come yet
	tools         *tools.Tools
	tuning        *deckTuning
	calmTuning    deckTuning // what tuning points to under reduced motion
	hand          hand
	drag          cardDrag
	storage       storage
	rival         c.ID        // a card that waits to be compared with another
	storageButton widget.Rect // it takes what is dropped on it
}

// New makes a deck with no cards.
func New(ctx *shell.Context, t *tools.Tools) *Deck {
	d := &Deck{Context: ctx, tools: t, tuning: deckSection.Of(ctx.State.Tuning)}
	d.storage = newStorage(d)
	return d
}

// StorageScreen is the sheet of all the cards.
func (d *Deck) StorageScreen() shell.Screen {
	return shell.Screen{
		Control: shell.Control{
			Action: input.OpenStorage, Bar: shell.CardBar, Icon: widget.Chest, Label: "things.storage", Tip: "deck.tip.storage",
		},
		Sheet: &d.storage,
	}
}

// FolderColor is one of the colours of folders and tags.
func (d *Deck) FolderColor(n uint8) assets.Color { return d.tuning.folderColor(n) }

// PasteControl takes in the cards that are on the clipboard.
func (d *Deck) PasteControl() shell.Control {
	return shell.Control{
		Action: input.Paste, Bar: shell.CardBar, Icon: widget.Clipboard, Tip: "deck.tip.paste", Do: func() { d.Host.Paste() },
	}
}

// LandingLayer rings the place in the garden where dragged cards would land.
func (d *Deck) LandingLayer() shell.Layer { return shell.Layer{Draw: func() { d.drag.drawLanding(d) }} }

// HandLayer is the hand. It lies over the sheets, so that cards can be dragged between it and storage.
func (d *Deck) HandLayer() shell.Layer {
	return shell.Layer{
		Input: d.listen,
		Read:  d.read,
		Arrange: func() {
			d.drag.begin(d)
			d.hand.arrange(d)
		},
		Draw: func() {
			d.drawStorageTarget()
			d.Kit.Faded("hand", d.inReach(), func(float32) { d.hand.draw(d) })
		},
		Cancel: func() bool { return !d.Sheets.AnyOpen() && d.ChooseNone() },
		Blocks: func() bool { return d.hand.hot && !d.Pointer.Focusing() },
	}
}

// DragLayer draws the cards or the folder that the player is dragging.
func (d *Deck) DragLayer() shell.Layer {
	return shell.Layer{
		Draw: func() {
			d.storage.folders.drawDragged(d)
			d.drag.draw(d)
			d.hintCards()
		},
		Interrupt: func() bool {
			hadCards := d.drag.cancel(d)
			hadFolder := d.storage.folders.cancel()
			return hadCards || hadFolder
		},
		Drags: func() bool { return d.drag.carrying() || d.storage.folders.dragging },
	}
}

func (d *Deck) read(scene *snapshot.Scene) {
	d.tuning = deckSection.Of(scene.Tuning)
	if d.Kit.ReducedMotion {
		d.calmTuning = d.tuning.calmed()
		d.tuning = &d.calmTuning
	}
	d.Read(scene.World)
	d.chooseSeeds()
}

// listen gives the keys to the card under the cursor, or to the chosen cards.
func (d *Deck) listen() {
	d.storage.step()
	d.drag.preview(d)
	d.goToCards()
	if d.In.Primary().Pressed && d.Exposed {
		d.ChooseNone()
	}
	if d.Chosen().Len() == 0 && !d.Sheets.Has(&d.storage) { // in storage, the other card may lie in another folder
		d.rival = c.Nobody
	}
	if !d.In.AnyKey() || d.In.Captured() || d.Popup.IsOpen() || d.drag.carrying() || !d.inReach() {
		return
	}
	pile := d.Chosen()
	if pointed := d.Find(d.drag.pointed); pointed != nil {
		secondToCompare := d.rival != c.Nobody && d.In.JustPressed(input.StowOrCompare)
		if pile.Len() == 0 || pointed.ID == d.hand.held || secondToCompare {
			pile = d.With(pointed)
		}
	}
	if pile.Len() > 0 {
		d.listenForCardActions(pile)
	}
}

// inReach reports whether the hand shows.
func (d *Deck) inReach() bool { return d.Playing() || d.storage.showing() }
