package shot

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"nishiki/internal/lib/profile"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/internal/play"
	"nishiki/render/ui"
)

// panelScenes run the game's real threads on the real clock, so they differ from run to run.
var panelScenes = []liveScene{
	panel("timeline", func(d *developer) {
		// Koi that come back from cards are generated afresh, which gives the workers something to do.
		d.push("Zoom out")
		var things []c.ID
		var pond mgl32.Vec2
		d.Visit(func(w *c.World) {
			things = w.Holders(c.Poses)
			pond = (*c.Shores.Get(w, c.Garden)).MainPond
		})
		d.Send(c.Stow{Things: things[:min(len(things), 30)], To: c.Storage})
		d.Send(c.Undo{})
		d.Send(c.Reshape{From: pond, To: pond, RadiusM: 0.3})
		runtime.GC()
		d.wait(1, 0.15)
		d.push("Freeze")
		d.pointAt(profile.FrameSpan)
		d.wait(2, 0.3)
	}),
	panel("plots", func(d *developer) { d.wait(12, 2) }),
	panel("systems", func(d *developer) { d.wait(3, 5) }),
	panel("passes", func(d *developer) {
		const frames = profile.LeastCompared + 2
		d.push("Fence", "Pass") // in the order of a frame, rows keep their places
		d.wait(1, 0)
		d.push("water")
		d.wait(frames, 0.6)
		d.push("Keep a baseline")
		d.Send(c.Tune{Key: "water.reflections", Value: "false"})
		d.wait(frames+3, 1.2)
	}),
	panel("memory", func(d *developer) {
		d.wait(6, 2)
		d.push("images/targets")
		d.wait(2, 0.1)
	}),
	panel("entities", func(d *developer) {
		var koi c.ID
		d.Visit(func(w *c.World) { koi = slices.Min(w.Holders(c.Poses)) })
		d.wait(2, 0.1)
		d.push("search")
		d.step(ui.Input{Typed: "koi"})
		d.wait(3, 0.2)
		d.push(fmt.Sprint(koi))
		d.wait(3, 0.1)
	}),
}

func panel(name string, act func(*developer)) liveScene {
	return liveScene{name, func(o Options, screen *ebiten.Image) error {
		profile.SampleFinely()
		return play.RunHarness(play.Options{Garden: o.Garden, Dev: true, Warn: func(string) {}}, screen, func(r play.Harness) error {
			d := &developer{Harness: r, cursor: mgl32.Vec2{-1, -1}, inPanel: float32(o.Height) / 8}
			r.Send(c.ShowGuide{})
			for !r.Settled() {
				d.wait(1, 0)
			}
			d.wait(6, 1.5)
			d.step(r.Shortcut("developer_panels"))
			d.push(names.Capital(name))
			act(d)
			return d.err
		})
	}}
}

// developer works the panels.
type developer struct {
	play.Harness
	cursor  mgl32.Vec2
	inPanel float32 // pixels from the corner
	err     error
}

func (d *developer) step(in ui.Input) {
	in.Cursor = d.cursor
	d.Frame(in)
}

// wait lets at least some frames and seconds pass.
func (d *developer) wait(frames int, seconds float64) {
	for start := time.Now(); frames > 0 || time.Since(start).Seconds() < seconds; frames-- {
		d.step(ui.Input{})
	}
}

func (d *developer) pointAt(label string) {
	var found bool
	_, found = findInLanguage(d.Find, label)
	if !found {
		d.cursor = mgl32.Vec2{d.inPanel, d.inPanel} // which has it draw its buttons
		d.wait(1, 0)
	}
	d.cursor, found = findInLanguage(d.Find, label)
	if !found {
		d.err = fmt.Errorf("the panels have no %q", label)
	}
}

func (d *developer) push(labels ...string) {
	for _, label := range labels {
		d.pointAt(label)
		d.step(ui.Input{Primary: ui.Button{Pressed: true, Released: true}})
	}
	d.cursor = mgl32.Vec2{-1, -1}
}
