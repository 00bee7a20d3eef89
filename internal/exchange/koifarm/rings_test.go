package koifarm

import (
	"errors"
	"image"
	"image/color"
	"math"
	"reflect"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

func ringOf(t *testing.T, payload []byte) (*image.RGBA, Fish) {
	t.Helper()
	fish, err := parse(payload)
	if err != nil {
		t.Fatal(err)
	}
	return drawRing(cellsOf(payload), 1, 0, color.Transparent), fish
}

func filled(width, height int, with color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	fill(picture, picture.Rect, with)
	return picture
}

func fill(picture *image.RGBA, area image.Rectangle, with color.Color) {
	draw.Draw(picture, area, image.NewUniform(with), image.Point{}, draw.Src)
}

func TestARingIsReadAtAnyTurnMirroredAndInverted(t *testing.T) {
	ring, want := ringOf(t, payloadOf(2, 90, 700, [2]byte{stripes, 4}, [2]byte{stripes, 1}))
	for n := range 24 {
		sin, cos := math.Sincos(float64(n) * 0.271)
		scale, mirror := 0.4+float64(n%3)*0.3, float64(1-n%2*2)
		a := scale * cos * mirror
		b := -scale * sin
		c := scale * sin * mirror
		d := scale * cos
		picture := filled(420, 420, color.Gray{40})
		draw.BiLinear.Transform(picture, f64.Aff3{a, b, 210 - 188*(a+b), c, d, 210 - 188*(c+d)}, ring, ring.Rect, draw.Over, nil)
		if n%5 == 0 {
			for i := range picture.Pix {
				picture.Pix[i] ^= 255
			}
		}
		if got := Find(picture); len(got) != 1 || !reflect.DeepEqual(got[0].Fish, want) {
			t.Errorf("picture %d: %v", n, got)
		}
	}
}

func TestEveryRingInAScreenshotIsReadOrNamed(t *testing.T) {
	orange := color.RGBA{230, 126, 34, 255}
	picture := filled(4*376+250, 500, color.Gray{50})
	fill(picture, image.Rect(0, 400, 90, 490), orange) // an avatar with a blue middle
	fill(picture, image.Rect(22, 422, 68, 468), color.RGBA{50, 120, 140, 255})
	plain := make([]byte, 1+bodyGenes+2) // nearly all of its cells have one ink
	var want []Fish
	for n, payload := range [][]byte{plain, payloadOf(1, 1, 1), payloadOf(2, 2, 2, [2]byte{web, 3}), payloadOf(3, 3, 3), payloadOf(4, 4, 4)} {
		ring, fish := ringOf(t, payload)
		draw.Draw(picture, ring.Rect.Add(image.Pt(376*n, 0)), ring, image.Point{}, draw.Over) // they touch, and the last is cut off
		want = append(want, fish)
	}
	fill(picture, image.Rect(3*376+150, 0, 3*376+200, 376), color.Black)
	found := Find(picture)
	if len(found) != len(want) {
		t.Fatalf("%d rings: %v", len(found), found)
	}
	for _, ring := range found {
		n := ring.At.X / 376
		if n < 3 && !reflect.DeepEqual(ring.Fish, want[n]) || n >= 3 && !errors.Is(ring.Err, ErrDamaged) {
			t.Errorf("ring %d: %v", n, ring)
		}
	}
}
