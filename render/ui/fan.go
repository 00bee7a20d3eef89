package ui

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/fan"
	"nishiki/render/ui/internal/ledger"
)

// cardFan is the hand of cards along the bottom of the window.
type cardFan struct {
	row     []*ledger.Entry // the hand, less what is being dragged
	version int             // of the ledger, when row was made
	dragged int             // and how many cards the grip had
	newest  int64           // the highest Order seen
	arrived int64           // cards of a higher Order have just come

	spread       fan.Spread
	scroll, goal float32
	gap          int // the place in row that is kept free for a drop, or -1
	shownS       float64
	origin       mgl32.Vec2 // where the next new cards come from

	held    c.ID        // the card that is held up under the cursor
	heldAt  int         // in row
	reach   widget.Rect // of that card and its buttons
	buttons widget.Rect // of the chosen cards, while none is held
	hot     bool        // the cursor is the hand's
	shy     bool        // a popup has left the cursor here, which is no wish to see a card

	moving map[c.ID]*movingCard
}

const (
	fanFloor = 9  // under the cards
	fanRise  = 18 // over them, for the arch
	// barRoom is the width that the lower bars take from each side.
	barRoom = 222
)

// tray is the room that the hand may take.
func (*cardFan) tray(i *Interface) widget.Rect {
	screen, feel := i.kit.Screen, i.deck.feel
	width := min(screen.W-2*(i.kit.Margin+barRoom), feel.Widest)
	return widget.Rect{X: (screen.W - width) / 2, Y: screen.H - feel.CardHeight - fanFloor - fanRise, W: width, H: feel.CardHeight + fanFloor + fanRise}
}

// arrange lays the hand out, and finds what the cursor is on. It comes before anything under the hand is drawn.
func (f *cardFan) arrange(i *Interface) {
	k, d, tray := i.kit, &i.deck, f.tray(i)
	f.gather(i)
	count, x := len(f.row), k.Cursor()[0]-tray.Middle()[0]
	dropping := tray.Has(d.grip.at(k)) && d.grip.carrying()
	if dropping || i.bringing() {
		count++
	}
	if f.scroll = scalar.Mix(f.scroll, f.goal, scalar.Ease(k.Dt, d.feel.EaseTime)); scalar.Abs(f.scroll-f.goal) > 30 {
		f.scroll = f.goal // rather than ask for the art of every card between
	}
	width := d.feel.CardHeight * card.Aspect
	f.spread = fan.Over(tray.W-width-20, count, d.feel.LeastStep, 0.94*width, f.scroll)
	switch f.gap = -1; {
	case dropping:
		f.gap = f.spread.Nearest(d.grip.at(k)[0] - tray.Middle()[0])
		f.goal += k.Dt * d.feel.EdgeSpeed * (scalar.Smoothstep(0, width/2, x-f.spread.Half) - scalar.Smoothstep(0, width/2, -x-f.spread.Half))
	case i.bringing():
		f.gap, f.goal = count-1, f.spread.Most
	}
	if f.point(i, x); f.hot || dropping {
		f.goal -= k.In.Wheel * 2
	}
	if f.goal = scalar.Clamp(f.goal, 0, f.spread.Most); !dropping && k.In.Wheel == 0 {
		f.goal = float32(scalar.Floor(f.goal + 0.5))
	}
}

// gather makes the row anew if the hand or the drag has changed.
func (f *cardFan) gather(i *Interface) {
	d := &i.deck
	if f.arrived = f.newest; f.version == d.Version && f.dragged == d.grip.pile.Len() {
		return
	}
	f.row = slices.DeleteFunc(append(f.row[:0], d.Hand...), d.grip.holds)
	if len(d.Hand) > 0 {
		f.newest = max(f.newest, d.Hand[len(d.Hand)-1].Order)
	}
	if f.version == 0 {
		f.arrived, f.goal = f.newest, float32(len(f.row))
	} else if f.newest > f.arrived && f.gap < 0 || f.gap == f.spread.Count-1 && f.gap >= 0 {
		f.goal = float32(len(f.row))
	}
	if f.newest > f.arrived {
		f.shownS = i.kit.Seconds + float64(d.feel.ShowTime)
	}
	f.version, f.dragged = d.Version, d.grip.pile.Len()
	f.heldAt = slices.IndexFunc(f.row, func(e *ledger.Entry) bool { return e.ID == f.held })
}

// extent is where the cards lie.
func (f *cardFan) extent(i *Interface) widget.Rect {
	tray, half := f.tray(i), f.spread.Half+i.deck.feel.CardHeight*card.Aspect/2
	if f.spread.Most > 0 {
		half = tray.W / 2
	}
	tray.CutTop(fanRise/2 + f.sunk(i))
	return widget.Around(tray.Middle(), 2*half, tray.H)
}

// sunk is how far the hand has dropped out of the way.
func (f *cardFan) sunk(i *Interface) float32 {
	d := &i.deck
	if f.hot || i.sheets.open != nil || i.bringing() || d.grip.carrying() || d.Chosen().Len() > 0 || i.kit.Seconds < f.shownS {
		return 0
	}
	return d.feel.Sunk * d.feel.CardHeight
}

func (f *cardFan) point(i *Interface, x float32) {
	k, d := i.kit, &i.deck
	was, width := f.held, d.feel.CardHeight*card.Aspect
	f.shy = i.popup.open != nil && f.held == c.Nobody || f.shy && i.moved == (mgl32.Vec2{}) && !k.In.Left.Pressed
	free := !f.shy && d.inReach(i) && !i.engaged() && i.popup.open == nil && (f.hot || !k.In.Left.Down || k.In.Left.Pressed)
	onCards := free && len(f.row) > 0 && f.extent(i).Has(k.Cursor())
	switch {
	case f.heldAt < 0 || f.heldAt >= len(f.row) || f.row[f.heldAt].ID != f.held:
		f.held = c.Nobody
	case i.popup.open != nil && d.inReach(i), d.grip.pressed == f.held && !d.grip.carrying():
		return // it stays up for its menu, or for the rest of the click
	case !free || onCards || !f.reach.Has(k.Cursor()):
		f.held = c.Nobody
	}
	if onCards && scalar.Abs(x) <= f.spread.Half+width/2 {
		// Each card covers the right of the one before, so the part that shows lies left of its middle.
		f.heldAt = min(f.spread.Nearest(x+(width-f.spread.Step)/2), len(f.row)-1)
		f.held = f.row[f.heldAt].ID
	}
	f.hot = onCards || f.held != c.Nobody || free && f.buttons.Has(k.Cursor())
	if f.held != was && f.held != c.Nobody {
		i.sound("card_hover")
	}
}

// resting is the pose of the card in some place of the spread.
func (f *cardFan) resting(i *Interface, slot int) card.Pose {
	feel, tray := i.deck.feel, f.tray(i)
	x, depth := f.spread.At(slot)
	curve := mgl32.DegToRad(feel.FanAngle) / (tray.W / 2)
	arch := min(curve*(f.spread.Half*f.spread.Half-x*x)/2, fanRise)
	return card.Pose{
		Middle: mgl32.Vec2{tray.Middle()[0] + x, tray.Bottom() - fanFloor - feel.CardHeight/2 - arch + f.sunk(i)},
		Height: feel.CardHeight * (1 - 0.03*depth), RollRad: curve * x, Fade: scalar.Smoothstep(fan.Stacked-0.5, fan.Stacked+0.5, depth),
	}
}

// before is the card that a drop would go to the left of.
func (f *cardFan) before() c.ID {
	if f.gap < 0 || f.gap >= len(f.row) {
		return c.Nobody
	}
	return f.row[f.gap].ID
}

// movingCard is where a card of the hand is drawn, on its way to where it belongs.
type movingCard struct {
	id   c.ID
	face *c.Face
	card.Pose
	drawn bool
}

// from has a card start out from a pose.
func (f *cardFan) from(e *ledger.Entry, pose card.Pose) *movingCard {
	if f.moving == nil {
		f.moving = map[c.ID]*movingCard{}
	}
	f.moving[e.ID] = &movingCard{id: e.ID, face: e.Face, Pose: pose}
	return f.moving[e.ID]
}

// move draws a card nearer to a pose. One that has just come turns over as it flies in.
func (f *cardFan) move(i *Interface, e *ledger.Entry, goal card.Pose) card.Pose {
	k, feel, m := i.kit, i.deck.feel, f.moving[e.ID]
	if m == nil {
		if m = f.from(e, goal); e.Order > f.arrived {
			m.Middle = cmp.Or(f.origin, goal.Middle.Sub(mgl32.Vec2{0, feel.CardHeight}))
			m.Tilt, m.Height, m.Lift = mgl32.Vec2{scalar.Tau / 2}, goal.Height/2, 1
		}
	}
	share := scalar.Ease(k.Dt, feel.EaseTime)
	turn := scalar.Mix(share, scalar.Ease(k.Dt, feel.FlipTime), scalar.Smoothstep(0.3, 0.7, m.Tilt[0]))
	goal.Favourite = e.Favourite
	easePose(&m.Pose, goal, share, turn)
	m.face, m.drawn = e.Face, true
	i.drawCard(e.Face, m.Pose)
	return m.Pose
}

// forget lets the cards that have left the hand fade away, and drops those that have only gone into a stack.
func (f *cardFan) forget(i *Interface) {
	var gone []*movingCard
	for id, m := range f.moving {
		if e := i.deck.Find(id); m.drawn {
			m.drawn = false
		} else if e != nil && e.Folder == c.Hand || m.Fade > 0.97 {
			delete(f.moving, id)
		} else {
			gone = append(gone, m)
		}
	}
	slices.SortFunc(gone, func(a, b *movingCard) int { return cmp.Compare(a.id, b.id) })
	for _, m := range gone {
		share := scalar.Ease(i.kit.Dt, i.deck.feel.EaseTime)
		easePose(&m.Pose, card.Pose{Middle: m.Middle.Sub(mgl32.Vec2{0, 30}), Height: 0.7 * m.Height, Fade: 1}, share, share)
		i.drawCard(m.face, m.Pose)
	}
	if f.newest > f.arrived {
		f.origin = mgl32.Vec2{}
	}
}
