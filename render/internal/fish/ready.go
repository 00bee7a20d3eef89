package fish

import (
	"nishiki/assets"
	"nishiki/procgen/koilook"
)

// Ready reports whether a koi of some length on screen has its final pattern. If not, it requests that pattern. A
// cached picture therefore needs to be drawn only once.
func (p *Painter) Ready(k *Koi, lengthPx float32) bool {
	a, wanted := p.atlas, levelFor(lengthPx)
	at := a.pattern(k, wanted)
	return at.level() >= wanted && at.bounds().Min.Y >= headerHeight || a.settled()
}

// DyeColor is the colour of a dye on matte skin.
func DyeColor(tuning *assets.Tuning, dye koilook.Dye) assets.Color {
	return lookSection.Of(tuning).colorOf(dye)
}
