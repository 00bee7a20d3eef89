package menu

import (
	"nishiki/assets"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// The heap that a koi and a plant take, as the developer's memory panel shows it.
const koiBytes, plantBytes = 10 << 10, 16 << 10

func drawMemory(ctx *shell.Context, column *widget.Column) {
	k := ctx.Kit
	each := func(bytes float64) func(float64) string {
		return func(count float64) string { return assets.Say("menu.up_to", mebibytes(int64(count*bytes))) }
	}
	column.Text(assets.Say("menu.limits"), k.Body())
	column.Space(widget.Padding)
	for _, limit := range [...]numberSetting{
		{key: "limits.koi", values: []float64{256, 1024, 4096, 8192, 16384, 65536}, label: number, cost: each(koiBytes)},
		{key: "limits.plants", values: []float64{500, 1000, 2000, 4000, 8000, 16384}, label: number, cost: each(plantBytes)},
	} {
		limit.draw(ctx, column)
		column.Space(widget.Padding + widget.GapTight)
	}
	column.Rule(widget.GapWide)
	column.Text(assets.Say("menu.pictures", mebibytes(render.Estimate(ctx.State.Tuning, windowSize(ctx)).Held)), k.Body())
}
