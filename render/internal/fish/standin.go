package fish

import (
	"image"

	"nishiki/procgen/pattern"
)

// A koi with no slot uses a stand-in: a shared thumbnail that only says which of the two broad layers cover each third
// of the body. A stand-in's number has a bit for each layer in each third.
const (
	standInLayers, standInThirds = 2, 3
	standIns                     = 1 << (standInLayers * standInThirds)
)

func standInPlace(kind int) place {
	return placeAt(image.Pt(kind%32*thumbWidth, (1+kind/32)*thumbHeight), 0)
}

func standInFor(thumbnail *pattern.Thumbnail) (kind int) {
	for third, layers := range thumbnail.Thirds {
		kind |= int(layers&(1<<standInLayers-1)) << (third * standInLayers)
	}
	return kind
}

func standIn(kind int) []byte {
	pix := make([]byte, 4*thumbWidth*thumbHeight)
	for i := range thumbWidth * thumbHeight {
		third := i % thumbWidth * standInThirds / thumbWidth
		for layer := range standInLayers {
			pix[4*i+layer] = 255 * byte(kind>>(third*standInLayers+layer)&1)
		}
		pix[4*i+3] = 255
	}
	return pix
}
