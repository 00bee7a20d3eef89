package koi

import (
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

// RosettesWidth is the room for a row of so many rosettes of some height.
func RosettesWidth(height float32, count int) float32 { return card.RosettesWidth(height, count) }

// DrawRosettes sets ribbons in a row from the left of a rectangle. A number stands for those that have no room.
func DrawRosettes(ctx *shell.Context, r widget.Rect, ribbons []c.Ribbon) {
	drawn := ctx.Painter.DrawRosettes(r, ribbons)
	for _, ribbon := range ribbons[:drawn] {
		if place := r.CutLeft(RosettesWidth(r.H, 1)); ctx.Kit.Hot(place) {
			ctx.Kit.Tip(place, ribbon.String())
		}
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
