package menu

import (
	"image"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

var presets = assets.Presets()

func (m *Menu) drawGraphics(ctx *shell.Context, r widget.Rect) {
	const gap = 30
	k := ctx.Kit
	k.Footer(&r, func(column *widget.Column) {
		column.Space(widget.GapTight)
		column.Line(assets.Say("menu.costs"), k.Small())
	})
	k.Scrolled("menu.page", r, &m.scroll, func(column *widget.Column) {
		column.Split(2, gap, func(n int, part *widget.Column) {
			if n == 0 {
				drawPresets(ctx, part)
			} else {
				drawRenderScale(ctx, part)
			}
		})
		column.Space(widget.GapTight)
		column.Rule(widget.Gap)
		effects := render.Effects()
		half := (len(effects) + 1) / 2
		column.Split(2, gap, func(n int, part *widget.Column) {
			for _, effect := range effects[n*half : min((n+1)*half, len(effects))] {
				drawEffect(ctx, part, effect)
			}
		})
		column.Rule(widget.Gap)
		numberSetting{key: "window.frame_cap", values: []float64{15, 30, 60, 120, 0}, label: frameCap}.draw(ctx, column)
	})
}

func windowSize(ctx *shell.Context) image.Point { return ctx.Kit.Pixels(ctx.Kit.Screen).Size() }

// memoryWith is the picture memory that the game would take with some settings changed.
func memoryWith(ctx *shell.Context, settings ...assets.Setting) string {
	tuning := ctx.State.Tuning
	for _, s := range settings {
		tuning, _ = tuning.With(s.Key, s.Value)
	}
	return assets.Say("menu.mebibytes", mebibytes(render.Estimate(tuning, windowSize(ctx)).Held))
}

func drawPresets(ctx *shell.Context, column *widget.Column) {
	words := settingWords{assets.Say("menu.quality"), assets.Say("menu.own_mix")}
	choices := make([]choice, len(presets))
	for n, preset := range presets {
		phrase := "menu.preset." + preset.Name
		choices[n].Button = widget.Button{ID: phrase, Label: names.Capital(assets.Say(phrase)), On: preset.InForce(ctx.State.Tuning)}
		choices[n].cost = memoryWith(ctx, preset.Settings...)
		if choices[n].On {
			words.about = ""
		}
	}
	if n := drawChoices(ctx.Kit, column, words, choices); n >= 0 {
		for _, setting := range presets[n].Settings {
			ctx.Send(c.Tune(setting))
		}
	}
}

func drawRenderScale(ctx *shell.Context, column *widget.Column) {
	const key = "quality.render_scale"
	cost := func(scale float64) string { return memoryWith(ctx, assets.Setting{Key: key, Value: number(scale)}) }
	numberSetting{key: key, values: []float64{0.5, 0.625, 0.75, 1, 1.5}, label: assets.Percent, cost: cost}.draw(ctx, column)
}

func drawEffect(ctx *shell.Context, column *widget.Column, effect render.Effect) {
	const height = 45
	cost := ""
	if bytes := effect.Cost(ctx.State.Tuning, windowSize(ctx)).Held; bytes > 0 {
		cost = "+" + assets.Say("menu.mebibytes", assets.Decimal(float64(bytes)/(1<<20), 0, 1))
	}
	drawSwitch(ctx, column, height, string(effect), cost)
}

func frameCap(fps float64) string {
	if fps == 0 {
		return assets.Say("menu.uncapped")
	}
	return number(fps)
}
