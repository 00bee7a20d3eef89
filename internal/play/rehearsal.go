package play

import (
	"context"
	"runtime"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/audio"
	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// Rehearsal is the game with all its threads, whose frames are drawn and whose input is given by the caller.
// Ebitengine must be running.
type Rehearsal struct {
	w      *window
	screen *ebiten.Image
}

// Rehearse runs a game for as long as direct takes. Its sound is mixed, and goes nowhere.
func Rehearse(options Options, screen *ebiten.Image, direct func(Rehearsal) error) error {
	w := &window{Options: options, done: context.Background()}
	defer render.FreeImages()
	return w.live(func() error {
		w.stopSound, w.last = audio.PlayUnheard(w.mixer), time.Now()
		return direct(Rehearsal{w, screen})
	})
}

// Frame plays one frame, and waits until it is drawn.
func (r Rehearsal) Frame(in ui.Input) {
	w := r.w
	w.advance(time.Now(), func() { w.ui.Step(in, w.dt) })
	w.Draw(r.screen)
	r.screen.At(0, 0)
	if !w.renderer.Passes().Fenced { // or Draw has done it
		turnQueues(w.frames)
	}
}

// Find is where the last frame had a button.
func (r Rehearsal) Find(label string) (mgl32.Vec2, bool) { return r.w.ui.Find(label) }

// Settled reports whether everything is generated and drawn.
func (r Rehearsal) Settled() bool { return r.w.loop.Settled() && r.w.renderer.Shore() != nil }

// Send queues a command.
func (r Rehearsal) Send(command c.Command) { r.w.loop.Send(command) }

// Visit has the update thread call look between two ticks, and waits for that.
func (r Rehearsal) Visit(look func(*c.World)) {
	done := make(chan struct{})
	for !r.w.loop.Visit(func(g *systems.Game) { look(g.World); close(done) }) {
		runtime.Gosched()
	}
	<-done
}

// Shortcut is the input that presses the key of the action with some name.
func (r Rehearsal) Shortcut(action string) ui.Input { return r.w.ui.Shortcut(action) }
