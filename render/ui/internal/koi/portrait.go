package koi

import (
	"nishiki/internal/lib/scalar"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

// The ways that a koi may face in a portrait, in radians anticlockwise from the right.
const (
	FacingRight = 0.08
	FacingUp    = 1.0
	FacingLeft  = scalar.Tau/2 - FacingRight
)

const poolCorner = 9

// DrawPool draws the water of a portrait.
func DrawPool(k *widget.Kit, r widget.Rect, seconds float32) { k.Pool(r, poolCorner, 34, seconds) }

// DrawPortrait shows a koi swimming in a pool of its own.
func DrawPortrait(ctx *shell.Context, r widget.Rect, who render.Sitter, facing float32) {
	DrawMarkedPortrait(ctx, r, who, facing, card.Marks{})
}

// DrawMarkedPortrait is DrawPortrait with rings around the places of a remark, which Remarks.Marks gives.
func DrawMarkedPortrait(ctx *shell.Context, r widget.Rect, who render.Sitter, facing float32, marks card.Marks) {
	k := ctx.Kit
	seconds := k.LoopedSeconds() + float32(who.Genes.Seed%64) // no two swim in step
	DrawPool(k, r, seconds)
	slant := scalar.Abs(scalar.Sin(2 * facing)) // at a slant, a lobe of the tail reaches further
	how := render.Sitting{
		Beats: seconds * k.PortraitBeat, Curl: 0.3 * scalar.Sin(0.5*seconds), TurnRad: facing + 0.05*scalar.Sin(0.31*seconds),
		TiltRad: 0.3, Closer: -0.04 - 0.07*slant, Fade: 1 - k.Alpha,
	}
	ctx.Garden.DrawPortrait(k.Canvas(r), who, how)
	if marks.Shown > 0 {
		ctx.Painter.Spotlight(marks, r, poolCorner, who.PortraitSpots(how, k.Pixels(r).Size(), ctx.State.Tuning, marks.Places))
	}
}
