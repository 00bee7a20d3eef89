package menu

import (
	"fmt"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

func drawSound(ctx *shell.Context, column *widget.Column) {
	for _, key := range [...]string{"sound.master", "sound.effects", "sound.ambience", "sound.music", "sound.interface"} {
		drawVolume(ctx, column, key)
	}
	column.Rule(widget.Padding)
	drawSwitch(ctx, column, settingHeight, "sky.thunder", "")
}

func drawVolume(ctx *shell.Context, column *widget.Column, key string) {
	const sliderShare = 0.56 // of the page's width
	k, words := ctx.Kit, wordsFor(key)
	was, _ := strconv.ParseFloat(ctx.State.Tuning.Value(key), 64)
	row := k.Row(words.layOut(k, column, settingHeight+widget.Gap, sliderShare*column.W, ""), widget.GapLarge)
	k.Text(row.Right(k.Width(assets.Percent(1), k.Body())), assets.Percent(was), k.Body().Flush())
	share, moved := k.Slider(key, words.name, row.Rect, float32(was))
	if moved && assets.Percent(float64(share)) != assets.Percent(was) {
		ctx.Send(c.Tune{Key: key, Value: fmt.Sprintf("%.2f", share)})
	}
}
