package ui

import (
	"fmt"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/ui/internal/widget"
)

// settings is the sheet of graphics choices. Each is a tunable, and takes effect with the next tick.
type settings struct{}

var presets = assets.Presets()

// toggle is a tunable with two values.
type toggle struct{ key, name, about, on, off string }

func effect(key, name, about string) toggle { return toggle{key, name, about, "true", "false"} }

var toggles = []toggle{
	effect("water.reflections", "Reflections", "The garden, mirrored in the water"),
	effect("water.reflection_gap_closing", "Closed shoreline", "No gaps between a bank and its reflection"),
	effect("water.refraction", "Refraction", "Waves bend what lies under them"),
	effect("water.caustics", "Caustics", "Nets of sunlight on the bed"),
	effect("water.filtered", "Smooth water", "Reflections with soft edges"),
	effect("water.meniscus", "Meniscus", "Water curls up to what it touches"),
	effect("water.wet_shore", "Wet shore", "Sand and stones darken where waves reach"),
	{"ground.sway", "Wind in the plants", "They sway, and lilies ride the waves", "1", "0"},
	effect("quality.large_pattern_cache", "More sharp koi", "For crowded ponds; takes 16 MiB more"),
}

// scales are the render scales on offer.
var scales = []string{"0.5", "0.75", "1", "1.5", "2"}

func (settings) frame() (title string, w, h float32) { return "Settings", 720, 372 }

func (settings) draw(i *Interface, r widget.Rect) {
	k, tuning := i.kit, i.almanac.tuning
	top, custom := r.CutTop(66), "Your own mix"
	choices := make([]widget.Button, len(presets))
	for n, preset := range presets {
		if choices[n] = (widget.Button{Label: capital(preset.Name), On: preset.InForce(tuning)}); choices[n].On {
			custom = ""
		}
	}
	if n := drawChoice(k, top.Column(0, 2, 36), "Quality", custom, choices); n >= 0 {
		for _, setting := range presets[n].Settings {
			i.send(c.Tune(setting))
		}
	}
	choices = choices[:0]
	for _, scale := range scales {
		share, _ := strconv.ParseFloat(scale, 64)
		choices = append(choices, widget.Button{Label: fmt.Sprintf("%.0f%%", 100*share), On: tuning.Value("quality.render_scale") == scale})
	}
	if n := drawChoice(k, top.Column(1, 2, 36), "Render scale", "Lower is faster", choices); n >= 0 {
		i.send(c.Tune{Key: "quality.render_scale", Value: scales[n]})
	}

	k.Rule(r.CutTop(22))
	k.Text(r.CutBottom(18), "Changes show at once, and are remembered.", k.Small())
	const rows, rowHeight = 5, 52
	for n, t := range toggles {
		row := r.Column(n/rows, 2, 36).Moved(0, float32(n%rows)*rowHeight)
		on := tuning.Value(t.key) != t.off
		if drawToggle(k, row.CutTop(rowHeight), t, on) {
			value := t.on
			if on {
				value = t.off
			}
			i.send(c.Tune{Key: t.key, Value: value})
		}
	}
}

// drawChoice is a row of buttons under a title. It returns the one pressed, or -1.
func drawChoice(k *widget.Kit, r widget.Rect, title, remark string, choices []widget.Button) (pressed int) {
	head := r.CutTop(28)
	k.Text(head, title, k.Heading().Sized(14).In(k.Gold.Mix(k.Ink, 0.2)))
	k.Text(head, remark, k.Small().Flush())
	pressed, r = -1, r.CutTop(34)
	for n, choice := range choices {
		if k.Button(r.Column(n, len(choices), 6), choice) {
			pressed = n
		}
	}
	return pressed
}

func drawToggle(k *widget.Kit, r widget.Rect, t toggle, on bool) (pressed bool) {
	button := widget.Button{ID: t.key, Label: "Off"}
	if on {
		button.Label, button.Icon, button.On = "On", widget.Tick, true
	}
	pressed = k.Button(r.CutRight(68).Inset(0, 11), button)
	r = r.Inset(0, 6)
	k.Text(r.CutTop(21), t.name, k.Body().Sized(14.5))
	k.Text(r, t.about, k.Small())
	return pressed
}
