package tools

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

const optionsWidth, optionsPad = 312, 13

// stepper is the line at the top of a tool's panel: a title, a caption, and two buttons for less and more.
type stepper struct {
	title, caption string
	less, more     widget.Button
}

// newStepper has buttons with a minus and a plus. Its tips are keys of phrases.
func newStepper(title, caption, lessTip, moreTip string) stepper {
	return stepper{
		title:   title,
		caption: caption,
		less:    widget.Button{ID: "tool.less", Icon: widget.Minus, Tip: assets.Say(lessTip), Action: input.Smaller},
		more:    widget.Button{ID: "tool.more", Icon: widget.Plus, Tip: assets.Say(moreTip), Action: input.Larger},
	}
}

// draw returns -1 or 1 if a button was pressed, and else 0.
func (s *stepper) draw(k *widget.Kit, column *widget.Column) (way int) {
	const height = widget.ChipHeight
	width := k.Width(s.caption, k.Small()) + widget.GapTight + 2*(height+widget.GapTight)
	place := column.Labelled(height, width, height, func(words *widget.Column) {
		words.CutLeft(widget.GapHair)
		words.Line(s.title, k.PanelTitle())
	})
	row := k.Row(place, widget.GapTight)
	if row.ButtonRight(s.more) {
		way = 1
	}
	if row.ButtonRight(s.less) {
		way = -1
	}
	row.Text(s.caption, k.Small())
	return way
}

// drawOptionsPanel draws a panel under the tool bar, as high as what fill puts on it. shown is how far it has come in.
func (t *Tools) drawOptionsPanel(shown float32, fill func(*widget.Column)) {
	k := t.Kit
	height := k.Measure(optionsWidth-2*optionsPad, fill) + 2*optionsPad
	r := widget.Rect{X: k.Margin, Y: t.Bars.PanelTop() - widget.Gap*(1-shown), W: optionsWidth, H: height}
	t.Bars.Dock(r)
	k.Porous("tool.options", r, func() {
		k.Panel(r, k.Corner)
		fill(k.Column(r.Inset(optionsPad, optionsPad)))
	})
}
