package card

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
	"nishiki/procgen"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
	"nishiki/render"
)

// plainPlaces are points on a koi's back that lie well inside its patches, or well outside them.
func plainPlaces(genes genome.Koi) (places []appraisal.Place, red []bool) {
	const spine = pattern.MaskHeight / 2
	mask := pattern.Grow(genes).Mask(genome.PatchLayer)
	for _, row := range [...]int{spine - 4, spine - 3, spine + 2, spine + 3} {
		for column := 10; column < 61; column++ {
			all := (mask[row-1] & mask[row] & mask[row+1]) >> (column - 2) & 31
			some := (mask[row-1] | mask[row] | mask[row+1]) >> (column - 2) & 31
			if all == 31 || some == 0 {
				along, around := (float32(column)+0.5)/pattern.MaskWidth, (float32(row)+0.5)/pattern.MaskHeight
				places = append(places, appraisal.Place{Along: along, Around: around})
				red = append(red, all == 31)
			}
		}
	}
	return places, red
}

func TestAPlaceIsFoundWhereItsColourIsDrawnHoweverTheKoiIsBentAndTurned(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws koi")
	}
	pixeltest.Require(t)
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	tuning := assets.Defaults()
	renderer, err := render.New(assets.Files{}, tuning, pool.Patterns, nil)
	if err != nil {
		t.Fatal(err)
	}
	genes, err := variety.Specimen("Kohaku", rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	subject := &render.Subject{Sitter: render.NewSitter(genes)}
	places, red := plainPlaces(genes)
	screen := ebiten.NewImage(400, 400)
	for n, how := range []render.Sitting{{Curl: 0.8, TurnRad: 1, Beats: 0.3}, {Curl: -0.8, TurnRad: 4, TiltRad: 0.3, Beats: 0.7}} {
		staging := render.Staging{Sitting: how, Middle: mgl32.Vec2{190, 215}, SpanPx: 360}
		spots := subject.Spots(staging, tuning, places)
		screen.Clear()
		renderer.BeginPortraits()
		if n == 0 {
			spots = subject.PortraitSpots(how, image.Pt(400, 400), tuning, places)
			renderer.DrawPortrait(screen, subject.Sitter, how)
		} else {
			renderer.DrawSubject(screen, subject, staging)
		}
		right := map[bool]int{}
		for i, spot := range spots {
			r, g, _, a := screen.At(int(spot.Pixels[0][0]), int(spot.Pixels[0][1])).RGBA()
			if a > 0xf000 && 3*g < 2*r == red[i] {
				right[red[i]]++
			}
		}
		if right[true] < 3 || right[false] < 3 || 10*(right[true]+right[false]) < 9*len(places) {
			t.Errorf("pose %d: of %d places, %d red and %d white ones are so in the picture", n, len(places), right[true], right[false])
		}
	}
}
