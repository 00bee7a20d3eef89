package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// deck is the player's cards: the hand, storage, and those being dragged.
type deck struct {
	ledger.Ledger
	feel    *deckFeel
	fan     cardFan
	grip    grip
	storage storage
	rival   c.ID        // waits to be compared with another
	stored  widget.Rect // the storage button, which takes what is dropped on it
}

func (d *deck) read(scene *snapshot.Scene) {
	if d.feel = deckTuning.Of(scene.Tuning); c.ClimateTuning.Of(scene.Tuning).ReducedMotion {
		calm := *d.feel
		calm.EaseTime, calm.DragTime, calm.FlipTime, calm.TiltAngle = widget.Instant, widget.Instant, widget.Instant, 0
		d.feel = &calm
	}
	d.Read(scene.World)
}

// listen gives the keys to the cards under the cursor or chosen, before anything else hears them.
func (d *deck) listen(i *Interface) {
	if i.in.Left.Pressed && i.exposed {
		d.ChooseNone()
	}
	if d.Chosen().Len() == 0 && !d.storage.used { // in storage the other may lie in another folder
		d.rival = c.Nobody
	}
	if len(i.in.Pressed) == 0 || i.typing() || i.popup.open != nil || d.grip.carrying() || !d.inReach(i) {
		return
	}
	pile := d.Chosen()
	if e := d.Find(d.grip.pointed); e != nil && (pile.Len() == 0 || e.ID == d.fan.held || d.rival != c.Nobody && i.in.Struck(input.Chord{Key: ebiten.KeyC})) {
		pile = d.With(e)
	}
	if pile.Len() == 0 {
		return
	}
	for _, a := range i.deeds(pile, widget.Around(i.kit.Cursor(), 0, 0)) {
		if i.in.Struck(a.chords...) {
			a.strike(i)
			i.in.Pressed = nil
		}
	}
}

// inReach reports whether the hand shows.
func (d *deck) inReach(i *Interface) bool {
	return i.sheets.open == nil && !i.photographing() || d.storage.showing(i)
}

// under is where a koi, plant or item would go as a card if it were let go now.
func (d *deck) under(i *Interface) (place c.FolderID, over bool) {
	cursor := i.kit.Points(i.in.Cursor)
	if d.stored.Inset(-barPad, -barPad).Has(cursor) {
		return c.Storage, true
	}
	return c.Hand, d.fan.tray(i).Has(cursor)
}

// stow makes cards of things in the garden, which fly to the hand from the cursor.
func (d *deck) stow(i *Interface, things []c.ID, to c.FolderID) {
	i.send(c.Stow{Things: things, To: to})
	d.fan.origin = i.kit.Points(i.in.Cursor)
}

// drawStowing says what would come of letting things go on the hand or storage.
func (d *deck) drawStowing(i *Interface, count int, to c.FolderID) {
	words := assets.Count("deck.make", count)
	if to == c.Storage {
		words = assets.Count("deck.make_stored", count)
	}
	at := mgl32.Vec2{i.kit.Cursor()[0], d.fan.tray(i).Y - 22}
	i.drawTag(at, widget.Card, words, i.kit.Ink)
}

// drawBar is the lower left corner, with the ways to storage and in from other players.
func (d *deck) drawBar(i *Interface, r widget.Rect, actions []action) {
	k := i.kit
	k.Slip(r, widget.Round)
	k.Cover(r)
	r = r.Inset(barPad, barPad)
	place := r.CutRight(k.ButtonWidth(actions[1].button(), r.H))
	d.stored = r
	actions[0].draw(k, r)
	actions[1].draw(k, place)
	if i.sheets.open == nil && (i.bringing() || d.grip.carrying()) {
		k.Outline(r, widget.Round, 2, k.Gold, 0.4+0.6*k.Fade("over storage", k.Over(r)))
		d.grip.offerPlace(i, r, c.Storage)
	}
}

// tiltToward turns a card's face toward a point on it.
func (f *deckFeel) tiltToward(point mgl32.Vec2, pose card.Pose) mgl32.Vec2 {
	off := point.Sub(pose.Middle).Mul(2 / pose.Height)
	return mgl32.Vec2{scalar.Clamp(off[0]/card.Aspect, -1, 1), scalar.Clamp(off[1], -1, 1)}.Mul(mgl32.DegToRad(f.TiltAngle))
}

// easePose moves a pose part of the way to another. It turns by a share of its own, as a card flips slower than it flies.
func easePose(pose *card.Pose, goal card.Pose, share, turn float32) {
	mix := func(a, b mgl32.Vec2, t float32) mgl32.Vec2 { return a.Add(b.Sub(a).Mul(t)) }
	goal.Middle, goal.Tilt, goal.Bend = mix(pose.Middle, goal.Middle, share), mix(pose.Tilt, goal.Tilt, turn), mix(pose.Bend, goal.Bend, turn)
	goal.Height, goal.RollRad = scalar.Mix(pose.Height, goal.Height, share), scalar.Mix(pose.RollRad, goal.RollRad, share)
	goal.Lift, goal.Fade = scalar.Mix(pose.Lift, goal.Lift, share), scalar.Mix(pose.Fade, goal.Fade, share)
	*pose = goal
}

func cardRect(pose card.Pose) widget.Rect {
	return widget.Around(pose.Middle, pose.Height*card.Aspect, pose.Height)
}

// drawTickBox marks a card as chosen, or shows where a click would choose it.
func (i *Interface) drawTickBox(middle mgl32.Vec2, chosen bool) {
	k, r := i.kit, widget.Around(middle, 22, 22)
	k.Box(r, widget.Round, k.Paper, 1)
	if !chosen {
		k.Outline(r, widget.Round, 1.5, k.Ink, 0.6)
		return
	}
	k.Box(r.Inset(1.5, 1.5), widget.Round, k.Ink, 1)
	k.Icon(widget.Tick, middle, 15, k.PaleGold)
}

// point tells the grip that the cursor is on a card, and reports a single click on it. A double one inspects it.
func (d *deck) point(i *Interface, e *ledger.Entry, pose card.Pose) (clicked bool) {
	i.kit.Pointer = ebiten.CursorShapePointer
	return d.grip.point(i, e, pose)
}
