package e2e

import (
	"image"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

// deepIn finds the pixel of some colour that has the most others of that colour around it.
func deepIn(w *window, what string, is func(r, g, b int) bool) (best image.Point) {
	const reach, enough, stride = 5, 90, 7
	w.see(what+" shows", func(p picture) bool {
		most := 0
		for points := range slices.Chunk(p.find(everywhere.Inset(reach), is), stride) {
			if count := len(p.find(around(points[0], reach), is)); count > most {
				best, most = points[0], count
			}
		}
		return most >= enough
	})
	return best
}

func TestAClickInTheGameShowsWhatColoursIt(t *testing.T) {
	dir := t.TempDir()
	s := studio{openTuner(t, dir), dir}
	s.do(chromedp.Click(css("#pick")))
	s.awaitShown(problems, "no game is running")

	w := launch(t, newGarden(t), append(dyes(), "--dev", "--paused", "--assets", dir,
		"--set=items.cool_color=#f00", "--set=items.warm_color=#f00")...)
	school(w)
	water := deepIn(w, "water", func(r, g, b int) bool { return g > r+40 && b > r+40 && b < g+30 })
	koi := deepIn(w, "a koi", isKoi)
	stone := deepIn(w, "a stone", func(r, g, b int) bool { return r > 130 && g < 40 && b < 40 })
	button := deepIn(w, "the interface", isPaper)

	s.do(chromedp.Click(usable("#pick")), chromedp.WaitVisible(css("#picking")))
	w.point(water)
	w.frames()
	w.do("click", "1")
	s.awaitText(shownKeys+".slice(0, 2)", "light.shallow_color,light.deep_color")
	s.awaitText(shownKeys, "water.sand_color")
	s.awaitText(shownKeys, "light.sky_color")
	s.do(chromedp.WaitNotVisible(css("#picking")))

	w.do("keydown", "alt")
	for _, pick := range []struct {
		at         image.Point
		card, text string
	}{{stone, "Its own colours", "items.cool_color"}, {button, "Paper and ink", "ui.paper"}, {koi, "Its own colours", "koi."}} {
		w.point(pick.at)
		w.frames()
		w.do("click", "1")
		s.awaitShown("#card-0", pick.text)
		s.awaitShown("#card-0", pick.card)
	}
	s.awaitShown("#tunables h2", ", a koi") // after its name
	w.do("keyup", "alt")
}
