package koifarm

import (
	"image"
	"sync"
)

type rgb [3]int

// inks are the colours of the four digits.
var inks = [4]rgb{{0xfd, 0xd3, 0x73}, {0xea, 0xa2, 0x47}, {0xcd, 0x61, 0x42}, {0xdb, 0x30, 0x30}}

// tolerance is how far a colour may stray, squared. It is a fifth of a channel's range, as in Koi Farm.
const tolerance = 51 * 51

func (c rgb) distance(to rgb) (squared int) {
	for i := range c {
		squared += (c[i] - to[i]) * (c[i] - to[i])
	}
	return squared
}

// digit is the nearest ink, and its squared distance.
func (c rgb) digit() (digit, distance int) {
	distance = c.distance(inks[0])
	for i, ink := range inks {
		if to := c.distance(ink); to < distance {
			digit, distance = i, to
		}
	}
	return digit, distance
}

func (c rgb) isWater() bool { return c[1] > c[0]+15 && c[2] > c[0]+20 }

// A shade says what a colour could be in a ring's picture.
type shade = uint8

const (
	inkShade   shade = 1 << iota // an ink, or a blend of two
	waterShade                   // behind the portrait
)

// shades has the shade of each colour, with 5 bits a channel.
var shades = sync.OnceValue(func() *[1 << 15]shade {
	var table [1 << 15]shade
	for i := range table {
		c := rgb{i>>10<<3 + 4, i>>5&31<<3 + 4, i&31<<3 + 4}
		if _, distance := c.digit(); distance < 3*tolerance/2 {
			table[i] = inkShade
		} else if c.isWater() {
			table[i] = waterShade
		}
	}
	return &table
})

// view is an opaque picture, as it is or with its colours inverted.
type view struct {
	*image.RGBA
	invert uint8 // 0 or 255
}

func (v view) colorAt(x, y int) rgb {
	c := v.RGBAAt(x, y)
	return rgb{int(c.R ^ v.invert), int(c.G ^ v.invert), int(c.B ^ v.invert)}
}

// shadeRow fills row with the shades of a row of pixels.
func (v view) shadeRow(y int, row []shade) {
	table, pixels := shades(), v.Pix[y*v.Stride:]
	flip := int(v.invert>>3) * (1<<10 | 1<<5 | 1)
	for x := range row {
		pixel := pixels[4*x : 4*x+3]
		row[x] = table[(int(pixel[0]>>3)<<10|int(pixel[1]>>3)<<5|int(pixel[2]>>3))^flip]
	}
}
