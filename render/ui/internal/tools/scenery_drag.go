package tools

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
)

// sceneryDrag is the plants, items or eggs that the player is dragging.
type sceneryDrag struct {
	things   group
	landing  landing
	dragging bool
	offset   mgl32.Vec2 // from the place under the cursor to the things' middle
	turnRad  float32
	landingS float32 // how much longer they are drawn where they were let go, until the garden has them there
}

// lift begins a drag that was pressed at a pixel.
func (s *sceneryDrag) lift(t *Tools, things group, from mgl32.Vec2) {
	*s = sceneryDrag{things: slices.Clone(things), dragging: true, offset: things.middle().Sub(t.PlaceUnder(from))}
	t.Sound("card_lift")
}

func (s *sceneryDrag) step(t *Tools) {
	if s.dragging {
		s.turnRad += TakeTurn(t.In)
		s.landing = s.things.landing(t, c.Placement{At: t.Aim().Add(s.offset), Turn: s.turnRad})
	}
	if s.dragging && !t.In.Primary().Down {
		s.drop(t)
	}
	if !s.dragging && s.landingS <= 0 {
		return
	}
	for n := range s.things {
		t.Garden.Lift(s.things[n].id, s.landing.places[n])
	}
	_, stowing := t.Cards.StowPlace()
	t.Garden.Preview(nil, stowing || s.landing.objection == "")
	t.CursorShape = ebiten.CursorShapeMove
	s.landingS -= t.Dt
}

func (s *sceneryDrag) drop(t *Tools) {
	s.dragging = false
	switch place, stowing := t.Cards.StowPlace(); {
	case stowing:
		t.Cards.Stow(s.things.ids(), place)
		s.landingS = t.Cards.LandTime()
	case !t.Exposed:
	case s.landing.objection != "":
		t.Refuse(s.landing.objection)
	default:
		t.Send(s.things.move(s.landing.places))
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
		t.drawLanding(s.landing)
	}
}

func (s *sceneryDrag) drawLabel(t *Tools) {
	const below = 44
	if !s.dragging {
		return
	}
	switch place, stowing := t.Cards.StowPlace(); {
	case stowing:
		t.Cards.DrawStowing(len(s.things), place)
	case !t.Exposed:
		t.DrawCursorTag(below, widget.Undo, assets.Say("garden.put_back"), t.Kit.Ink)
	default:
		t.drawObjection(s.landing.objection)
	}
}
