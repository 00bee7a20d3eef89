package e2e

import (
	"image"
	"slices"
	"testing"
	"time"

	c "nishiki/components"
)

// dyes make koi and paper colours that nothing else in the garden has.
func dyes() []string {
	flags := []string{"--set=ui.paper=#0000ff", "--set=ui.veil_time=0.01", "--set=ui.toast_time=1"}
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

// school waits until koi, and the plants that hide some of them, have stopped fading in. It returns their pixels from west to east.
func school(w *window) (koi []image.Point) {
	const steadyFor, plenty = 1500 * time.Millisecond, 2000
	changed := time.Now()
	w.until("koi have appeared in both ponds", func() bool {
		before := len(koi)
		if before >= plenty {
			w.frames() // on a busy machine, a picture may also stay because no frame was drawn
		}
		koi = w.eye.look().find(everywhere, isKoi)
		if len(koi) < plenty || 100*max(len(koi)-before, before-len(koi)) > before || koi[len(koi)-1].X < width*2/3 {
			changed = time.Now()
		}
		return time.Since(changed) > steadyFor
	})
	return koi
}

// In pixels.
const someOfAKoi, someOfALabel, aSheet = 40, 4000, 200_000

func paper(p picture, area image.Rectangle) int { return len(p.find(area, isPaper)) }

func labelled(p picture, at image.Point) bool { return paper(p, around(at, 130)) > someOfALabel }

// grab takes hold of the westernmost koi, and returns the pixels that koi had.
func grab(w *window) []image.Point {
	w.point(image.Pt(width/2, 4))
	koi := school(w)
	from := koi[someOfAKoi]
	w.point(from)
	w.see("a koi's label shows", func(p picture) bool { return labelled(p, from) })
	w.do("mousedown", "1")
	w.see("the koi is held", func(p picture) bool { return !labelled(p, from) })
	return koi
}

func TestCarryAKoiToTheOtherPondThenReleaseAndRecallIt(t *testing.T) {
	w := launch(t, newGarden(t), append(dyes(), "--paused")...)
	koi := grab(w)
	// The main pond lies to the west and the breeding pond to the east.
	breedingPond := around(koi[len(koi)-1], width/6)
	pair := slices.DeleteFunc(koi, func(p image.Point) bool { return !p.In(breedingPond) })
	to := middle(pair).Sub(image.Pt(45, 0)) // open water beside the pair
	w.point(to)
	w.see("it has been carried over", func(p picture) bool { return len(p.find(around(to, 18), isKoi)) > someOfAKoi })
	w.do("mouseup", "1")
	w.saved("it is let go over water", func(world *c.World) bool {
		return c.Guides.Get(world, c.Garden).Learnt[c.Carrying]
	})
	w.see("it has a label again", func(p picture) bool { return labelled(p, to) })
	before := paper(w.eye.look(), everywhere)
	w.do("click", "1")
	w.see("its panel opens", func(p picture) bool { return paper(p, everywhere) > before+10*someOfALabel })
	w.do("key", "Delete")
	w.saved("it is released", func(world *c.World) bool { return residents(world) == 39 })
	w.frames()
	w.do("key", "ctrl+z")
	w.saved("it is back", func(world *c.World) bool { return residents(world) == 40 })
}

func TestACardIsMadeAndFiledAndAfterARestartFoundAndReleased(t *testing.T) {
	flags := append(dyes(), "--paused", "--set=deck.sunk=0")
	hand := image.Pt(width/2, height-60)
	w := launch(t, newGarden(t), flags...)
	grab(w)
	w.point(hand)
	w.see("the hand offers to make a card", func(p picture) bool { return paper(p, around(hand.Sub(image.Pt(0, 110)), 14)) > 200 })
	w.do("mouseup", "1")
	var card c.ID
	var name string
	w.saved("it is a card", func(world *c.World) bool {
		for _, card = range world.Query(c.Has(c.Cards)).Refresh() {
			name = c.Identities.Get(world, card).Name
		}
		return name != "" && residents(world) == 39
	})

	w.point(image.Pt(width/2, height/3))
	w.do("key", "Tab")
	w.see("storage opens", func(p picture) bool { return paper(p, everywhere) > aSheet/2 })
	w.do("key", "n")
	w.frames()
	w.do("type", "Best")
	w.frames()
	w.do("key", "Return")
	w.saved("there is a folder", func(world *c.World) bool { return c.Libraries.Get(world, c.Garden).Child(c.Storage, "Best") != nil })
	w.frames()
	w.point(hand)
	w.see("the card is held up", func(p picture) bool {
		return len(p.find(image.Rect(0, height-220, width, height-160), isKoi)) > someOfAKoi
	})
	w.do("mousedown", "1")
	w.point(hand.Sub(image.Pt(0, 20)))
	w.frames()
	w.point(image.Pt(100, 185)) // the first folder
	w.frames()
	w.do("mouseup", "1")
	w.saved("it is filed", func(world *c.World) bool { return c.Cards.Get(world, card).Folder == c.Bin+1 })
	w.quit()

	w = launch(t, w.garden, flags...)
	w.point(image.Pt(width/2, 4))
	school(w)
	w.do("key", "Tab")
	w.see("storage opens", func(p picture) bool { return paper(p, everywhere) > aSheet/2 })
	w.do("key", "ctrl+f")
	w.frames()
	w.do("type", name)
	w.frames()
	w.do("key", "Return")
	w.see("the card is found", func(p picture) bool { return len(p.find(image.Rect(220, 100, 400, 250), isKoi)) > someOfAKoi })
	w.frames()
	w.do("key", "Home")
	w.frames()
	w.do("key", "r")
	w.saved("it swims down the stream", func(world *c.World) bool {
		return count(world, c.Has(c.Cards)) == 0 && c.Passers.Get(world, card) != nil
	})
}
