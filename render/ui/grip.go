package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/wording"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// grip is the mouse's hold on cards. Whatever draws a card tells it when the cursor is there, whatever can take
// cards makes an offer, and the grip settles both at the end of the frame.
type grip struct {
	pointed, left c.ID // the card under the cursor in this frame, and in the one before
	pressed       c.ID
	from          mgl32.Vec2 // the pixel pressed
	clicked       c.ID
	clickedS      float64

	pile    ledger.Pile
	faces   []*c.Face // of the top few
	pose    card.Pose
	turnRad float32 // of a plant or item to be placed
	target  dropTarget

	// A drop keeps the cards where they fell until the ledger has the outcome, so that they do not flick back.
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

func (g *grip) carrying() bool { return g.pile.Len() > 0 }

func (g *grip) holds(e *ledger.Entry) bool {
	return g.pile.Len() > 1 && e.Chosen || g.pile.Len() == 1 && g.pile.IDs[0] == e.ID
}

// at is the point that the cards are over.
func (g *grip) at(k *widget.Kit) mgl32.Vec2 {
	if g.landingS > 0 {
		return g.landedAt
	}
	return k.Cursor()
}

// begin starts a frame.
func (g *grip) begin(i *Interface) {
	k, d := i.kit, &i.deck
	g.left, g.pointed = g.pointed, c.Nobody
	if g.landingS > 0 {
		if g.landingS -= k.Dt; g.landingS <= 0 || g.version != d.Version {
			g.letGo(d)
		}
		return
	}
	g.target = dropTarget{}
	if e := d.Find(g.pressed); e == nil || g.carrying() && g.pile.Len() > 1 && g.pile.Len() != d.Chosen().Len() {
		g.cancel(i) // an undo took a card away
	} else if !g.carrying() && i.strayed(g.from) {
		g.lift(i, e)
	}
	if g.carrying() && i.exposed {
		g.target = g.placing(i)
	}
}

func (g *grip) point(i *Interface, e *ledger.Entry, pose card.Pose) (clicked bool) {
	k := i.kit
	if g.pointed, g.pose = e.ID, pose; k.In.Left.Pressed {
		g.pressed, g.from = e.ID, k.In.Cursor
	}
	if g.pressed != e.ID || !k.In.Left.Released {
		return false
	}
	// The time of this frame does not count, so that a second click is in time however slow that is.
	double := g.clicked == e.ID && k.Seconds-float64(k.Dt)-g.clickedS < float64(k.DoubleClickTime) && !k.In.Ctrl && !k.In.Shift
	if g.clicked, g.clickedS = e.ID, k.Seconds; double {
		g.clicked = c.Nobody
		i.inspect(e.ID)
		return true
	}
	i.sound("click")
	return true
}

func (g *grip) lift(i *Interface, e *ledger.Entry) {
	const shown = 3
	d := &i.deck
	g.pile, g.faces, g.turnRad = d.With(e), []*c.Face{e.Face}, 0
	for _, id := range g.pile.IDs[:min(g.pile.Len(), shown)] {
		if id != e.ID && len(g.faces) < shown {
			g.faces = append(g.faces, d.Find(id).Face)
		}
	}
	g.pose.Favourite = e.Favourite
	i.panel.finishName(i)
	i.sound("card_lift")
}

// offer is made by what can take cards. Of two in one place, the later counts.
func (g *grip) offer(i *Interface, r widget.Rect, target dropTarget) (over bool) {
	if over = g.carrying() && g.landingS <= 0 && i.kit.Over(r); over {
		g.target = target
	}
	return over
}

// offerPlace offers a folder, storage itself or the bin.
func (g *grip) offerPlace(i *Interface, r widget.Rect, place c.FolderID) (over bool) {
	if !g.carrying() || !i.kit.Over(r) {
		return false
	}
	target := dropTarget{icon: widget.Folder, words: assets.Say("deck.file_in", wording.Folder(&i.deck.Library, place)), small: true, do: func(cards []c.ID) { i.file(cards, place) }}
	if place == c.Bin {
		target.icon, target.words = widget.Bin, assets.Say("deck.deed.discard")
	}
	return g.offer(i, r, target)
}

// cancel reports whether there was a drag to give up.
func (g *grip) cancel(i *Interface) bool {
	was := g.carrying()
	g.letGo(&i.deck)
	return was
}

// letGo has the top card fly on from the cursor, if it is the hand's.
func (g *grip) letGo(d *deck) {
	if e := d.Find(g.pressed); g.carrying() && e != nil && e.Folder == c.Hand {
		d.fan.from(e, g.pose)
	}
	g.pressed, g.pile, g.landingS = c.Nobody, ledger.Pile{}, 0
}

// draw ends a frame.
func (g *grip) draw(i *Interface) {
	k := i.kit
	// In a slow frame the drag is well under way by the time that its press is seen.
	if k.In.Left.Pressed && k.In.Left.Down && g.pressed == c.Nobody && g.left != c.Nobody && !k.Busy() && !i.engaged() && i.hover.koi.id == c.Nobody {
		i.tool.cancel(i)
		g.pressed, g.from = g.left, k.In.Cursor.Sub(i.moved)
	}
	if !g.carrying() {
		if !k.In.Left.Down {
			g.pressed = c.Nobody
		}
		return
	}
	if g.drawPile(i); k.In.Left.Down || g.landingS > 0 {
		return
	}
	if g.target.do == nil {
		if g.target.words != "" {
			i.sound("refuse")
		}
		g.cancel(i)
		return
	}
	g.target.do(g.pile.IDs)
	g.landingS, g.landedAt, g.version = max(i.deck.feel.LandTime, 1e-6), k.Cursor(), i.deck.Version
}

func (g *grip) drawPile(i *Interface) {
	k, feel := i.kit, i.deck.feel
	goal := card.Pose{Middle: g.at(k), Height: feel.DraggedHeight, Lift: 1, Live: true, Favourite: g.pose.Favourite}
	aside := k.Fade("card aside", g.target.small)
	goal.Height *= 1 - 0.3*aside
	goal.Middle = goal.Middle.Add(mgl32.Vec2{0.45, -0.62}.Mul(aside * goal.Height))
	if k.Dt > 0 {
		pull := k.Points(i.moved).Mul(1 / k.Dt / feel.BendSpeed)
		goal.Bend = pull.Mul(1 / max(pull.Len(), 1))
		goal.Tilt, goal.RollRad = goal.Bend.Mul(mgl32.DegToRad(feel.TiltAngle)), goal.Bend[0]*mgl32.DegToRad(feel.FanAngle)
	}
	easePose(&g.pose, goal, scalar.Ease(k.Dt, feel.DragTime), scalar.Ease(k.Dt, feel.EaseTime))
	if i.exposed && g.landingS <= 0 {
		g.drawLanding(i)
	}
	for n := len(g.faces) - 1; n >= 0; n-- {
		pose := g.pose
		pose.Middle, pose.RollRad = pose.Middle.Add(mgl32.Vec2{7, 2}.Mul(float32(n))), pose.RollRad+0.07*float32(n)
		pose.Live, pose.Favourite = n == 0, pose.Favourite && n == 0
		i.drawCard(g.faces[n], pose)
	}
	if g.pile.Len() > 1 {
		i.drawTag(cardRect(g.pose).Moved(0, -g.pose.Height/2).Middle(), "", assets.Count("deck.cards", g.pile.Len()), k.Ink)
	}
	if ink := k.Ink; g.target.words != "" && g.landingS <= 0 {
		if g.target.do == nil {
			ink = k.Seal
		}
		i.drawTag(i.belowCursor(40), g.target.icon, g.target.words, ink)
	}
	k.Pointer = ebiten.CursorShapeMove
}
