package assets

import (
	"image/color"
	"testing"
)

func TestColorsConvertToPixels(t *testing.T) {
	sand := Color{0.8, 0.6, 0.2}
	for c, want := range map[Color]color.RGBA{
		sand:                          {204, 153, 51, 255},
		sand.Mix(Color{0, 1, 1}, 0.5): {102, 204, 153, 255},
		sand.Scale(2):                 {255, 255, 102, 255},
		sand.Scale(-1):                {0, 0, 0, 255},
	} {
		if got := color.RGBAModel.Convert(c); got != want {
			t.Errorf("%v is %v, want %v", c, got, want)
		}
	}
}
