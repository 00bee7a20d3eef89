package cards

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/ledger"
)

// movingCard is where a card of the hand is drawn, on its way to where it belongs.
type movingCard struct {
	id   c.ID
	face *c.Face
	card.Pose
	drawn bool
}

// from has a card start out from a pose.
func (h *hand) from(e *ledger.Entry, pose card.Pose) *movingCard {
	if h.moving == nil {
		h.moving = map[c.ID]*movingCard{}
	}
	h.moving[e.ID] = &movingCard{id: e.ID, face: e.Face, Pose: pose}
	return h.moving[e.ID]
}

// move draws a card nearer to a pose. One that has just come turns over as it flies in.
func (h *hand) move(d *Deck, e *ledger.Entry, goal card.Pose) card.Pose {
	k := d.Kit
	tuning := d.tuning
	m := h.moving[e.ID]
	if m == nil {
		m = h.from(e, goal)
		if e.Order > h.arrived {
			m.Middle = cmp.Or(h.origin, goal.Middle.Sub(mgl32.Vec2{0, tuning.CardHeight}))
			m.Tilt = mgl32.Vec2{scalar.Tau / 2}
			m.Height = goal.Height / 2
			m.Lift = 1
		}
	}
	share := scalar.Ease(k.Dt, tuning.EaseTime)
	turn := scalar.Mix(share, scalar.Ease(k.Dt, tuning.FlipTime), scalar.Smoothstep(0.3, 0.7, m.Tilt[0]))
	goal.Favourite = e.Favourite
	easePose(&m.Pose, goal, share, turn)
	m.face, m.drawn = e.Face, true
	d.Painter.Draw(e.Face, m.Pose)
	return m.Pose
}

// forget lets the cards that have left the hand fade away, and drops those that have only gone into a stack.
func (h *hand) forget(d *Deck) {
	var gone []*movingCard
	for id, m := range h.moving {
		if e := d.Find(id); m.drawn {
			m.drawn = false
		} else if e != nil && e.Folder == c.Hand || m.Fade > 0.97 {
			delete(h.moving, id)
		} else {
			gone = append(gone, m)
		}
	}
	slices.SortFunc(gone, func(a, b *movingCard) int { return cmp.Compare(a.id, b.id) })
	for _, m := range gone {
		share := scalar.Ease(d.Kit.Dt, d.tuning.EaseTime)
		easePose(&m.Pose, card.Pose{Middle: m.Middle.Sub(mgl32.Vec2{0, 30}), Height: 0.7 * m.Height, Fade: 1}, share, share)
		d.Painter.Draw(m.face, m.Pose)
	}
	if h.newest > h.arrived {
		h.origin = mgl32.Vec2{}
	}
}
