package cards

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// cardDrag follows clicks and drags on cards. Code that draws a card calls point when the cursor is on it. Code that
// can take cards calls offer. At the end of the frame, draw decides what comes of both.
type cardDrag struct {
	pointed, lastPointed c.ID // the card under the cursor in this frame, and in the one before
	pressed              c.ID
	from                 mgl32.Vec2 // the pixel pressed
	clicked              c.ID
	clickedS             float64

	pile      ledger.Pile
	faces     []*c.Face // the faces of the top few cards
	pose      card.Pose
	turnRad   float32 // how far a plant or an item has been turned
	target    dropTarget
	previewed bool // the top card's thing shows in the garden

	// Dropped cards stay where they fell until the ledger shows the result. Otherwise they would jump back for a moment.
	landingS float32
	landedAt mgl32.Vec2
	version  int
}

// dropTarget is what letting go would do.
type dropTarget struct {
	icon  widget.Icon
	words string
	do    func(cards []c.ID) // nil if the words are an objection
	small bool               // the card shrinks aside, to show what it is over
}

func (g *cardDrag) carrying() bool { return g.pile.Len() > 0 }

func (g *cardDrag) holds(e *ledger.Entry) bool {
	return g.pile.Len() > 1 && e.Chosen || g.pile.Len() == 1 && g.pile.IDs[0] == e.ID
}

// at is the point that the cards are over.
func (g *cardDrag) at(k *widget.Kit) mgl32.Vec2 {
	if g.landingS > 0 {
		return g.landedAt
	}
	return k.Cursor()
}

// begin starts a frame: it ends a landing, or lifts the cards once the press has become a drag.
func (g *cardDrag) begin(d *Deck) {
	k := d.Kit
	g.lastPointed = g.pointed
	g.pointed = c.Nobody
	if g.landingS > 0 {
		g.landingS -= k.Dt
		if g.landingS <= 0 || g.version != d.Version {
			g.letGo(d)
		}
		return
	}
	g.target = dropTarget{}
	if e := d.Find(g.pressed); e == nil || g.carrying() && g.pile.Len() > 1 && g.pile.Len() != d.Chosen().Len() {
		g.cancel(d) // an undo took a card away
	} else if !g.carrying() && d.Strayed(g.from) {
		g.lift(d, e)
	}
	if g.carrying() && d.Exposed {
		g.target = g.placing(d)
	}
}

// point says that the cursor is on a card, and reports a click on it. A double click inspects it.
func (g *cardDrag) point(d *Deck, e *ledger.Entry, pose card.Pose) (clicked bool) {
	k := d.Kit
	g.pointed, g.pose = e.ID, pose
	if k.In.Primary().Pressed {
		g.pressed, g.from = e.ID, k.In.Cursor()
	}
	if g.pressed != e.ID || !k.In.Primary().Released {
		return false
	}
	// The time of this frame does not count, so that a second click is never too late, even if frames are slow.
	double := g.clicked == e.ID && k.Seconds-float64(k.Dt)-g.clickedS < float64(k.DoubleClickTime) && !k.In.Ctrl() && !k.In.Shift()
	g.clicked, g.clickedS = e.ID, k.Seconds
	if double {
		g.clicked = c.Nobody
		d.inspect(e.ID)
		return true
	}
	d.Sound("click")
	return true
}

func (g *cardDrag) lift(d *Deck, e *ledger.Entry) {
	const shown = 3
	g.pile = d.With(e)
	g.faces = []*c.Face{e.Face}
	g.turnRad = 0
	d.hand.underDrag = e.Folder == c.Hand
	for _, id := range g.pile.IDs[:min(g.pile.Len(), shown)] {
		if id != e.ID && len(g.faces) < shown {
			g.faces = append(g.faces, d.Find(id).Face)
		}
	}
	g.pose.Favourite = e.Favourite
	d.Sound("card_lift")
}

// offer says that a place can take the cards. If two places overlap, the later offer counts.
func (g *cardDrag) offer(d *Deck, r widget.Rect, target dropTarget) (over bool) {
	over = g.carrying() && g.landingS <= 0 && d.Kit.Over(r)
	if over {
		g.target = target
	}
	return over
}

// offerPlace offers a folder, storage itself or the bin.
func (g *cardDrag) offerPlace(d *Deck, r widget.Rect, place c.FolderID) (over bool) {
	if !g.carrying() || !d.Kit.Over(r) {
		return false
	}
	target := dropTarget{
		icon: widget.Folder, words: assets.Say("deck.file_in", gametext.Folder(&d.Library, place)),
		small: true, do: func(cards []c.ID) { d.file(cards, place) },
	}
	if place == c.Bin {
		target.icon = widget.Bin
		target.words = assets.Say("deck.deed.discard")
	}
	return g.offer(d, r, target)
}

// cancel reports whether there was a drag to give up.
func (g *cardDrag) cancel(d *Deck) bool {
	was := g.carrying()
	g.letGo(d)
	return was
}

// letGo ends the drag. If the top card belongs in the hand, it flies there from the cursor.
func (g *cardDrag) letGo(d *Deck) {
	if e := d.Find(g.pressed); g.carrying() && e != nil && e.Folder == c.Hand {
		d.hand.from(e, g.pose)
	}
	g.pressed = c.Nobody
	g.pile = ledger.Pile{}
	g.landingS = 0
}

// draw ends a frame: it draws the dragged cards, and drops them if the button has come up.
func (g *cardDrag) draw(d *Deck) {
	k := d.Kit
	// In a slow frame the drag is well under way by the time that its press is seen.
	lateDrag := k.In.Primary().Pressed && k.In.Primary().Down && g.lastPointed != c.Nobody
	if lateDrag && g.pressed == c.Nobody && !k.Busy() && !d.Dragging() && !d.tools.PointsAtKoi() {
		d.tools.CancelGesture()
		g.pressed = g.lastPointed
		g.from = k.In.LastCursor()
	}
	if !g.carrying() {
		if !k.In.Primary().Down {
			g.pressed = c.Nobody
		}
		return
	}
	g.drawPile(d)
	if k.In.Primary().Down || g.landingS > 0 {
		return
	}
	if g.target.do == nil {
		if g.target.words != "" {
			d.Sound("refuse")
		}
		g.cancel(d)
		return
	}
	g.target.do(g.pile.IDs)
	g.landingS = max(d.tuning.LandTime, 1e-6)
	g.landedAt = k.Cursor()
	g.version = d.Version
}

func (g *cardDrag) drawPile(d *Deck) {
	k, tuning := d.Kit, d.tuning
	goal := card.Pose{Middle: g.at(k), Height: tuning.DraggedHeight, Lift: 1, Live: true, Favourite: g.pose.Favourite}
	aside := k.Fade("card aside", g.target.small)
	goal.Height *= 1 - 0.3*aside
	goal.Middle = goal.Middle.Add(mgl32.Vec2{0.45, -0.62}.Mul(aside * goal.Height))
	away := k.Fade("card away", g.previewed) // further, because the thing itself is in sight
	goal.Middle = goal.Middle.Add(mgl32.Vec2{0.7, 0.3}.Mul(away * goal.Height))
	goal.Height *= 1 - 0.35*away
	if k.Dt > 0 {
		pull := k.Points(d.In.Moved()).Mul(1 / k.Dt / tuning.BendSpeed)
		goal.Bend = pull.Mul(1 / max(pull.Len(), 1))
		goal.Tilt = goal.Bend.Mul(mgl32.DegToRad(tuning.TiltAngle))
		goal.RollRad = goal.Bend[0] * mgl32.DegToRad(tuning.FanAngle)
	}
	easePose(&g.pose, goal, scalar.Ease(k.Dt, tuning.DragTime), scalar.Ease(k.Dt, tuning.EaseTime))
	for n := len(g.faces) - 1; n >= 0; n-- {
		pose := g.pose
		pose.Middle = pose.Middle.Add(mgl32.Vec2{7, 2}.Mul(float32(n)))
		pose.RollRad += 0.07 * float32(n)
		pose.Live = n == 0
		pose.Favourite = pose.Favourite && n == 0
		d.Painter.Draw(g.faces[n], pose)
	}
	if g.pile.Len() > 1 {
		d.DrawTag(cardRect(g.pose).Moved(0, -g.pose.Height/2).Middle(), "", assets.Count("deck.cards", g.pile.Len()), k.Ink)
	}
	if ink := k.Ink; g.target.words != "" && g.landingS <= 0 {
		if g.target.do == nil {
			ink = k.Seal
		}
		d.DrawCursorTag(40, g.target.icon, g.target.words, ink)
	}
	k.CursorShape = ebiten.CursorShapeMove
}
