package ui

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// placing is what would come of letting the cards go over the garden.
func (g *grip) placing(i *Interface) dropTarget {
	top, at := g.faces[0], i.aim()
	g.turnRad += turnByKeys(&i.kit.In)
	target := dropTarget{icon: widget.Sprout, words: assets.Say("deck.place", top.Called()), small: true}
	if g.pile.Len() > 1 {
		target.words = assets.Count("deck.place_many", g.pile.Len())
	}
	if objection := objectionTo(i, habitatOf(&top.Thing), at); objection != "" {
		target.icon, target.words = widget.Barred, objection
		return target
	}
	if top.Kind == c.KoiCard || top.Kind == c.EggCard {
		target.icon = widget.Stream
	}
	if g.pile.Koi > 0 && i.garden.Shore().InStream(at) {
		target.words = assets.Say("garden.release_here")
	}
	target.do = func(cards []c.ID) {
		i.send(c.Place{Cards: cards, At: at, Turn: g.turnRad})
		i.sound("card_drop")
	}
	return target
}

// drawLanding rings the place where the cards would land.
func (g *grip) drawLanding(i *Interface) {
	k := i.kit
	_, perMetre := i.onScreen(i.aim())
	fits := k.Fade("card fits", g.target.do != nil)
	k.Ring(k.Cursor(), scalar.Clamp(0.55*perMetre, 18, 120), i.squash(i.in.Cursor), 2, k.Paper.Mix(k.PaleGold, fits), 0.35+0.6*fits)
}
