package fish

import (
	"math"

	"nishiki/assets"
	"nishiki/procgen/genome"
)

const (
	tones        = thumbHeight // the palette has a row for each
	metalColumns = 16          // where metallic pigments start in the palette
)

func (l *look) matte() [genome.PigmentCount]assets.Color {
	return [genome.PigmentCount]assets.Color{
		genome.White: l.White, genome.Red: l.Red, genome.Orange: l.Orange, genome.Yellow: l.Yellow,
		genome.Black: l.Black, genome.Brown: l.Brown, genome.Slate: l.Slate, genome.Indigo: l.Indigo,
		genome.Blue: l.Blue, genome.Purple: l.Purple, genome.Green: l.Green, genome.Pink: l.Pink,
	}
}

// palette is a picture the size of a thumbnail with a column for each pigment, first matte and then metallic.
// NoPigment's columns are clear, so an absent layer paints nothing.
func (l *look) palette() []byte {
	matte := l.matte()
	metal := matte
	metal[genome.White], metal[genome.Yellow], metal[genome.Orange] = l.Platinum, l.Gold, l.Copper

	pix := make([]byte, 4*thumbWidth*tones)
	for tone := range tones {
		// A power deepens a colour as more pigment does: orange-red turns crimson, and white stays white.
		power := math.Exp(float64(l.ToneSpread) * (2*float64(tone)/(tones-1) - 1))
		put := func(column int, color assets.Color) {
			texel := pix[4*(tone*thumbWidth+column):]
			for i, channel := range color {
				texel[i] = byte(255*math.Pow(float64(channel), power) + 0.5)
			}
			texel[3] = 255
		}
		for pigment := genome.White; pigment < genome.PigmentCount; pigment++ {
			put(int(pigment), matte[pigment])
			put(int(pigment)+metalColumns, metal[pigment])
		}
	}
	return pix
}
