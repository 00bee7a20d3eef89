package fish

import (
	"math"

	"nishiki/assets"
	"nishiki/procgen/genome"
)

const (
	tones = thumbHeight // the palette has a row for each
	// The metals follow the pigments in the palette.
	platinum, gold, copper = genome.PigmentCount, genome.PigmentCount + 1, genome.PigmentCount + 2
)

// column is where in the palette a pigment is found.
func column(p genome.Pigment, metallic bool) uint32 {
	switch {
	case metallic && p == genome.White:
		p = platinum
	case metallic && p == genome.Yellow:
		p = gold
	case metallic && p == genome.Orange:
		p = copper
	}
	return uint32(p)
}

func (l *look) matte() [genome.PigmentCount]assets.Color {
	return [genome.PigmentCount]assets.Color{
		genome.White: l.White, genome.Red: l.Red, genome.Orange: l.Orange, genome.Yellow: l.Yellow,
		genome.Black: l.Black, genome.Brown: l.Brown, genome.Slate: l.Slate, genome.Indigo: l.Indigo,
		genome.Blue: l.Blue, genome.Purple: l.Purple, genome.Green: l.Green, genome.Pink: l.Pink,
		genome.Teal: l.Teal, genome.Moss: l.Moss, genome.Plum: l.Plum, genome.Bordeaux: l.Bordeaux, genome.Umber: l.Umber,
	}
}

// palette is a picture the size of a thumbnail with a column for each pigment and metal.
// NoPigment's column is clear, so an absent layer paints nothing.
func (l *look) palette() []byte {
	matte := l.matte()
	colors := append(matte[:], l.Platinum, l.Gold, l.Copper)

	pix := make([]byte, 4*thumbWidth*tones)
	for tone := range tones {
		// A power deepens a colour as more pigment does: orange-red turns crimson, and white stays white.
		power := math.Exp(float64(l.ToneSpread) * (2*float64(tone)/(tones-1) - 1))
		for at := int(genome.White); at < len(colors); at++ {
			texel := pix[4*(tone*thumbWidth+at):]
			for i, channel := range colors[at] {
				texel[i] = byte(255*math.Pow(float64(channel), power) + 0.5)
			}
			texel[3] = 255
		}
	}
	return pix
}
