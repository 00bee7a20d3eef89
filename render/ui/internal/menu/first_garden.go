package menu

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// The offer waits until the player has had a look at the garden, and does not stay long.
const offerFromS, offerUntilS = 3, 60

// FirstGarden offers a new player the other layouts, until they begin to play in the one that they were given.
type FirstGarden struct {
	*shell.Context
	// Garden is the one that they were given. It is nil when there is no offer.
	Garden *shell.NewGarden

	shownS float32 // for how long the garden has shown
}

// Layer draws the offer as a sign.
func (f *FirstGarden) Layer() shell.Layer { return shell.Layer{Read: f.read, Draw: f.draw} }

func (f *FirstGarden) read(scene *snapshot.Scene) {
	if f.Garden == nil {
		return
	}
	guide := c.Guides.Get(scene.World, c.Garden)
	if f.shownS > offerUntilS || guide != nil && slices.Contains(guide.Learnt[:], true) {
		f.Garden = nil
	}
}

func (f *FirstGarden) draw() {
	f.shownS += f.Dt
	choose := widget.Button{ID: "layouts.offer", Label: assets.Say("layouts.offer_yes"), Tip: assets.Say("layouts.offer_tip"), Quiet: true}
	sign := shell.Sign{Icon: widget.Sprout, Phrase: "layouts.offer", Button: choose}
	pressed := f.Notices.DrawSign(f.Garden != nil && f.shownS > offerFromS, sign)
	if !pressed || f.Garden == nil {
		return
	}
	first := f.Garden
	f.Garden = nil
	f.Sheets.Show(&layoutSheet{first: first, begin: func(ctx *shell.Context, _ widget.Rect, garden shell.NewGarden) {
		garden.Name, garden.Replaces = first.Name, true
		ctx.Host.BeginGarden(garden)
	}})
}
