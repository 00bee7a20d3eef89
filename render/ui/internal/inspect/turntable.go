package inspect

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

// areaDrag follows a drag that began in some place.
type areaDrag struct {
	held bool
	last mgl32.Vec2
}

// step is how far the cursor has moved in this frame while a button holds the place.
func (g *areaDrag) step(k *widget.Kit, r widget.Rect) (by mgl32.Vec2) {
	button := k.In.Primary()
	if g.held {
		by = k.Cursor().Sub(g.last)
	}
	g.held = button.Down && (g.held || button.Pressed && k.Hot(r) && !k.Busy())
	g.last = k.Cursor()
	if g.held || k.Hot(r) && k.CursorShape == ebiten.CursorShapeDefault {
		k.CursorShape = ebiten.CursorShapeMove
	}
	return by
}

// turntable lets the player turn and enlarge specimens.
type turntable struct {
	view, goal card.View
	turn       areaDrag
}

// The limits of the camera's tilt, either way from how a stage first shows a specimen.
const leastTiltRad, mostTiltRad = -0.8, 1.15

// steer follows the pointer over a place. The wheel zooms toward the cursor in the stage that it is over.
func (t *turntable) steer(ctx *shell.Context, r, stage widget.Rect) {
	k, look := ctx.Kit, ctx.Painter.Look
	by := t.turn.step(k, r).Mul(mgl32.DegToRad(look.TurnRate))
	if !k.InputBlocked {
		by[0] += k.In.Pad().Right[0] * mgl32.DegToRad(k.TurnSpeed) * k.Dt
	}
	k.Clicked("turntable", r)
	if k.Hot(r) && k.In.Zoom() != 0 {
		factor := float32(math.Pow(float64(k.ZoomStep), float64(k.In.Zoom())))
		t.zoom(look, factor, k.Cursor().Sub(stage.Middle()).Mul(1/min(stage.W, stage.H)))
	}
	t.goal.TurnRad += by[0]
	t.goal.TiltRad = scalar.Clamp(t.goal.TiltRad-by[1], leastTiltRad, mostTiltRad)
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
func (t *turntable) drawButtons(ctx *shell.Context, middle mgl32.Vec2) {
	k, look := ctx.Kit, ctx.Painter.Look
	r := widget.Around(middle, turntableButtons*turntableButton, turntableButton)
	step := mgl32.DegToRad(k.TurnStep)
	factor := k.ZoomStep * k.ZoomStep
	k.Box(r.Inset(-2, -2), widget.Round, k.PaperShade, 1)
	pressed := func(icon widget.Icon, tip string, action input.Action) bool {
		return k.Button(r.CutLeft(turntableButton), widget.Button{ID: string(action), Icon: icon, Tip: tip, Action: action, Plain: true})
	}
	if pressed(widget.TurnLeft, assets.Say("study.turn_left"), input.SpinLeft) {
		t.goal.TurnRad += step
	}
	if pressed(widget.TurnRight, assets.Say("study.turn_right"), input.SpinRight) {
		t.goal.TurnRad -= step
	}
	if pressed(widget.Minus, assets.Say("study.further"), input.Further) {
		t.zoom(look, 1/factor, mgl32.Vec2{})
	}
	if pressed(widget.Plus, assets.Say("study.closer"), input.Closer) {
		t.zoom(look, factor, mgl32.Vec2{})
	}
	if pressed(widget.Undo, assets.Say("study.reset"), input.ResetView) {
		t.goal = card.View{TurnRad: nearestTurn(t.goal.TurnRad, scalar.Tau)}
	}
}

// nearestTurn rounds an angle to a whole number of steps.
func nearestTurn(angle, step float32) float32 { return step * float32(scalar.Floor(angle/step+0.5)) }
