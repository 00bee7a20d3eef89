// Package koifarm reads the round pictures in which Koi Farm 1 saves its fish, and makes koi of ours from them.
package koifarm

import (
	"errors"
	"fmt"
	"image"
	"math"
)

// The reasons for which a picture is refused.
var (
	ErrNoRings = errors.New("not a picture from Koi Farm")
	ErrDamaged = errors.New("the Koi Farm picture is damaged")
)

// Four rings of coloured triangles run round a portrait. Lengths are in pixels of the picture as it was saved.
const (
	diameter     = 376
	rings        = 4
	cellsPerRing = 108
	cellCount    = rings * cellsPerRing
	headerCells  = 9
	mostBytes    = (cellCount - headerCells) / 4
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

// digit is the nearest ink, and whether it is near enough.
func (c rgb) digit() (digit int, near bool) {
	for i, ink := range inks {
		if c.distance(ink) < c.distance(inks[digit]) {
			digit = i
		}
	}
	return digit, c.distance(inks[digit]) < tolerance
}

func colorAt(picture *image.RGBA, x, y int) rgb {
	c := picture.RGBAAt(x, y)
	return rgb{int(c.R), int(c.G), int(c.B)}
}

// Read finds the disc in an opaque picture, at any size and within any plain margin, and reads its fish.
func Read(picture *image.RGBA) (Fish, error) {
	corner := colorAt(picture, picture.Rect.Min.X, picture.Rect.Min.Y)
	refusal := ErrNoRings
	for _, inDisc := range []func(rgb) bool{
		func(rgb) bool { return true },
		func(c rgb) bool { _, inked := c.digit(); return inked },
		func(c rgb) bool { return c.distance(corner) > tolerance/4 }, // for a margin that is near an ink
	} {
		payload, err := readDisc(picture, extent(picture, inDisc))
		if err == nil {
			return parse(payload)
		} else if !errors.Is(err, ErrNoRings) {
			refusal = err
		}
	}
	return Fish{}, refusal
}

// extent is the box around the pixels that pass a test.
func extent(picture *image.RGBA, test func(rgb) bool) (box image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		left, right := picture.Rect.Min.X, picture.Rect.Max.X
		for left < right && !test(colorAt(picture, left, y)) {
			left++
		}
		for left < right && !test(colorAt(picture, right-1, y)) {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// readDisc reads the disc that fills a box.
func readDisc(picture *image.RGBA, box image.Rectangle) ([]byte, error) {
	if min(box.Dx(), box.Dy()) < diameter/4 {
		return nil, ErrNoRings
	}
	scaleX, scaleY := float64(box.Dx())/diameter, float64(box.Dy())/diameter
	sample := func(angle, radius float64) (mean rgb) {
		sin, cos := math.Sincos(angle)
		spots := [...][2]float64{{0, 0}, {-1.5, 0}, {1.5, 0}, {0, -1.5}, {0, 1.5}}
		for _, off := range spots {
			c := colorAt(picture, box.Min.X+int((diameter/2+radius*cos+off[0])*scaleX), box.Min.Y+int((diameter/2+radius*sin+off[1])*scaleY))
			mean = rgb{mean[0] + c[0], mean[1] + c[1], mean[2] + c[2]}
		}
		return rgb{mean[0] / len(spots), mean[1] / len(spots), mean[2] / len(spots)}
	}
	var cells [cellCount]int
	smudged := 0
	for i := range cells {
		ring, step := i/cellsPerRing, i%cellsPerRing
		var near bool
		if cells[i], near = sample(2*math.Pi*float64(step+1+ring%2)/cellsPerRing, float64(133+15*ring+5*(step%2))).digit(); !near {
			smudged++
		}
	}
	// The portrait's water is no ink, which tells a disc from any picture that is merely orange.
	if _, inked := sample(-math.Pi/4, 110).digit(); inked || smudged > cellCount/4 {
		return nil, ErrNoRings
	}
	if smudged > 0 {
		return nil, fmt.Errorf("%w: part of its ring is covered or discoloured", ErrDamaged)
	}
	return unframe(cells[:])
}

// unframe reads a length, a checksum and the payload, which repeat until the cells run out.
func unframe(cells []int) ([]byte, error) {
	number := func(from, digits int) (n int) {
		for i := range digits {
			n |= cells[from+i] << (2 * i)
		}
		return n
	}
	size, sum := number(0, 5), byte(number(5, 4))
	if size > mostBytes {
		return nil, fmt.Errorf("%w: its length is out of range", ErrDamaged)
	}
	// A checksum of one byte passes too much on its own.
	for i, period := 0, headerCells+4*size; i < len(cells); i++ {
		if cells[i] != cells[i%period] {
			return nil, fmt.Errorf("%w: its rings disagree", ErrDamaged)
		}
	}
	payload := make([]byte, size)
	for i := range payload {
		payload[i] = byte(number(headerCells+4*i, 4))
		sum ^= payload[i]
	}
	if sum != 42 {
		return nil, fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	}
	return payload, nil
}
