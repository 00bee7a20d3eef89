package fish

import (
	"nishiki/assets"
	"nishiki/procgen/genome"
)

// Ready reports whether a koi of some length on screen would be drawn with the best pattern that it is going to get.
// If not, it orders that one. So a picture that is kept need only be drawn once.
func (p *Painter) Ready(k *Koi, lengthPx float32) bool {
	a, wanted := p.atlas, levelFor(lengthPx)
	at := a.pattern(k, wanted)
	return at.level() >= wanted && at.bounds().Min.Y >= ledgeHeight || a.settled()
}

// Pigment is the colour of a pigment on matte skin.
func Pigment(tuning *assets.Tuning, pigment genome.Pigment) assets.Color {
	return lookSection.Of(tuning).matte()[pigment]
}
