package qrscan

import (
	"image"
	"math/rand/v2"
	"testing"
)

func cornerMarks(side int) *image.Gray {
	const modulePx, pitch = 3, 9
	grey := image.NewGray(image.Rect(0, 0, side, side))
	for i := range grey.Pix {
		x, y := i%side/modulePx%pitch-4, i/side/modulePx%pitch-4
		if ring := max(x, -x, y, -y); ring == 2 || ring == 4 {
			grey.Pix[i] = 255
		}
	}
	return grey
}

func TestAPictureFullOfMarksCostsNoMoreThanItsBudget(t *testing.T) {
	const oneStep = 400_000 // the search stops between marks or codes
	for _, side := range [...]int{200, 600} {
		grey := cornerMarks(side)
		s := search{budget: budget{samplesFor(len(grey.Pix))}}
		s.searchPlane(newPlane(grey, &s.budget), 1)
		if s.samples < -oneStep {
			t.Errorf("at %d pixels a side it took %d samples too many", side, -s.samples)
		}
		if got := Scan(grey); !got.Unfinished || len(got.Codes) > 0 {
			t.Errorf("at %d pixels a side it gave %+v", side, got)
		}
	}
}

func TestNoiseOfAnyGrainAndShapeHasNoCodes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range []image.Point{{0, 0}, {1, 900}, {900, 21}, {23, 23}, {500, 500}} {
		for grain := 1; grain <= 4; grain++ {
			grey := image.NewGray(image.Rectangle{Max: size})
			for i := range grey.Pix {
				x, y := i%size.X, i/size.X
				grey.Pix[i] = uint8(255 * rng.IntN(2))
				grey.Pix[i] = grey.GrayAt(x-x%grain, y-y%grain).Y
			}
			if got := Scan(grey); got.Unfinished || len(got.Codes) > 0 {
				t.Errorf("%v with a grain of %d gave %+v", size, grain, got)
			}
		}
	}
}
