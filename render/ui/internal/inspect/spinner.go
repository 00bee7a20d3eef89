package inspect

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// spinner makes cards lean toward the cursor and spin under a drag, after which they settle face up or face down.
type spinner struct {
	tilt mgl32.Vec2
	spun mgl32.Vec2
	drag areaDrag
}

func (s *spinner) steer(ctx *shell.Context, r widget.Rect) {
	const steepest = 1
	k, look := ctx.Kit, ctx.Painter.Look
	s.spun = s.spun.Add(s.drag.step(k, r).Mul(1.5 * mgl32.DegToRad(look.TurnRate)))
	s.spun[1] = scalar.Clamp(s.spun[1], -steepest, steepest)
	k.Clicked("spinner", r)
	if !s.drag.held {
		s.spun = mgl32.Vec2{nearestTurn(s.spun[0], scalar.Tau/2), 0}
	}
	goal := s.spun
	if off := k.Cursor().Sub(r.Middle()); k.Hot(r) && !s.drag.held {
		goal = goal.Add(mgl32.Vec2{2 * off[0] / r.W, 2 * off[1] / r.H}.Mul(mgl32.DegToRad(look.CursorTilt)))
	}
	wasUp := scalar.Sin(s.tilt[0]+scalar.Tau/4) > 0
	s.tilt = s.tilt.Add(goal.Sub(s.tilt).Mul(scalar.Ease(k.Dt, 1.6*k.EaseTime)))
	if wasUp != (scalar.Sin(s.tilt[0]+scalar.Tau/4) > 0) {
		ctx.Sound("card_flip")
	}
}

func flipButton() widget.Button {
	return widget.Button{
		ID: "study.flip", Icon: widget.Card, Label: assets.Say("study.flip"),
		Tip: assets.Say("study.flip_tip"), Action: input.FlipCard, Quiet: true,
	}
}

func (s *spinner) flip() { s.spun[0] += scalar.Tau / 2 }
