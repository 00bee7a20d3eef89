package e2e

import (
	"testing"

	c "nishiki/components"
)

func TestTheGuideIsPlayedToItsEndByKeyboardAlone(t *testing.T) {
	const next, carry = "ctrl+Right", "ctrl+Return"
	flags := append(dyes(), "--seed=1", "--koi=20", "--set=life.court_time=1", "--set=life.hatch_time=1")
	w := launch(t, t.TempDir(), flags...)
	press := func(keys ...string) {
		for _, key := range keys {
			w.do("key", key)
			w.frames()
		}
	}
	learns := func(outcome string, lesson c.Lesson) {
		w.saved(outcome, func(world *c.World) bool { return c.Guides.Get(world, c.Garden).Learnt[lesson] })
		w.frames() // the save may be ahead of the picture
	}
	w.see("koi have appeared", func(p picture) bool { return len(p.find(everywhere, isKoi)) > 10*someOfAKoi })
	w.frames()
	press("Return", next, carry, next, "Return")
	learns("a koi is carried", c.Carrying)
	press(next, "Return", "Return", next, "Return", "Return")
	learns("a pair's eggs hatch", c.Hatching)
	press("n", "Return", "Escape", next, carry, "0", "Return")
	learns("a card is made", c.Carding)
	press("b", "Return")
	learns("a challenge is met", c.Presenting)
	press("Escape", next, "5")
	w.do("keydown", "Return")
	w.frames()
	w.do("keydown", "Left") // from the pond out over the lawn
	w.saved("the guide ends with a pond dug", func(world *c.World) bool {
		guide := c.Guides.Get(world, c.Garden)
		return guide.Culled && guide.Next() == c.Lessons
	})
}
