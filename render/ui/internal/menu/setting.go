package menu

import (
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// This file has the controls of settings. Each setting is a tunable, and takes effect with the next tick.

const settingHeight = 50

// settingWords is a setting's name, and the line that explains it.
type settingWords struct{ name, about string }

// wordsFor finds them by the key of the tunable.
func wordsFor(key string) settingWords {
	stem := "menu.setting." + strings.ReplaceAll(key, ".", "_")
	return settingWords{assets.Say(stem + ".name"), assets.Say(stem + ".about")}
}

// layOut sets the words at the left of a control, and returns the control's place. cost may be empty.
func (w settingWords) layOut(k *widget.Kit, column *widget.Column, height, controlWidth float32, cost string) widget.Rect {
	return column.Labelled(height, controlWidth, widget.RowHeight, func(words *widget.Column) {
		words.LineWithNote(w.name, k.Lead(), cost, k.Small().In(k.Gold.Mix(k.Ink, 0.4)))
		words.Line(w.about, k.Small())
	})
}

// drawSwitch turns a tunable on and off. The tunable may also be a strength, where 0 is off.
func drawSwitch(ctx *shell.Context, column *widget.Column, height float32, key, cost string) {
	const leastWidth = 68
	k, words := ctx.Kit, wordsFor(key)
	off := widget.Button{ID: key, Label: assets.Say("menu.off")}
	on := widget.Button{ID: key, Label: assets.Say("menu.on"), Icon: widget.Tick, On: true}
	button := off
	if render.Effect(key).On(ctx.State.Tuning) {
		button = on
	}
	width := max(leastWidth, k.ButtonWidth(on, widget.RowHeight), k.ButtonWidth(off, widget.RowHeight))
	place := words.layOut(k, column, height, width, cost)
	k.Name(words.name, place)
	if k.Button(place, button) {
		ctx.Send(c.Tune{Key: key, Value: switchValue(ctx.State.Tuning.Value(key), !button.On)})
	}
}

// switchValue writes on or off in the same way as the present value is written.
func switchValue(present string, on bool) string {
	switch _, err := strconv.ParseFloat(present, 64); {
	case err != nil:
		return strconv.FormatBool(on)
	case on:
		return "1"
	default:
		return "0"
	}
}

// choice is one of the buttons of a setting, with what it costs under it.
type choice struct {
	widget.Button
	cost string
}

// drawChoices draws a row of buttons under a title. It returns the one that was pressed, or -1.
func drawChoices(k *widget.Kit, column *widget.Column, words settingWords, choices []choice) (pressed int) {
	const gap, buttonHeight = 5, widget.ButtonHeight + widget.GapHair
	column.Space(widget.GapTight)
	column.LineWithNote(words.name, k.Subheading(), words.about, k.Small())
	column.Space(widget.GapTight)
	height := float32(buttonHeight)
	if choices[0].cost != "" {
		height += widget.GapWide
	}
	least := func(n int) float32 {
		return max(k.LeastButtonWidth(choices[n].Button, buttonHeight), k.Width(choices[n].cost, k.Small()))
	}
	pressed = -1
	column.Spread(len(choices), height, gap, least, func(n int, r widget.Rect) {
		if k.Button(r.CutTop(buttonHeight), choices[n].Button) {
			pressed = n
		}
		k.Text(r, choices[n].cost, k.Small().Centred())
	})
	return pressed
}

// numberSetting offers some values of a number.
type numberSetting struct {
	key    string
	values []float64
	label  func(float64) string
	cost   func(float64) string // may be nil
}

func (s numberSetting) draw(ctx *shell.Context, column *widget.Column) {
	present := ctx.State.Tuning.Value(s.key)
	choices := make([]choice, len(s.values))
	for n, value := range s.values {
		written := number(value)
		choices[n].Button = widget.Button{ID: s.key + "=" + written, Label: s.label(value), On: present == written}
		if s.cost != nil {
			choices[n].cost = s.cost(value)
		}
	}
	if n := drawChoices(ctx.Kit, column, wordsFor(s.key), choices); n >= 0 {
		ctx.Send(c.Tune{Key: s.key, Value: number(s.values[n])})
	}
}

func number(value float64) string  { return strconv.FormatFloat(value, 'f', -1, 64) }
func mebibytes(bytes int64) string { return strconv.FormatInt((bytes+1<<19)>>20, 10) }
