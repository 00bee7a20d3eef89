package koi

import (
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
	"nishiki/render/ui/internal/shell"
)

// RosetteAspect is a rosette's width over its height.
const RosetteAspect = card.RosetteAspect

// DrawRosette draws a ribbon as high as a rectangle, in its middle. Its tip says what was won, and where.
func DrawRosette(ctx *shell.Context, r widget.Rect, ribbon c.Ribbon) {
	ctx.Painter.DrawRosette(r, ribbon)
	if ctx.Kit.Hot(r) {
		ctx.Kit.Tip(r, ribbon.String())
	}
}

// DrawRosettes sets ribbons in a row from the left of a rectangle. A number stands for those that have no room.
func DrawRosettes(ctx *shell.Context, r widget.Rect, ribbons []c.Ribbon) {
	k := ctx.Kit
	pitch := RosetteAspect*r.H + widget.GapHair
	shown := len(ribbons)
	if float32(shown)*pitch > r.W+widget.GapHair {
		shown = max(int(r.W/pitch)-1, 1)
	}
	for _, ribbon := range ribbons[:shown] {
		DrawRosette(ctx, r.CutLeft(pitch), ribbon)
	}
	if shown < len(ribbons) {
		more := assets.Say("profile.more_ribbons", strconv.Itoa(len(ribbons)-shown))
		chip := r.CutLeft(pitch)
		chip = chip.CutTop(RosetteAspect*r.H).Centred(pitch, 0.75*pitch)
		k.Box(chip, widget.Round, k.PaperShade, 1)
		k.Text(chip, more, k.Shrunk(more, chip.W-widget.GapHair, 0.5, k.Tag().Sized(0.45*pitch).Centred()))
	}
}

// ListRibbons gives each ribbon a row, with its rosette and its words.
func ListRibbons(ctx *shell.Context, column *widget.Column, ribbons []c.Ribbon, style widget.Style) {
	height := 1.7 * style.Line()
	for _, ribbon := range ribbons {
		row := column.Row(height+widget.GapHair, widget.Gap)
		ctx.Painter.DrawRosette(row.Left(RosetteAspect*height).Inset(0, 1), ribbon)
		row.Fill(ribbon.String(), style)
	}
}
