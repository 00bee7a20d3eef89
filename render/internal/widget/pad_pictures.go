package widget

import (
	"iter"

	"nishiki/assets"
	"nishiki/render/internal/input"
)

// padPicture is a button of a gamepad: a shape, with a label or an icon on it.
type padPicture struct {
	shape padShape
	label string
	icon  Icon
}

type padShape uint8

const (
	discShape padShape = iota
	bumperShape
	triggerShape
	stickShape
	crossShape
)

const (
	crossSign    Icon = "M 6 6 L 18 18 M 18 6 L 6 18"
	circleSign   Icon = "A 12 12 7.5 0 360"
	squareSign   Icon = "M 5.5 5.5 L 18.5 5.5 L 18.5 18.5 L 5.5 18.5 L 5.5 5.5"
	triangleSign Icon = "M 12 3.8 L 19.8 17.2 L 4.2 17.2 L 12 3.8"
	windowsSign  Icon = "M 14.5 9.5 L 14.5 6 L 4.5 6 L 4.5 14.5 L 9.5 14.5 M 9.5 9.5 L 19.5 9.5 L 19.5 18 L 9.5 18 L 9.5 9.5"
	raysSign     Icon = "M 12 6 L 12 17 M 5 9 L 8 17 M 19 9 L 16 17"

	crossOutline Icon = "M 8.5 1.5 L 15.5 1.5 L 15.5 8.5 L 22.5 8.5 L 22.5 15.5 L 15.5 15.5 L 15.5 22.5 L 8.5 22.5 L 8.5 15.5 " +
		"L 1.5 15.5 L 1.5 8.5 L 8.5 8.5 L 8.5 1.5"
)

// crossArms fill in one arm each of crossOutline.
var crossArms = [...]struct {
	button input.PadButton
	icon   Icon
}{
	{input.PadUp, " M 8.5 1.5 L 15.5 1.5 L 15.5 8 L 8.5 8 L 8.5 1.5 F"},
	{input.PadDown, " M 8.5 22.5 L 15.5 22.5 L 15.5 16 L 8.5 16 L 8.5 22.5 F"},
	{input.PadLeft, " M 1.5 8.5 L 8 8.5 L 8 15.5 L 1.5 15.5 L 1.5 8.5 F"},
	{input.PadRight, " M 22.5 8.5 L 16 8.5 L 16 15.5 L 22.5 15.5 L 22.5 8.5 F"},
}

// padButtons has what each brand prints on a button, in the order of input.Brand. An icon wins over a label.
var padButtons = [...]struct {
	button input.PadButton
	shape  padShape
	labels [4]string
	icons  [4]Icon
}{
	{input.PadA, discShape, [...]string{"A", "A", "", "A"}, [4]Icon{input.PlayStation: crossSign}},
	{input.PadB, discShape, [...]string{"B", "B", "", "B"}, [4]Icon{input.PlayStation: circleSign}},
	{input.PadX, discShape, [...]string{"X", "X", "", "X"}, [4]Icon{input.PlayStation: squareSign}},
	{input.PadY, discShape, [...]string{"Y", "Y", "", "Y"}, [4]Icon{input.PlayStation: triangleSign}},
	{input.LeftBumper, bumperShape, [...]string{"LB", "L1", "L1", "L"}, [4]Icon{}},
	{input.RightBumper, bumperShape, [...]string{"RB", "R1", "R1", "R"}, [4]Icon{}},
	{input.LeftTrigger, triggerShape, [...]string{"LT", "L2", "L2", "ZL"}, [4]Icon{}},
	{input.RightTrigger, triggerShape, [...]string{"RT", "R2", "R2", "ZR"}, [4]Icon{}},
	{input.PadView, discShape, [4]string{}, [...]Icon{windowsSign, windowsSign, raysSign, Minus}},
	{input.PadMenu, discShape, [4]string{}, [...]Icon{Lines, Lines, Lines, Plus}},
	{input.LeftClick, bumperShape, [...]string{"LS", "L3", "L3", "LS"}, [4]Icon{}},
	{input.RightClick, bumperShape, [...]string{"RS", "R3", "R3", "RS"}, [4]Icon{}},
	{input.LeftStick, stickShape, [...]string{"L", "L", "L", "L"}, [4]Icon{}},
	{input.RightStick, stickShape, [...]string{"R", "R", "R", "R"}, [4]Icon{}},
}

// padPictures lists the pictures of some buttons on the pad in use. The arms of the directional pad share one.
func (k *Kit) padPictures(buttons input.PadButton) iter.Seq[padPicture] {
	brand := k.In.Pad().Brand
	return func(yield func(padPicture) bool) {
		for _, row := range padButtons {
			if buttons&row.button != 0 && !yield(padPicture{row.shape, row.labels[brand], row.icons[brand]}) {
				return
			}
		}
		var arms Icon
		for _, arm := range crossArms {
			if buttons&arm.button != 0 {
				arms += arm.icon
			}
		}
		if arms != "" {
			yield(padPicture{shape: crossShape, icon: arms})
		}
	}
}

func (p padPicture) width() float32 {
	const wide = 27
	if p.shape == bumperShape || p.shape == triggerShape {
		return wide
	}
	return keyCapHeight
}

// drawPadPicture draws a solid button, whose sign is paper or ink, whichever shows on it.
func (k *Kit) drawPadPicture(r Rect, p padPicture, color assets.Color) {
	sign := k.Ink
	if color == k.Ink {
		sign = k.Paper
	}
	switch p.shape {
	case discShape:
		k.Box(r, Round, color, 1)
	case bumperShape:
		k.Box(r.Inset(0, 2), Round, color, 1)
	case triggerShape: // round at the top
		k.Box(r, 9, color, 1)
		k.Box(Rect{r.X, r.Middle()[1], r.W, r.H / 2}, 2, color, 1)
	case stickShape:
		k.Outline(r.Inset(-1, -1), Round, 1.2, color, 1)
		k.Box(r.Inset(2, 2), Round, color, 1)
	case crossShape:
		k.Icon(crossOutline, r.Middle(), r.H, color.Mix(sign, 0.5))
		k.Icon(p.icon, r.Middle(), r.H, color)
		return
	}
	if p.icon != "" {
		k.Icon(p.icon, r.Middle(), 0.7*r.H, sign)
		k.Icon(p.icon, r.Middle(), 0.7*r.H, sign) // a thin line is faint at this size
		return
	}
	k.Text(r, p.label, k.Small().In(sign).Strong().Centred())
}
