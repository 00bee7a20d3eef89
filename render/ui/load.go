package ui

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// load is the koi that the player is carrying, by hand or in the net.
type load struct {
	count int
	koi   []c.ID
	hand  mgl32.Vec2 // as the game last heard of it
}

func (l *load) lift(i *Interface, koi []c.ID) {
	if slices.Contains(koi, i.view.followed.id) { // or the camera would chase the cursor
		i.view.unfollow()
	}
	l.count, l.koi, l.hand = len(koi), koi, handPoint(i)
	i.send(c.PickUp{Koi: koi, At: l.hand})
	i.panel.finishName(i)
}

// handPoint is where the hand shows under the cursor, kept inside the garden's rim.
func handPoint(i *Interface) mgl32.Vec2 {
	at, rim := i.camera.Under(i.in.Cursor, c.HandHeightM), i.garden.Shore().Half().Mul(0.99)
	return mgl32.Vec2{scalar.Clamp(at[0], -rim[0], rim[0]), scalar.Clamp(at[1], -rim[1], rim[1])}
}

func (l *load) step(i *Interface) {
	if l.count == 0 {
		return
	}
	if at := handPoint(i); at != l.hand {
		l.hand = at
		i.send(c.Carry{To: at})
	}
	i.garden.Carry(l.hand)
	i.pointer = ebiten.CursorShapeMove
}

// drop lets go into the water that shows under the cursor, which is further off than the water under the hand.
func (l *load) drop(i *Interface) {
	place, stowing := i.deck.under(i)
	if stowing {
		i.deck.stow(i, l.koi, place)
	}
	if stowing || !i.exposed {
		l.putBack(i)
		return
	}
	l.count = 0
	i.send(c.Drop{At: i.aim()})
}

// putBack reports whether there was anything to put back.
func (l *load) putBack(i *Interface) bool {
	if l.count == 0 {
		return false
	}
	l.count = 0
	i.send(c.PutBack{})
	return true
}

// draw rings the place where the load would land, and says what would come of that.
func (l *load) draw(i *Interface) {
	if l.count == 0 {
		return
	}
	if place, over := i.deck.under(i); over {
		i.deck.drawStowing(i, l.count, place)
		return
	}
	k, shore, at := i.kit, i.garden.Shore(), i.aim()
	icon, words, ink, ring := widget.Icon(""), "", k.Ink, k.Paper
	switch pond, _ := i.pondAt(at); {
	case !i.exposed:
		icon, words = widget.Undo, assets.Say("garden.put_back")
	case !i.aimsAtWater():
		icon, words = widget.Undo, assets.Say("garden.over_land")
	case shore.InStream(at) && l.count > 1:
		icon, words, ink, ring = widget.Stream, assets.Count("garden.release_many", l.count), k.Seal, k.PaleGold
	case shore.InStream(at):
		icon, words, ink, ring = widget.Stream, assets.Say("garden.release_here"), k.Seal, k.PaleGold
	case pond.Full():
		icon, words = widget.Barred, assets.Say("garden.too_full", headcount(pond))
	case l.count > 1:
		words = assets.Count("garden.let_go", l.count)
	}
	_, perMetre := i.onScreen(at)
	radius := scalar.Clamp((0.62+0.24*scalar.Sqrt(float32(l.count-1)))*perMetre, 20, 150)
	squash, shown := i.squash(i.in.Cursor), k.Fade("landing", true)
	k.Ring(k.Cursor(), radius*(1.3-0.3*shown), squash, 2, ring, shown*(0.35+0.55*k.Fade("landing wet", i.aimsAtWater())))
	if words != "" {
		i.drawTag(i.belowCursor(radius*squash+24), icon, words, ink)
	}
}
