package e2e

import (
	"image"
	"testing"
)

// dyes make koi and paper colours that nothing else in the garden has.
func dyes() []string {
	flags := []string{"--set=ui.paper=#0000ff", "--set=ui.hint_time=0", "--set=ui.veil_time=0.01"}
	for _, pigment := range []string{"white", "red", "orange", "yellow", "black", "brown", "slate", "platinum", "gold", "copper"} {
		flags = append(flags, "--set=koi."+pigment+"=#ff00ff")
	}
	return flags
}

func isKoi(r, g, b int) bool   { return r > 110 && b > 110 && 2*g < min(r, b) && 2*r < 3*b && 2*b < 3*r }
func isPaper(r, g, b int) bool { return r < 20 && g < 20 && b > 220 }

func around(at image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at}.Inset(-reach)
}

func middle(points []image.Point) (sum image.Point) {
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Div(len(points))
}

// school waits until koi have stopped fading in, and returns their pixels from west to east.
func school(w *window) (koi []image.Point) {
	const looks, plenty = 5, 2000
	steady := 0
	w.see("koi have appeared in both ponds", func(p picture) bool {
		before := len(koi)
		koi = p.find(everywhere, isKoi)
		if steady++; len(koi) < plenty || 100*len(koi) > 101*before || koi[len(koi)-1].X < width*2/3 {
			steady = 0
		}
		return steady == looks
	})
	return koi
}

func TestCarryAKoiToTheOtherPondThenReleaseAndRecallIt(t *testing.T) {
	const someOfAKoi, someOfALabel, panelsAndBars, barsAndNotices = 40, 4000, 70000, 50000 // in pixels
	w := launch(t, append(dyes(), "--paused")...)
	aside := image.Pt(width/2, height-4)
	w.point(aside)
	koi := school(w)
	// The main pond lies to the west and the breeding pond to the east.
	from, breedingPond := koi[someOfAKoi], around(koi[len(koi)-1], width/6)
	paper := func(p picture, area image.Rectangle) int { return len(p.find(area, isPaper)) }
	labelled := func(p picture, at image.Point) bool { return paper(p, around(at, 130)) > someOfALabel }
	count := func(p picture) int { return len(p.find(breedingPond, isKoi)) }

	w.point(from)
	w.see("a koi's label shows", func(p picture) bool { return labelled(p, from) })
	residents := w.eye.look().find(breedingPond, isKoi)
	to := middle(residents)
	w.do("mousedown", "1")
	w.see("the koi is held", func(p picture) bool { return !labelled(p, from) })
	w.point(to)
	w.see("it has been carried over", func(p picture) bool { return count(p) > len(residents)+someOfAKoi })
	w.do("mouseup", "1")
	w.see("it is let go, and has a label again", func(p picture) bool { return labelled(p, to) })
	w.point(aside)
	var together int
	w.see("it stays in the breeding pond", func(p picture) bool {
		together = count(p)
		return together > len(residents)+someOfAKoi && !labelled(p, to)
	})

	w.point(to)
	w.see("the cursor is on it", func(p picture) bool { return labelled(p, to) })
	w.do("click", "1")
	w.see("its panel opens", func(p picture) bool { return paper(p, everywhere) > panelsAndBars })
	w.point(aside)
	w.do("key", "Delete")
	var apart int
	w.see("it has left the pond", func(p picture) bool {
		apart = len(p.find(around(to, 30), isKoi))
		return count(p) < together-someOfAKoi && paper(p, everywhere) < barsAndNotices
	})
	w.do("key", "ctrl+z")
	w.see("it is back", func(p picture) bool { return len(p.find(around(to, 30), isKoi)) > apart+someOfAKoi })
}
