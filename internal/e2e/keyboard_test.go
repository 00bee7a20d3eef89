package e2e

import (
	"image"
	"os/exec"
	"strings"
	"testing"

	c "nishiki/components"
)

// The X11 codes of some places on the keyboard, named as on an American one.
const placeOfMinus, placeOfA, placeOf1, placeOf3 = "20", "38", "10", "12"

func (w *window) useLayout(names ...string) {
	w.Helper()
	command := exec.Command(need(w, "x11-xkb-utils", "setxkbmap"), append([]string{"-display", w.display}, names...)...)
	if out, err := command.CombinedOutput(); err != nil {
		w.Fatalf("setxkbmap %v: %v\n%s", names, err, out)
	}
}

func isRing(r, g, b int) bool { return r < 30 && g > 220 && b > 220 }

// Most keys are pressed by what they type, so xdotool finds each one on the layout and adds Shift or AltGr as a player would.
func TestKeysFollowTheLabelsOfGermanFrenchAndDvorakKeyboards(t *testing.T) {
	need(t, "x11-xkb-utils", "setxkbmap")
	for _, keyboard := range []struct {
		layout   []string
		zoomOut  string
		placeOfZ string // pressing it by its code shows that the layout is in force
	}{
		{[]string{"de"}, "minus", "29"},
		{[]string{"fr"}, placeOfMinus, "25"}, // its "-" is on the 6, which chooses a tool
		{[]string{"us", "dvorak"}, "minus", "61"},
	} {
		t.Run(strings.Join(keyboard.layout, "-"), func(t *testing.T) {
			w := launch(t, newGarden(t), append(dyes(), "--paused", "--set=ui.pale_gold=#00ffff", "--set=sky.reduced_motion=true")...)
			w.useLayout(keyboard.layout...)
			pairAndUndoARelease(w, keyboard.placeOfZ)
			openHelpByItsSign(w)
			resizeTheNet(w)
			moveTheView(w, keyboard.zoomOut)
		})
	}
}

func TestKeysThatFallInOneFrameKeepTheirOrder(t *testing.T) {
	w := launch(t, newGarden(t), append(dyes(), "--paused")...)
	w.point(image.Pt(width/2, 4))
	school(w)
	w.inOneFrame(func() {
		w.do("key", "Tab", "n") // storage, and a new folder
		w.do("type", "Best")
		w.do("key", "Return")
	})
	w.saved("there is a folder", func(world *c.World) bool { return c.Libraries.Get(world, c.Garden).Child(c.Storage, "Best") != nil })
}

func pairAndUndoARelease(w *window, placeOfZ string) {
	const aPanel = 10 * someOfALabel
	panel := image.Rect(width-300, 200, width, 450)
	grab(w)
	w.do("mouseup", "1")
	w.see("the koi's panel opens", func(p picture) bool { return paper(p, panel) > aPanel })
	w.point(image.Pt(width/2, 4))
	w.do("key", "p")
	w.see("pairing takes the panel's place", func(p picture) bool { return paper(p, panel) < someOfALabel })
	w.do("key", "Escape")
	w.see("the panel is back", func(p picture) bool { return paper(p, panel) > aPanel })
	w.do("key", "Delete")
	w.saved("the koi is released", func(world *c.World) bool { return residents(world) == 39 })
	w.frames()
	w.do("key", "ctrl+"+placeOfZ)
	w.saved("it is back", func(world *c.World) bool { return residents(world) == 40 })
}

func openHelpByItsSign(w *window) {
	w.do("key", "question")
	w.see("help opens", func(p picture) bool { return paper(p, everywhere) > aSheet })
	w.do("key", "Escape")
	w.see("help closes", func(p picture) bool { return paper(p, everywhere) < aSheet/4 })
}

func resizeTheNet(w *window) {
	at := image.Pt(width*2/3, height/2)
	reaches := func(leastPx, mostPx int) func(picture) bool {
		return func(p picture) bool {
			ring := p.find(around(at, 110), isRing)
			return len(ring) > 0 && at.X-ring[0].X >= leastPx && at.X-ring[0].X <= mostPx
		}
	}
	w.do("key", placeOf3)
	w.point(at)
	w.see("the net shows", reaches(54, 62))
	w.do("key", "bracketright")
	w.see("the net grows", reaches(73, 83))
	w.do("key", "bracketleft")
	w.see("the net shrinks", reaches(54, 62))
	w.do("key", placeOf1)
	w.point(image.Pt(width/2, 4))
}

func moveTheView(w *window, zoomOut string) {
	// spread is how far the koi reach from west to east.
	spread := func(p picture) int {
		koi := p.find(everywhere, isKoi)
		if len(koi) == 0 {
			return 0
		}
		return koi[len(koi)-1].X - koi[0].X
	}
	w.frames()
	usual := spread(w.eye.look())
	w.do("key", zoomOut)
	w.see("the view widens", func(p picture) bool { return 100*spread(p) < 85*usual })
	w.do("key", "plus")
	w.see("the view narrows again", func(p picture) bool { return 100*spread(p) > 95*usual })

	west := w.eye.look().find(everywhere, isKoi)[0].X
	w.do("keydown", placeOfA)
	w.see("the view moves west", func(p picture) bool {
		koi := p.find(everywhere, isKoi)
		return len(koi) == 0 || koi[0].X > west+someOfAKoi
	})
	w.do("keyup", placeOfA)
}
