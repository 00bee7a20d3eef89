package fish

import (
	"image"
	"math"

	"nishiki/assets"
	"nishiki/procgen/genome"
)

const tones = thumbHeight // the palette has a row for each

// The palette's columns after those of the pigments. Whites and black come last, because that is how the shaders tell
// which quality grades a column.
const (
	goldColumn     = uint32(genome.PigmentCount)
	copperColumn   = goldColumn + 1
	whiteColumn    = 29
	platinumColumn = 30
	blackColumn    = 31
)

// paletteBounds is in the atlas's corner. A column has a texel for each grade, and black has them all again for each step
// by which it is still hidden.
var paletteBounds = image.Rect(0, 0, (blackColumn+grades)*grades, tones)

// column is where in the palette a pigment is found.
func column(p genome.Pigment, metallic bool) uint32 {
	switch {
	case metallic && p == genome.White:
		return platinumColumn
	case metallic && p == genome.Yellow:
		return goldColumn
	case metallic && p == genome.Orange:
		return copperColumn
	case p == genome.White:
		return whiteColumn
	case p == genome.Black:
		return blackColumn
	default:
		return uint32(p)
	}
}

func (l *look) matte() [genome.PigmentCount]assets.Color {
	return [genome.PigmentCount]assets.Color{
		genome.White: l.White, genome.Red: l.Red, genome.Orange: l.Orange, genome.Yellow: l.Yellow,
		genome.Black: l.Black, genome.Brown: l.Brown, genome.Slate: l.Slate, genome.Indigo: l.Indigo,
		genome.Blue: l.Blue, genome.Purple: l.Purple, genome.Green: l.Green, genome.Pink: l.Pink,
		genome.Teal: l.Teal, genome.Moss: l.Moss, genome.Plum: l.Plum, genome.Bordeaux: l.Bordeaux, genome.Umber: l.Umber,
	}
}

// palette is the picture that fills paletteBounds. NoPigment's column is clear, so an absent layer paints nothing.
func (l *look) palette() []byte {
	pix := make([]byte, 4*paletteBounds.Dx()*tones)
	matte := l.matte()
	for grade := range grades {
		paint := func(column uint32, color assets.Color) { l.paintTones(pix, int(column)*grades+grade, color) }
		for pigment := genome.Red; pigment < genome.PigmentCount; pigment++ {
			if pigment != genome.Black {
				paint(uint32(pigment), l.colorAt(matte[pigment], grade))
			}
		}
		paint(goldColumn, l.colorAt(l.Gold, grade))
		paint(copperColumn, l.colorAt(l.Copper, grade))
		paint(whiteColumn, l.whiteAt(l.White, grade))
		paint(platinumColumn, l.whiteAt(l.Platinum, grade))
		for hidden := range uint32(grades) {
			paint(blackColumn+hidden, l.blackAt(grade).Mix(l.SunkenBlack, float32(hidden)/(grades-1)))
		}
	}
	return pix
}

func (l *look) paintTones(pix []byte, x int, color assets.Color) {
	for tone := range tones {
		texel := pix[4*(tone*paletteBounds.Dx()+x):]
		for i, channel := range deepened(color, l.ToneSpread*(2*float32(tone)/(tones-1)-1)) {
			texel[i] = byte(255*channel + 0.5)
		}
		texel[3] = 255
	}
}

// deepened raises a colour to a power, which acts as more pigment does: orange-red turns crimson, and white stays white.
func deepened(color assets.Color, by float32) assets.Color {
	power := math.Exp(float64(by))
	for i, channel := range color {
		color[i] = float32(math.Pow(float64(channel), power))
	}
	return color
}

func (l *look) colorAt(color assets.Color, grade int) assets.Color {
	return l.gradedAt(color, genome.Depth, grade)
}

func (l *look) gradedAt(color assets.Color, quality genome.Quality, grade int) assets.Color {
	poor, fine := standing(quality, grade)
	// More of a yellow pigment would soon make it orange.
	yellowness := max(color[1]-color[2], 0)
	return deepened(color, l.Deepening*(fine*(1-yellowness)-poor)).Mix(l.FadedColor, l.Fading*poor)
}

func (l *look) whiteAt(white assets.Color, grade int) assets.Color {
	poor, fine := standing(genome.Purity, grade)
	return white.Mix(l.YellowedWhite, poor).Mix(l.SnowWhite, fine)
}

func (l *look) blackAt(grade int) assets.Color {
	poor, fine := standing(genome.Lacquer, grade)
	return l.Black.Mix(l.ThinBlack, poor).Mix(l.LacquerBlack, fine)
}
