package menu

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

func drawComfort(ctx *shell.Context, column *widget.Column) {
	const leastButtonWidth = 120
	k := ctx.Kit
	numberSetting{key: "ui.scale", values: []float64{0.75, 0.9, 1, 1.15, 1.3, 1.5, 2}, label: assets.Percent}.draw(ctx, column)
	column.Space(widget.Gap + widget.GapHair)
	column.Rule(widget.Padding)
	for _, key := range [...]string{"sky.reduced_motion", "sky.flashes", "sky.thunder", "sky.hold_hour", "sky.hold_weather"} {
		drawSwitch(ctx, column, settingHeight, key, "")
	}
	column.Rule(widget.Padding)
	again := widget.Button{ID: "menu.guide", Label: assets.Say("menu.guide_again")}
	width := max(leastButtonWidth, k.ButtonWidth(again, widget.RowHeight))
	if k.Button(wordsFor("guide").layOut(k, column, settingHeight, width, ""), again) {
		ctx.Send(c.ShowGuide{On: true})
		ctx.Sheets.Close()
	}
}
