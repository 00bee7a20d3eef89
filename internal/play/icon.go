package play

import (
	"bytes"
	_ "embed"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"
)

// Icon is a PNG of 256 pixels a side, cut from the game's own picture of a Kohaku.
//
//go:embed icon.png
var Icon []byte

func showIcon() error {
	icon, err := png.Decode(bytes.NewReader(Icon))
	if err == nil {
		ebiten.SetWindowIcon([]image.Image{icon})
	}
	return err
}
