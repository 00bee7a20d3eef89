package cards

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/tools"
)

// placing is what would come of letting the cards go over the garden.
func (g *cardDrag) placing(d *Deck) dropTarget {
	top := g.faces[0]
	at, objection := tools.HabitatOf(&top.Thing).Site(d.Context, d.Aim())
	target := dropTarget{icon: widget.Sprout, words: assets.Say("deck.place", top.Called()), small: true}
	if g.pile.Len() > 1 {
		target.words = assets.Count("deck.place_many", g.pile.Len())
	}
	if objection != "" {
		target.icon = widget.Barred
		target.words = objection
		return target
	}
	if kinds.Of(top.Kind).Home != kinds.AtItsDepths {
		target.icon = widget.Stream
	}
	if g.pile.Koi > 0 && d.Garden.Shore().InStream(at) {
		target.words = assets.Say("garden.release_here")
	}
	target.do = func(cards []c.ID) {
		d.Send(c.Place{Cards: cards, At: at, Turn: g.turnRad})
		d.Sound("card_drop")
	}
	return target
}

// preview shows the top card's plant or item where it would land.
func (g *cardDrag) preview(d *Deck) {
	g.previewed = false
	if !g.carrying() || !d.Exposed || d.hand.underDrag {
		return
	}
	g.turnRad += tools.TakeTurn(d.In)
	top := &g.faces[0].Thing
	at, objection := tools.HabitatOf(top).Site(d.Context, d.Aim())
	g.previewed = g.landingS <= 0 && d.tools.Preview(top, c.Placement{At: at, Turn: g.turnRad}, objection == "")
}

// drawLanding rings the place where the cards would land.
func (g *cardDrag) drawLanding(d *Deck) {
	if !g.carrying() || !d.Exposed || g.landingS > 0 {
		return
	}
	k := d.Kit
	_, perMetre := d.OnScreen(d.Aim())
	fits := k.Fade("card fits", g.target.do != nil)
	k.Ring(k.Cursor(), scalar.Clamp(0.55*perMetre, 18, 120), d.Squash(d.In.Cursor()), 2, k.Paper.Mix(k.PaleGold, fits), 0.35+0.6*fits)
}
