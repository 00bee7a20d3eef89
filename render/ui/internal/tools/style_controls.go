package tools

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// This file has the controls that the panels of placing and of arranging share.

// sizeStep is the factor by which one press makes a thing larger.
const sizeStep = 1.12

// styleControls is a row of buttons, each of which a tool may refuse. One with no ID is left out.
type styleControls struct {
	left, right, smaller, larger, roll widget.Button
	copy, stow, remove                 widget.Button
}

func turnControls() styleControls {
	return styleControls{
		left:  widget.Button{ID: "style.left", Icon: widget.TurnLeft, Tip: assets.Say("garden.arrange.left"), Action: input.Smaller},
		right: widget.Button{ID: "style.right", Icon: widget.TurnRight, Tip: assets.Say("garden.arrange.right"), Action: input.Larger},
	}
}

func lookControls() styleControls {
	s := turnControls()
	s.smaller = widget.Button{ID: "style.smaller", Icon: widget.Shrink, Tip: assets.Say("building.smaller"), Action: input.ShrinkThing}
	s.larger = widget.Button{ID: "style.larger", Icon: widget.Grow, Tip: assets.Say("building.larger"), Action: input.GrowThing}
	s.roll = widget.Button{ID: "style.roll", Icon: widget.Die, Tip: assets.Say("building.roll"), Action: input.RollThing}
	return s
}

func (s *styleControls) all() [8]*widget.Button {
	return [...]*widget.Button{&s.left, &s.right, &s.smaller, &s.larger, &s.roll, &s.copy, &s.stow, &s.remove}
}

// limitSize refuses the buttons that could change nothing.
func (s *styleControls) limitSize(canShrink, canGrow bool) {
	if !canShrink {
		s.smaller.Refuse(assets.Say("building.smallest"))
	}
	if !canGrow {
		s.larger.Refuse(assets.Say("building.largest"))
	}
}

// draw returns the action of the button that was pressed, if any was.
func (s *styleControls) draw(column *widget.Column) (pressed input.Action) {
	row := column.Row(widget.ButtonHeight, widget.GapTight)
	for _, button := range s.all() {
		if button.ID != "" && row.Button(*button) {
			pressed = button.Action
		}
	}
	return pressed
}

// turnOf is how far a pressed control turns a thing.
func turnOf(pressed input.Action) (rad float32) {
	switch pressed {
	case input.Smaller:
		return -turnStepRad
	case input.Larger:
		return turnStepRad
	default:
		return 0
	}
}

// drawColors offers some colours by name, and "" to leave it to the seed. It returns the one that was chosen, if any.
// The key goes to the next.
func drawColors(column *widget.Column, names []string, now string) (chosen string, changed bool) {
	if len(names) == 0 {
		return "", false
	}
	names = append([]string{""}, names...)
	next := (slices.Index(names, now) + 1) % len(names)
	buttons := make([]widget.Button, len(names))
	for n, name := range names {
		buttons[n] = widget.Button{
			ID: "style.color." + name, Label: assets.Say("building.any_color"), Tip: assets.Say("building.any_color_tip"),
			On: name == now, Hint: input.NextColor,
		}
		if name != "" {
			buttons[n].Label, buttons[n].Tip = c.ColorName(name), assets.Say("building.color_tip")
		}
	}
	buttons[next].Action = input.NextColor
	column.Space(widget.Gap)
	pressed := column.Buttons(widget.ChipHeight, widget.GapTight, buttons...)
	if pressed < 0 {
		return "", false
	}
	return names[pressed], true
}

// colorName is the name of a thing's chosen colour, or "".
func colorName(thing *c.Thing) string {
	names, color := thing.Colors(), int(max(thing.Plant.Color, thing.Item.Color))
	if color == 0 || color > len(names) {
		return ""
	}
	return names[color-1]
}

func sizeOf(thing *c.Thing) float32 { return max(thing.Plant.Size, thing.Item.Size, thing.Guest.Size) }

// drawPlacingHead is the top of the panel of a tool that places things. It reports whether the player is done.
func drawPlacingHead(k *widget.Kit, column *widget.Column, title, hint string) (done bool) {
	button := widget.Button{ID: "placing.done", Label: assets.Say("building.done"), Tip: assets.Say("building.done_tip"), Hint: input.Cancel}
	const height = widget.ChipHeight
	place := column.Labelled(height, k.ButtonWidth(button, height), height, func(words *widget.Column) { words.Line(title, k.PanelTitle()) })
	done = k.Button(place, button)
	column.Text(hint, k.Small())
	column.Space(widget.Gap)
	return done
}
