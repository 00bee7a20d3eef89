package assets

import (
	"encoding/hex"
	"fmt"
	"strings"
)

// Color is red, green and blue from 0 to 1, as a screen shows them. Tuning files write it "#c8b080" or "#cb8".
type Color [3]float32

// RGBA makes Color an opaque color.Color. A channel scaled past 1 stays at its brightest.
func (c Color) RGBA() (r, g, b, a uint32) {
	channel := func(i int) uint32 { return uint32(min(max(c[i], 0), 1) * 0xffff) }
	return channel(0), channel(1), channel(2), 0xffff
}

// String writes the colour as a tuning file does.
func (c Color) String() string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// Mix goes the share t of the way to another colour.
func (c Color) Mix(to Color, t float32) Color {
	return Color{c[0] + (to[0]-c[0])*t, c[1] + (to[1]-c[1])*t, c[2] + (to[2]-c[2])*t}
}

// Scale darkens or brightens.
func (c Color) Scale(by float32) Color { return Color{c[0] * by, c[1] * by, c[2] * by} }

// ParseColor reads a colour as the tuning files write it.
func ParseColor(text string) (Color, error) {
	digits, marked := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if !marked || err != nil || len(rgb) != 3 {
		return Color{}, fmt.Errorf(`must be a colour such as "#c8b080", not %q`, text)
	}
	return Color{float32(rgb[0]) / 255, float32(rgb[1]) / 255, float32(rgb[2]) / 255}, nil
}
