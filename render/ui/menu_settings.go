package ui

import (
	"fmt"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/render"
	"nishiki/render/internal/widget"
)

// Each setting is a tunable, and takes effect with the next tick.

var presets = assets.Presets()

const settingHeight, choiceHeight, captionHeight, settingsGap = 50, 72, 14, 30

func mebibytes(bytes int64) string { return fmt.Sprint((bytes + 1<<19) >> 20) }

func (*mainMenu) drawGraphics(i *Interface, r widget.Rect) {
	k, now, top, custom := i.kit, i.almanac.tuning, r.CutTop(choiceHeight+captionHeight), assets.Say("menu.own_mix")
	window := k.Pixels(k.Screen).Size()
	cost := func(settings ...assets.Setting) string {
		then := now
		for _, s := range settings {
			then, _ = then.With(s.Key, s.Value)
		}
		return assets.Say("menu.mebibytes", mebibytes(render.Estimate(then, window).Held))
	}
	choices := make([]choice, len(presets))
	for n, preset := range presets {
		if choices[n] = (choice{widget.Button{Label: names.Capital(assets.Say("menu.preset." + preset.Name)), On: preset.InForce(now)}, cost(preset.Settings...)}); choices[n].On {
			custom = ""
		}
	}
	if n := drawChoice(k, top.Column(0, 2, settingsGap), assets.Say("menu.quality"), custom, choices); n >= 0 {
		for _, setting := range presets[n].Settings {
			i.send(c.Tune(setting))
		}
	}
	i.drawValues(top.Column(1, 2, settingsGap), "quality.render_scale", percent, func(scale float64) string {
		return cost(assets.Setting{Key: "quality.render_scale", Value: fmt.Sprint(scale)})
	}, 0.5, 0.625, 0.75, 1, 1.5)
	k.Rule(r.CutTop(8))
	const effectHeight = 45
	effects := render.Effects()
	rows := (len(effects) + 1) / 2
	for n, effect := range effects {
		column := r.Column(n/rows, 2, settingsGap).Moved(0, float32(n%rows)*effectHeight)
		row := column.CutTop(effectHeight)
		i.drawSwitch(row, string(effect))
		if bytes := effect.Cost(now, window).Held; bytes > 0 {
			row.CutRight(76)
			k.Text(row.Moved(0, -9), "+"+assets.Say("menu.mebibytes", fmt.Sprintf("%.2g", float64(bytes)/(1<<20))), k.Small().In(k.Gold.Mix(k.Ink, 0.4)).Flush())
		}
	}
	r.CutTop(float32(rows) * effectHeight)
	k.Rule(r.CutTop(8))
	k.Text(r.CutBottom(18), assets.Say("menu.costs"), k.Shrunk(assets.Say("menu.costs"), r.W, 0.8, k.Small()))
	i.drawValues(r.CutTop(choiceHeight), "window.frame_cap", func(fps float64) string {
		if fps == 0 {
			return assets.Say("menu.uncapped")
		}
		return fmt.Sprint(fps)
	}, nil, 15, 30, 60, 120, 0)
}

// The heap that a koi and a plant take, from the memory panel.
const koiBytes, plantBytes = 10 << 10, 16 << 10

func (*mainMenu) drawMemory(i *Interface, r widget.Rect) {
	k := i.kit
	k.Paragraph(&r, assets.Say("menu.limits"), k.Body())
	r.CutTop(14)
	whole := func(n float64) string { return fmt.Sprint(n) }
	each := func(bytes float64) func(float64) string {
		return func(n float64) string { return assets.Say("menu.up_to", mebibytes(int64(n*bytes))) }
	}
	i.drawValues(r.CutTop(choiceHeight+2*captionHeight), "limits.koi", whole, each(koiBytes), 256, 1024, 4096, 8192, 16384, 65536)
	i.drawValues(r.CutTop(choiceHeight+2*captionHeight), "limits.plants", whole, each(plantBytes), 500, 1000, 2000, 4000, 8000, 16384)
	k.Rule(r.CutTop(20))
	k.Paragraph(&r, assets.Say("menu.pictures", mebibytes(render.Estimate(i.almanac.tuning, k.Pixels(k.Screen).Size()).Held)), k.Body())
}

func (*mainMenu) drawSound(i *Interface, r widget.Rect) {
	k := i.kit
	for _, bus := range [...]string{"master", "effects", "ambience", "music", "interface"} {
		key, row := "sound."+bus, r.CutTop(settingHeight+8)
		name := drawSettingName(k, row.CutLeft(280), key)
		was, _ := strconv.ParseFloat(i.almanac.tuning.Value(key), 64)
		k.Text(row.CutRight(52), percent(was), k.Body().Flush())
		if share, held := k.Slider(row.Inset(0, 14), name, float32(was)); held && percent(float64(share)) != percent(was) {
			i.send(c.Tune{Key: key, Value: fmt.Sprintf("%.2f", share)})
		}
	}
	k.Rule(r.CutTop(14))
	i.drawSwitch(r.CutTop(settingHeight), "sky.thunder")
}

func (*mainMenu) drawComfort(i *Interface, r widget.Rect) {
	k := i.kit
	i.drawValues(r.CutTop(choiceHeight), "ui.scale", percent, nil, 0.75, 0.9, 1, 1.15, 1.3, 1.5, 2)
	k.Rule(r.CutTop(14))
	for _, key := range [...]string{"sky.reduced_motion", "sky.flashes", "sky.thunder", "sky.hold_hour", "sky.hold_weather"} {
		i.drawSwitch(r.CutTop(settingHeight), key)
	}
	k.Rule(r.CutTop(14))
	row := r.CutTop(settingHeight)
	if k.Button(row.CutRight(120).Inset(0, 10), widget.Button{Label: assets.Say("menu.guide_again")}) {
		i.send(c.ShowGuide{On: true})
		i.sheets.close(i)
	}
	drawSettingName(k, row, "guide")
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func settingPhrase(key, part string) string {
	return assets.Say("menu.setting." + strings.ReplaceAll(key, ".", "_") + "." + part)
}

func drawSettingName(k *widget.Kit, r widget.Rect, key string) (name string) {
	name, about := settingPhrase(key, "name"), settingPhrase(key, "about")
	r = widget.Around(r.Middle(), r.W, 39)
	k.Text(r.CutTop(21), name, k.Body().Sized(14.5))
	k.Text(r, about, k.Shrunk(about, r.W, 0.85, k.Small()))
	return name
}

// drawValues offers some values of a number. cost may be nil.
func (i *Interface) drawValues(r widget.Rect, key string, word, cost func(float64) string, values ...float64) {
	var choices []choice
	for _, value := range values {
		one := choice{Button: widget.Button{ID: key, Label: word(value), On: i.almanac.tuning.Value(key) == fmt.Sprint(value)}}
		if cost != nil {
			one.cost = cost(value)
		}
		choices = append(choices, one)
	}
	if n := drawChoice(i.kit, r, settingPhrase(key, "name"), settingPhrase(key, "about"), choices); n >= 0 {
		i.send(c.Tune{Key: key, Value: fmt.Sprint(values[n])})
	}
}

type choice struct {
	widget.Button
	cost string
}

// drawChoice is a row of buttons under a title. It returns the one pressed, or -1.
func drawChoice(k *widget.Kit, r widget.Rect, title, remark string, choices []choice) (pressed int) {
	head := r.CutTop(28)
	k.Text(head, title, subheading(k))
	k.Text(head, remark, k.Small().Flush())
	pressed, r = -1, r.CutTop(34)
	for n, choice := range choices {
		place := r.Column(n, len(choices), 5)
		if k.Text(place.Moved(0, 27), choice.cost, k.Small().Centred()); k.Button(place, choice.Button) {
			pressed = n
		}
	}
	return pressed
}

// drawSwitch turns a tunable on and off. It may be a strength, of which 0 is off.
func (i *Interface) drawSwitch(r widget.Rect, key string) {
	value := i.almanac.tuning.Value(key)
	on, values := render.Effect(key).On(i.almanac.tuning), map[bool]string{true: "true", false: "false"}
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		values = map[bool]string{true: "1", false: "0"}
	}
	button := widget.Button{ID: key, Label: assets.Say("menu.off")}
	if on {
		button.Label, button.Icon, button.On = assets.Say("menu.on"), widget.Tick, true
	}
	place := widget.Around(r.CutRight(68).Middle(), 68, 30)
	if i.kit.Name(drawSettingName(i.kit, r, key), place); i.kit.Button(place, button) {
		i.send(c.Tune{Key: key, Value: values[!on]})
	}
}
