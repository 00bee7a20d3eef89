package cards

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/fan"
	"nishiki/render/ui/internal/ledger"
)

// hand is the hand of cards along the bottom of the window.
type hand struct {
	wheel float32 // the part of a card that has been scrolled and not yet moved

	row     []*ledger.Entry // the hand, less what is being dragged
	version int             // the ledger's version when row was made
	dragged int             // how many cards were being dragged when row was made
	newest  int64           // the highest Order seen
	arrived int64           // cards of a higher Order have just come

	spread       fan.Spread
	height       float32 // of a resting card, which is less in a crowded hand
	scroll, goal float32
	gap          int // the place in row that is kept free for a drop, or -1
	shownS       float64
	origin       mgl32.Vec2 // where the next new cards come from

	held       c.ID        // the card that is held up under the cursor
	heldAt     int         // the held card's index in row
	focusedAt  int         // that of the card on which the focus was last
	reach      widget.Rect // the place of the held card and its buttons
	buttons    widget.Rect // the place of the buttons for the chosen cards, while no card is held
	zone       widget.Rect // what takes a drop; it is kept while it fades out
	hot        bool        // the cursor is on the hand
	underDrag  bool        // dragged cards are over the hand, and would join it
	suppressed bool        // a question has closed and left the cursor here, so no card is held up until it moves

	moving map[c.ID]*movingCard
}

const (
	fanFloor  = 9  // the room under the cards
	fanRise   = 18 // the room over them, for the arch of the fan
	fanMargin = 20 // the room at both ends together
)

// tray is the room that the hand may take.
func (*hand) tray(d *Deck) widget.Rect {
	screen, tuning := d.Kit.Screen, d.tuning
	width := min(screen.W-2*d.Bars.CornerWidth(), tuning.Widest)
	return widget.Rect{
		X: (screen.W - width) / 2, Y: screen.H - tuning.CardHeight - fanFloor - fanRise,
		W: width, H: tuning.CardHeight + fanFloor + fanRise,
	}
}

// arrange lays the hand out, and finds what the cursor is on. It comes before anything under the hand is drawn.
func (h *hand) arrange(d *Deck) {
	k, tray := d.Kit, h.tray(d)
	h.gather(d)
	count := len(h.row)
	x := k.Cursor()[0] - tray.Middle()[0]
	h.underDrag = d.drag.carrying() && h.dropZone(d).Has(d.drag.at(k))
	dropping := h.underDrag
	if dropping || d.tools.Carrying() {
		count++
	}
	h.scroll = scalar.Mix(h.scroll, h.goal, scalar.Ease(k.Dt, d.tuning.EaseTime))
	if scalar.Abs(h.scroll-h.goal) > 30 {
		h.scroll = h.goal // a jump, so that no art is made for the cards between
	}
	h.height = d.tuning.heightInHand(tray.W-fanMargin, count)
	width := h.height * card.Aspect
	h.spread = fan.Over(tray.W-width-fanMargin, count, d.tuning.LeastStep, 0.94*width, h.scroll)
	h.gap = -1
	switch {
	case dropping:
		h.gap = h.spread.Nearest(d.drag.at(k)[0] - tray.Middle()[0])
		pastEnd := scalar.Smoothstep(0, width/2, x-h.spread.Half) - scalar.Smoothstep(0, width/2, -x-h.spread.Half)
		h.goal += k.Dt * d.tuning.EdgeSpeed * pastEnd
	case d.tools.Carrying():
		h.gap, h.goal = count-1, h.spread.Most
	}
	if d.Pointer.Focusing() {
		h.holdFocused(d)
	} else {
		h.point(d, x)
	}
	if h.hot || dropping {
		// A trackpad turns the wheel in small parts, which add up to whole cards.
		h.wheel -= k.In.Zoom() * 2
		whole := float32(int(h.wheel))
		h.wheel -= whole
		h.goal += whole
	}
	h.goal = scalar.Clamp(h.goal, 0, h.spread.Most)
	if !dropping {
		h.goal = float32(scalar.Floor(h.goal + 0.5))
	}
}

// gather makes the row again if the hand or the drag has changed.
func (h *hand) gather(d *Deck) {
	h.arrived = h.newest
	if h.version == d.Version && h.dragged == d.drag.pile.Len() {
		return
	}
	h.row = slices.DeleteFunc(append(h.row[:0], d.Hand...), d.drag.holds)
	if len(d.Hand) > 0 {
		h.newest = max(h.newest, d.Hand[len(d.Hand)-1].Order)
	}
	if h.version == 0 {
		h.arrived = h.newest
		h.goal = float32(len(h.row))
	} else if h.newest > h.arrived && h.gap < 0 || h.gap == h.spread.Count-1 && h.gap >= 0 {
		h.goal = float32(len(h.row))
	}
	if h.newest > h.arrived {
		h.shownS = d.Kit.Seconds + float64(d.tuning.ShowTime)
	}
	h.version = d.Version
	h.dragged = d.drag.pile.Len()
	h.heldAt = slices.IndexFunc(h.row, func(e *ledger.Entry) bool { return e.ID == h.held })
}

// extent is where the cards lie.
func (h *hand) extent(d *Deck) widget.Rect { return h.extentWhenSunk(d, h.sunk(d)) }

func (h *hand) extentWhenSunk(d *Deck, sunk float32) widget.Rect {
	tray := h.tray(d)
	half := h.spread.Half + h.height*card.Aspect/2
	if h.spread.Most > 0 {
		half = tray.W / 2
	}
	tray.CutTop(fanRise/2 + d.tuning.CardHeight - h.height + sunk)
	return widget.Around(tray.Middle(), 2*half, tray.H)
}

// dropZone is where dragged cards join the hand. Over the garden that is only where its cards show, and a place at
// each end, so that the lawn around them can be planted.
func (h *hand) dropZone(d *Deck) widget.Rect {
	tray := h.tray(d)
	if d.Sheets.AnyOpen() {
		return tray
	}
	return h.extent(d).Inset(-h.height*card.Aspect, 0).Intersect(tray)
}

// sunk is how far the hand has dropped out of the way.
func (h *hand) sunk(d *Deck) float32 {
	if h.hot || d.Sheets.AnyOpen() || d.tools.Carrying() || h.underDrag {
		return 0
	}
	if !d.drag.carrying() && (d.Chosen().Len() > 0 || d.Kit.Seconds < h.shownS) {
		return 0
	}
	return h.sunkAtRest(d)
}

// sunkAtRest leaves the same height in sight whatever the size of the cards, so small ones show their whole picture.
func (h *hand) sunkAtRest(d *Deck) float32 {
	return max(h.height-(1-d.tuning.Sunk)*d.tuning.CardHeight, 0)
}

// point finds the card to hold up. x is the cursor's, from the middle of the tray.
func (h *hand) point(d *Deck, x float32) {
	k := d.Kit
	was := h.held
	width := h.height * card.Aspect
	h.suppressed = d.Popup.IsOpen() && h.held == c.Nobody || h.suppressed && d.In.Moved() == (mgl32.Vec2{}) && !k.In.Primary().Pressed
	// A drag that began elsewhere, such as one that turns the view, passes over the cards.
	passing := !h.hot && (k.In.Primary().Down && !k.In.Primary().Pressed || k.In.Secondary().Down || k.In.Pan().Down)
	free := !h.suppressed && d.inReach() && !d.Dragging() && !d.Popup.IsOpen() && !passing
	onCards := free && len(h.row) > 0 && h.extent(d).Has(k.Cursor())
	switch {
	case h.heldAt < 0 || h.heldAt >= len(h.row) || h.row[h.heldAt].ID != h.held:
		h.held = c.Nobody
	case d.Popup.IsOpen() && d.inReach(), d.drag.pressed == h.held && !d.drag.carrying():
		return // the card stays up while its question is open, or until the click ends
	case !free || onCards || !h.reach.Has(k.Cursor()):
		h.held = c.Nobody
	}
	if onCards && scalar.Abs(x) <= h.spread.Half+width/2 {
		// Each card covers the right of the one before, so the part that shows lies left of its middle.
		h.heldAt = min(h.spread.Nearest(x+(width-h.spread.Step)/2), len(h.row)-1)
		h.held = h.row[h.heldAt].ID
	}
	h.hot = onCards || h.held != c.Nobody || free && h.buttons.Has(k.Cursor())
	if h.held != was && h.held != c.Nobody {
		d.Sound("card_hover")
	}
}

// resting is the pose of the card in some place of the spread.
func (h *hand) resting(d *Deck, slot int) card.Pose {
	tuning, tray := d.tuning, h.tray(d)
	x, depth := h.spread.At(slot)
	curve := mgl32.DegToRad(tuning.FanAngle) / (tray.W / 2)
	arch := min(curve*(h.spread.Half*h.spread.Half-x*x)/2, fanRise)
	return card.Pose{
		Middle: mgl32.Vec2{tray.Middle()[0] + x, tray.Bottom() - fanFloor - h.height/2 - arch + h.sunk(d)},
		Height: h.height * (1 - 0.03*depth), RollRad: curve * x, Fade: scalar.Smoothstep(fan.Stacked-0.5, fan.Stacked+0.5, depth),
	}
}

// before is the card that a drop would go to the left of.
func (h *hand) before() c.ID {
	if h.gap < 0 || h.gap >= len(h.row) {
		return c.Nobody
	}
	return h.row[h.gap].ID
}
