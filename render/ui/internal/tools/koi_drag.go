package tools

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// koiDrag is the koi that the player is carrying, by hand or in the net.
type koiDrag struct {
	count int
	ids   []c.ID
	hand  mgl32.Vec2 // the place that was last sent to the game
}

func (d *koiDrag) lift(t *Tools, ids []c.ID) {
	if slices.Contains(ids, t.Followed()) { // or the camera would chase the cursor
		t.Unfollow()
	}
	d.count = len(ids)
	d.ids = ids
	d.hand = handPoint(t)
	t.Send(c.PickUp{Koi: ids, At: d.hand})
}

// handPoint is where the hand shows under the cursor, kept inside the garden's rim.
func handPoint(t *Tools) mgl32.Vec2 {
	at := t.Camera.Under(t.In.Cursor(), c.HandHeightM)
	rim := t.Garden.Shore().Half().Mul(0.99)
	return mgl32.Vec2{scalar.Clamp(at[0], -rim[0], rim[0]), scalar.Clamp(at[1], -rim[1], rim[1])}
}

func (d *koiDrag) step(t *Tools) {
	if d.count == 0 {
		return
	}
	if at := handPoint(t); at != d.hand {
		d.hand = at
		t.Send(c.Carry{To: at})
	}
	t.Garden.Carry(d.hand)
	t.CursorShape = ebiten.CursorShapeMove
}

// drop lets go into the water that shows under the cursor, which is further off than the water under the hand.
func (d *koiDrag) drop(t *Tools, netted bool) {
	place, stowing := t.Cards.StowPlace()
	if stowing {
		t.Cards.Stow(d.ids, place)
	}
	if stowing || !t.Exposed {
		d.putBack(t)
		return
	}
	d.count = 0
	t.Send(c.Drop{At: t.Aim(), Netted: netted})
}

// putBack reports whether there was anything to put back.
func (d *koiDrag) putBack(t *Tools) bool {
	if d.count == 0 {
		return false
	}
	d.count = 0
	t.Send(c.PutBack{})
	return true
}

// landingRadius is the size of the ring in which the koi would land.
func (d *koiDrag) landingRadius(t *Tools) float32 {
	_, perMetre := t.OnScreen(t.Aim())
	return scalar.Clamp((0.62+0.24*scalar.Sqrt(float32(d.count-1)))*perMetre, 20, 150)
}

// drawRing rings the place where the koi would land.
func (d *koiDrag) drawRing(t *Tools) {
	if _, stowing := t.Cards.StowPlace(); d.count == 0 || stowing {
		return
	}
	k, wet := t.Kit, t.AimsAtWater()
	color := k.Paper
	if wet && t.Garden.Shore().InStream(t.Aim()) {
		color = k.PaleGold
	}
	shown := k.Fade("landing", true)
	alpha := shown * (0.35 + 0.55*k.Fade("landing wet", wet))
	k.Ring(k.Cursor(), d.landingRadius(t)*(1.3-0.3*shown), t.Squash(t.In.Cursor()), 2, color, alpha)
}

// drawLabel says what would come of letting go.
func (d *koiDrag) drawLabel(t *Tools) {
	if d.count == 0 {
		return
	}
	k := t.Kit
	say := func(icon widget.Icon, words string, color assets.Color) {
		t.DrawCursorTag(d.landingRadius(t)*t.Squash(t.In.Cursor())+24, icon, words, color)
	}
	place, stowing := t.Cards.StowPlace()
	inStream := t.Garden.Shore().InStream(t.Aim())
	named, inPond := t.NamedPondAt(t.Aim())
	switch pond, _ := t.PondAt(t.Aim()); {
	case stowing:
		t.Cards.DrawStowing(d.count, place)
	case !t.Exposed:
		say(widget.Undo, assets.Say("garden.put_back"), k.Ink)
	case !t.AimsAtWater():
		say(widget.Undo, assets.Say("garden.over_land"), k.Ink)
	case inStream && d.count > 1:
		say(widget.Stream, assets.Count("garden.release_many", d.count), k.Seal)
	case inStream:
		say(widget.Stream, assets.Say("garden.release_here"), k.Seal)
	case pond.Full():
		say(widget.Barred, assets.Say("garden.too_full", headcount(pond)), k.Ink)
	case d.count > 1:
		say("", assets.Count("garden.let_go", d.count), k.Ink)
	case inPond:
		say(widget.Pond, named.Label(), k.Ink)
	}
}
