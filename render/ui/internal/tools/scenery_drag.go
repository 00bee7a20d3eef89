package tools

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// sceneryDrag is the plant, item or eggs that the player is dragging.
type sceneryDrag struct {
	scenery
	dragging bool
	offset   mgl32.Vec2 // from the place under the cursor to the thing's own
	landingS float32    // how much longer it is drawn where it was let go, until the garden has it there
}

// lift begins a drag that was pressed at a pixel.
func (s *sceneryDrag) lift(t *Tools, thing scenery, from mgl32.Vec2) {
	*s = sceneryDrag{scenery: thing, dragging: true, offset: thing.At.Sub(t.PlaceUnder(from))}
	t.Sound("card_lift")
}

func (s *sceneryDrag) step(t *Tools) {
	if s.dragging {
		s.At = t.Aim().Add(s.offset)
		s.Turn += TakeTurn(t.In)
	}
	if s.dragging && !t.In.Primary().Down {
		s.drop(t)
	}
	if s.dragging || s.landingS > 0 {
		t.Garden.Lift(s.id, s.Placement)
		t.CursorShape = ebiten.CursorShapeMove
		s.landingS -= t.Dt
	}
}

func (s *sceneryDrag) drop(t *Tools) {
	s.dragging = false
	if place, over := t.Cards.StowPlace(); over {
		t.Cards.Stow([]c.ID{s.id}, place)
		s.landingS = t.Cards.LandTime()
	} else if t.Exposed {
		t.Send(c.Move{Thing: s.id, To: s.Placement})
		s.landingS = 0.1
	}
}

// cancel reports whether there was a drag to give up.
func (s *sceneryDrag) cancel() bool {
	was := s.dragging
	*s = sceneryDrag{}
	return was
}

func (s *sceneryDrag) drawMarks(t *Tools) {
	if _, stowing := t.Cards.StowPlace(); s.dragging && !stowing {
		t.drawPlot()
		t.drawFooting(s.At)
	}
}

func (s *sceneryDrag) drawLabel(t *Tools) {
	const below = 44
	if !s.dragging {
		return
	}
	place, stowing := t.Cards.StowPlace()
	switch objection := s.habitat.Objection(t.Context, s.At); {
	case stowing:
		t.Cards.DrawStowing(1, place)
	case !t.Exposed:
		t.DrawCursorTag(below, widget.Undo, assets.Say("garden.put_back"), t.Kit.Ink)
	case objection != "":
		t.DrawCursorTag(below, widget.Barred, objection, t.Kit.Seal)
	}
}
