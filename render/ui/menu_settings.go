package ui

import (
	"fmt"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/names"
	"nishiki/render/internal/widget"
)

// Each setting is a tunable, and takes effect with the next tick.

var presets = assets.Presets()

var effects = []string{
	"water.reflections", "water.reflection_gap_closing", "water.refraction", "water.caustics", "water.filtered", "water.meniscus",
	"water.wet_shore", "ground.sway", "quality.large_pattern_cache",
}

const settingHeight, choiceHeight, settingsGap = 50, 72, 30

func (*mainMenu) drawGraphics(i *Interface, r widget.Rect) {
	k, top, custom := i.kit, r.CutTop(choiceHeight), assets.Say("menu.own_mix")
	choices := make([]widget.Button, len(presets))
	for n, preset := range presets {
		if choices[n] = (widget.Button{Label: names.Capital(assets.Say("menu.preset." + preset.Name)), On: preset.InForce(i.almanac.tuning)}); choices[n].On {
			custom = ""
		}
	}
	if n := drawChoice(k, top.Column(0, 2, settingsGap), assets.Say("menu.quality"), custom, choices); n >= 0 {
		for _, setting := range presets[n].Settings {
			i.send(c.Tune(setting))
		}
	}
	i.drawValues(top.Column(1, 2, settingsGap), "quality.render_scale", percent, 0.5, 0.75, 1, 1.5, 2)
	k.Rule(r.CutTop(14))
	rows := (len(effects) + 1) / 2
	for n, key := range effects {
		row := r.Column(n/rows, 2, settingsGap).Moved(0, float32(n%rows)*settingHeight)
		i.drawSwitch(row.CutTop(settingHeight), key)
	}
	r.CutTop(float32(rows) * settingHeight)
	k.Rule(r.CutTop(14))
	i.drawValues(r.CutTop(choiceHeight), "window.frame_cap", func(fps float64) string {
		if fps == 0 {
			return assets.Say("menu.uncapped")
		}
		return fmt.Sprint(fps)
	}, 15, 30, 60, 120, 0)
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
	i.drawValues(r.CutTop(choiceHeight), "ui.scale", percent, 0.75, 0.9, 1, 1.15, 1.3, 1.5, 2)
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

// drawValues offers some values of a number.
func (i *Interface) drawValues(r widget.Rect, key string, word func(float64) string, values ...float64) {
	var choices []widget.Button
	for _, value := range values {
		choices = append(choices, widget.Button{ID: key, Label: word(value), On: i.almanac.tuning.Value(key) == fmt.Sprint(value)})
	}
	if n := drawChoice(i.kit, r, settingPhrase(key, "name"), settingPhrase(key, "about"), choices); n >= 0 {
		i.send(c.Tune{Key: key, Value: fmt.Sprint(values[n])})
	}
}

// drawChoice is a row of buttons under a title. It returns the one pressed, or -1.
func drawChoice(k *widget.Kit, r widget.Rect, title, remark string, choices []widget.Button) (pressed int) {
	head := r.CutTop(28)
	k.Text(head, title, subheading(k))
	k.Text(head, remark, k.Small().Flush())
	pressed, r = -1, r.CutTop(34)
	for n, choice := range choices {
		if k.Button(r.Column(n, len(choices), 5), choice) {
			pressed = n
		}
	}
	return pressed
}

// drawSwitch turns a tunable on and off. It may be a strength, of which 0 is off.
func (i *Interface) drawSwitch(r widget.Rect, key string) {
	value := i.almanac.tuning.Value(key)
	on, values := value != "false" && value != "0", map[bool]string{true: "true", false: "false"}
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		values = map[bool]string{true: "1", false: "0"}
	}
	button := widget.Button{ID: key, Label: assets.Say("menu.off")}
	if on {
		button.Label, button.Icon, button.On = assets.Say("menu.on"), widget.Tick, true
	}
	place := r.CutRight(68).Inset(0, 10)
	if i.kit.Name(drawSettingName(i.kit, r, key), place); i.kit.Button(place, button) {
		i.send(c.Tune{Key: key, Value: values[!on]})
	}
}
