package input

import (
	"cmp"
	"strings"

	"nishiki/assets"
)

// translated is the caption of a key in the player's language. Letters, signs and function keys stay as they are.
func translated(caption string) string {
	if rest, held := strings.CutPrefix(caption, "Ctrl+"); held {
		return assets.Say("keyboard.with_ctrl", translated(rest))
	}
	if key := "keyboard." + assets.SnakeCase(caption); assets.InEnglish(key) {
		return assets.Say(key)
	}
	if rest, onPad := strings.CutPrefix(caption, "Numpad"); onPad {
		return assets.Say("keyboard.numpad", cmp.Or(padSigns[rest], translated(rest)))
	}
	return caption
}

var padSigns = map[string]string{"Add": "+", "Subtract": "-", "Multiply": "*", "Divide": "/", "Decimal": ".", "Equal": "="}
