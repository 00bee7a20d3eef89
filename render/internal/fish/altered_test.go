package fish

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/game/grow"
	"nishiki/internal/pixeltest"
	"nishiki/procgen/koilook"
)

func withLook(k Koi, look koilook.Look) Koi {
	k.Figure = grow.AlteredFigure(*k.Genes, koilook.Combine([]koilook.Named{{Allele: "a", Look: look}}))
	k.Sketch = nil
	return k
}

func isBlue(c assets.Color) bool { return c[2] > 0.45 && c[2] > c[0]+0.3 && c[2] > c[1]+0.25 }

func TestAGenesLookShowsInEveryStyleAndLeavesOtherKoiAlone(t *testing.T) {
	pixeltest.Require(t)
	p := newPainter(t, false)
	plain := specimen(t, "Kohaku")
	blue := withLook(plain, koilook.Look{Pigments: map[string]string{"patches": "#1030ff"}})
	glowing := withLook(plain, koilook.Look{Glow: 1, GlowColor: "#ff0000"})
	for style, px := range [styles]float32{30, 100, 200} {
		lens := lensAt(0, 90, px, 220, 110)
		before := portrait(p, lens, plain)
		if shot := portrait(p, lens, blue); shot.count(isRed) > 0 || shot.count(isBlue) < before.count(isRed)/2 {
			t.Errorf("in style %d, %d red pixels became %d red and %d blue", style, before.count(isRed), shot.count(isRed), shot.count(isBlue))
		}
		if beside := portrait(p, lens, glowing).at(lens, -0.05, 0, 0.16); beside[0] < jade[0]+0.03 {
			t.Errorf("in style %d, the water beside a red glow is %v", style, beside)
		}
		if d := portrait(p, lens, withLook(plain, koilook.Look{Sheen: 1})).difference(before); d < 0.03 {
			t.Errorf("in style %d, a sheen differs by %g", style, d)
		}
		if d := portrait(p, lens, plain).difference(before); d != 0 {
			t.Errorf("in style %d, the plain koi has changed by %g", style, d)
		}
	}
	lens := lensAt(0, 90, 8, 120, 60)
	specks, sketches := asSpecks(crowd(blue, 40, lens))
	drawn := 0
	shot := photograph(lens, func(onto *ebiten.Image) { drawn = p.DrawSpecks(onto, lens, specks, sketches) })
	if reddish := shot.count(func(c assets.Color) bool { return c[0] > c[2]+0.1 }); drawn != len(specks) || reddish > 0 {
		t.Errorf("%d specks were drawn, with %d reddish pixels", drawn, reddish)
	}
}

func TestADistantCrowdTakesADrawCallForEachLook(t *testing.T) {
	p := newPainter(t, false)
	lens := lensAt(0, 90, 15, 640, 360)
	koi := crowd(specimen(t, "Kohaku"), 300, lens)
	for i := range koi {
		if i%3 > 0 {
			koi[i] = withLook(koi[i], koilook.Look{Glow: float32(i%3) / 2})
		}
	}
	p.aim(image.Point{}, lens, Underwater)
	p.arrange(koi)
	calls := 0
	p.build(koi, Underwater, func(style, koilook.Effect) { calls++ })
	if calls != 3 {
		t.Errorf("three looks took %d calls", calls)
	}
}
