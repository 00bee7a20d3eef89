package fish

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/pixeltest"
	"nishiki/render/internal/paint"
)

func asSpecks(koi []Koi) (specks []Speck, sketches []Sketch) {
	for i := range koi {
		k, at := &koi[i], koi[i].Pose.At
		specks = append(specks, Speck{at[0], at[1], at[2], k.Pose.Heading[0], k.Pose.Heading[1], k.Pose.LengthM, k.Youth, k.Opacity, 0})
		sketches = append(sketches, *k.sketch())
	}
	return specks, sketches
}

func TestAKoiBecomesASpeckUnseen(t *testing.T) {
	pixeltest.Require(t)
	p := newPainter(t, false)
	// A speck has only a stand-in for its pattern.
	for name, limit := range map[string]float32{"Benigoi": 0.02, "Showa": 0.12, "Kohaku": 0.12} {
		lens := lensAt(30, 55, 0.9*p.SpeckBelowPx(), 160, 100)
		koi := crowd(specimen(t, name), 40, lens)
		for i := range koi {
			koi[i].Pose.Bend[1] = 0.6
		}
		settle(p, lens, koi)
		ribbons := photograph(lens, func(onto *ebiten.Image) {
			p.DrawShadows(onto, lens, koi, Underwater)
			p.Draw(onto, lens, koi, Underwater)
		})
		specks, sketches := asSpecks(koi)
		got := photograph(lens, func(onto *ebiten.Image) { p.DrawSpecks(onto, lens, specks, sketches) })
		d := got.difference(ribbons)
		if !(d < limit) {
			t.Errorf("%s: specks differ from ribbons by %g", name, d)
		}
	}
}

func TestEverySpeckInViewIsBuiltOnceWithoutAllocating(t *testing.T) {
	const count = chunksPerRound*specksPerChunk + 10
	p, lens := newPainter(t, false), lensAt(0, 55, 2, 800, 450)
	specks, sketches := asSpecks(crowd(specimen(t, "Kohaku"), count, lens))
	specks[3].Opacity = 0
	specks[count-1].X = 1e4
	p.aim(image.Point{}, lens, Underwater)
	var built int
	allocations := testing.AllocsPerRun(2, func() { built = p.specks.build(&p.scene, specks, sketches, func(paint.Batch) {}) })
	if built != count-2 || allocations > 0 {
		t.Errorf("%d of %d specks were built, with %g allocations", built, count, allocations)
	}
}

func BenchmarkSpecks(b *testing.B) {
	p, lens := newPainter(b, false), lensAt(0, 55, 2, 800, 450)
	specks, sketches := asSpecks(crowd(specimen(b, "Showa"), 1<<16, lens))
	p.aim(image.Point{}, lens, Underwater)
	for b.Loop() {
		p.specks.build(&p.scene, specks, sketches, func(paint.Batch) {})
	}
}
