package widget

import (
	"nishiki/assets"
	"nishiki/render/internal/input"
)

const keyCapHeight = 20

// KeyWidth is the width of a key's cap.
func (k *Kit) KeyWidth(caption string) float32 {
	return max(k.Width(caption, k.Small())+2*GapSmall, keyCapHeight)
}

// KeyCap draws the caption of a key at the left of a rectangle.
func (k *Kit) KeyCap(r Rect, caption string, color assets.Color) {
	r = Rect{r.X, r.Middle()[1] - keyCapHeight/2, k.KeyWidth(caption), keyCapHeight}
	k.Box(r, 5, color, 0.08)
	k.Outline(r, 5, 1, color, 0.4)
	k.Text(r, caption, k.Small().In(color).Centred())
}

// caption names the keys or gestures of some actions, for one cap.
func (k *Kit) caption(actions []input.Action) (caption string) {
	for _, action := range actions {
		one := k.In.Keymap.Caption(action)
		if k.In.Mouseless() {
			one = k.In.Keymap.KeyCaption(action)
		}
		if caption != "" && one != "" {
			caption += " "
		}
		caption += one
	}
	return caption
}

// CapsWidth is the width that Caps takes. It is 0 if the player's device has nothing for the actions.
func (k *Kit) CapsWidth(actions ...input.Action) float32 {
	if k.In.Device != input.Gamepad {
		if caption := k.caption(actions); caption != "" {
			return k.KeyWidth(caption)
		}
		return 0
	}
	return k.padCapsWidth(k.In.Keymap.Buttons(actions...))
}

func (k *Kit) padCapsWidth(buttons input.PadButton) (width float32) {
	for picture := range k.padPictures(buttons) {
		width += picture.width() + GapHair
	}
	return max(width-GapHair, 0)
}

// Caps shows how to do some actions with the device in use, at the left of a rectangle: their keys, or pictures of
// their buttons.
func (k *Kit) Caps(r Rect, color assets.Color, actions ...input.Action) {
	if k.In.Device != input.Gamepad {
		k.KeyCap(r, k.caption(actions), color)
		return
	}
	k.padCaps(r, color, k.In.Keymap.Buttons(actions...))
}

func (k *Kit) padCaps(r Rect, color assets.Color, buttons input.PadButton) {
	row := k.Row(r.Centred(r.W, keyCapHeight), GapHair)
	for picture := range k.padPictures(buttons) {
		k.drawPadPicture(row.Left(picture.width()), picture, color)
	}
}
