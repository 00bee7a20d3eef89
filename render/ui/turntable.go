package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// tug follows a drag that began in some place.
type tug struct {
	held bool
	last mgl32.Vec2
}

// drag is how far the cursor has moved in this frame while a button holds the place.
func (g *tug) drag(k *widget.Kit, r widget.Rect, button Button) (by mgl32.Vec2) {
	if g.held {
		by = k.Cursor().Sub(g.last)
	}
	g.held, g.last = button.Down && (g.held || button.Pressed && k.Hot(r) && !k.Busy()), k.Cursor()
	if g.held || k.Hot(r) && k.Pointer == ebiten.CursorShapeDefault {
		k.Pointer = ebiten.CursorShapeMove
	}
	return by
}

// turntable lets the player turn and enlarge specimens.
type turntable struct {
	view, goal card.View
	turn       tug
}

// The limits of the camera's tilt, either way from how a stage first shows a specimen.
const leastTiltRad, mostTiltRad = -0.8, 1.15

// steer hears the mouse over a place. The wheel zooms toward the cursor in the stage that it is over.
func (t *turntable) steer(i *Interface, r, stage widget.Rect) {
	k, look := i.kit, i.gallery.Look
	by := t.turn.drag(k, r, k.In.Left).Mul(mgl32.DegToRad(look.TurnRate))
	if k.Clicked("turntable", r); k.Hot(r) && k.In.Wheel != 0 {
		t.zoom(look, float32(math.Pow(float64(k.ZoomStep), float64(k.In.Wheel))), k.Cursor().Sub(stage.Middle()).Mul(1/min(stage.W, stage.H)))
	}
	t.goal.TurnRad, t.goal.TiltRad = t.goal.TurnRad+by[0], scalar.Clamp(t.goal.TiltRad-by[1], leastTiltRad, mostTiltRad)
	ease := scalar.Ease(k.Dt, k.EaseTime)
	t.view = card.View{
		TurnRad: scalar.Mix(t.view.TurnRad, t.goal.TurnRad, ease), TiltRad: scalar.Mix(t.view.TiltRad, t.goal.TiltRad, ease),
		Closer: scalar.Mix(t.view.Closer, t.goal.Closer, ease), Shift: t.view.Shift.Add(t.goal.Shift.Sub(t.view.Shift).Mul(ease)),
	}
}

// zoom keeps a place where it is, and brings the specimen back to the middle on the way out.
func (t *turntable) zoom(look *card.Look, factor float32, at mgl32.Vec2) {
	was := 1 + t.goal.Closer
	now := scalar.Clamp(was*factor, 1, look.Closest)
	reach := 0.6 * (now - 1)
	for axis := range at {
		t.goal.Shift[axis] = scalar.Clamp(at[axis]+(t.goal.Shift[axis]-at[axis])*now/was, -reach, reach)
	}
	t.goal.Closer = now - 1
}

const turntableButtons, turntableButton = 5, 30

// drawButtons sets its controls in a row around a point.
func (t *turntable) drawButtons(i *Interface, middle mgl32.Vec2) {
	k, look := i.kit, i.gallery.Look
	r, step, factor := widget.Around(middle, turntableButtons*turntableButton, turntableButton), mgl32.DegToRad(k.TurnStep), k.ZoomStep*k.ZoomStep
	k.Box(r.Inset(-2, -2), widget.Round, k.PaperShade, 1)
	pressed := func(icon widget.Icon, tip, key string, keys ...ebiten.Key) bool {
		return k.Button(r.CutLeft(turntableButton), widget.Button{ID: "turntable", Icon: icon, Tip: tip, Key: key, Chords: input.Keys(keys...), Plain: true})
	}
	if pressed(widget.TurnLeft, assets.Say("study.turn_left"), "Q", ebiten.KeyQ) {
		t.goal.TurnRad += step
	}
	if pressed(widget.TurnRight, assets.Say("study.turn_right"), "E", ebiten.KeyE) {
		t.goal.TurnRad -= step
	}
	if pressed(widget.Minus, assets.Say("study.further"), "-", ebiten.KeyMinus, ebiten.KeyNumpadSubtract) {
		t.zoom(look, 1/factor, mgl32.Vec2{})
	}
	if pressed(widget.Plus, assets.Say("study.closer"), "+", ebiten.KeyEqual, ebiten.KeyNumpadAdd) {
		t.zoom(look, factor, mgl32.Vec2{})
	}
	if pressed(widget.Undo, assets.Say("study.reset"), "Home", ebiten.KeyHome) {
		t.goal = card.View{TurnRad: nearestTurn(t.goal.TurnRad, scalar.Tau)}
	}
}

// nearestTurn rounds an angle to a whole number of steps.
func nearestTurn(angle, step float32) float32 { return step * float32(scalar.Floor(angle/step+0.5)) }

// spinner has cards lean toward the cursor and spin under a drag, after which they settle face up or face down.
type spinner struct {
	tilt mgl32.Vec2
	spun mgl32.Vec2
	tug  tug
}

func (s *spinner) steer(i *Interface, r widget.Rect) {
	const steepest = 1
	k, look := i.kit, i.gallery.Look
	s.spun = s.spun.Add(s.tug.drag(k, r, k.In.Left).Mul(1.5 * mgl32.DegToRad(look.TurnRate)))
	s.spun[1] = scalar.Clamp(s.spun[1], -steepest, steepest)
	if k.Clicked("spinner", r); !s.tug.held {
		s.spun = mgl32.Vec2{nearestTurn(s.spun[0], scalar.Tau/2), 0}
	}
	goal := s.spun
	if off := k.Cursor().Sub(r.Middle()); k.Hot(r) && !s.tug.held {
		goal = goal.Add(mgl32.Vec2{2 * off[0] / r.W, 2 * off[1] / r.H}.Mul(mgl32.DegToRad(look.CursorTilt)))
	}
	wasUp := scalar.Sin(s.tilt[0]+scalar.Tau/4) > 0
	s.tilt = s.tilt.Add(goal.Sub(s.tilt).Mul(scalar.Ease(k.Dt, 1.6*k.EaseTime)))
	if wasUp != (scalar.Sin(s.tilt[0]+scalar.Tau/4) > 0) {
		i.sound("card_flip")
	}
}

func (s *spinner) drawButton(k *widget.Kit, r widget.Rect) {
	flip := widget.Button{
		Icon: widget.Card, Label: assets.Say("study.flip"), Tip: assets.Say("study.flip_tip"), Key: "T", Chords: input.Keys(ebiten.KeyT), Quiet: true,
	}
	if k.Button(r, flip) {
		s.spun[0] += scalar.Tau / 2
	}
}
