package play

import (
	"context"
	"runtime"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/lib/profile"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// Harness is the whole game with all its threads, for tests and screenshots. The caller gives the input and asks for
// each frame. Ebitengine must be running.
type Harness struct {
	w      *window
	screen *ebiten.Image
}

// RunHarness runs a game until direct returns. Its sound is mixed and then discarded.
func RunHarness(options Options, screen *ebiten.Image, direct func(Harness) error) error {
	w := &window{Options: options, done: context.Background(), display: display{density: ebiten.Monitor().DeviceScaleFactor()}}
	defer render.FreeImages()
	return w.withThreads(func() error {
		w.stopSound, w.last = audio.PlayUnheard(w.mixer), time.Now()
		return direct(Harness{w, screen})
	})
}

// Frame plays one frame, and waits until it is drawn.
func (r Harness) Frame(in ui.Input) {
	w := r.w
	w.frameSpan = w.lane.Begin(profile.FrameSpan)
	w.advance(time.Now(), in)
	w.Draw(r.screen)
	r.screen.At(0, 0)
	if !w.renderer.Passes().Fenced { // or Draw has done it
		swapCommandQueues(w.frames)
	}
}

// Find is where the last frame had a button.
func (r Harness) Find(label string) (mgl32.Vec2, bool) { return r.w.ui.Find(label) }

// Settled reports whether everything is generated and drawn.
func (r Harness) Settled() bool { return r.w.loop.Settled() && r.w.renderer.Shore() != nil }

// Send queues a command.
func (r Harness) Send(command c.Command) { r.w.loop.Send(command) }

// Visit makes the update thread call look between two ticks, and waits for that.
func (r Harness) Visit(look func(*c.World)) {
	done := make(chan struct{})
	for !r.w.loop.Visit(func(g *systems.Game) { look(g.World); close(done) }) {
		runtime.Gosched()
	}
	<-done
}

// Shortcut is the input that presses the key of the action with some name.
func (r Harness) Shortcut(action string) ui.Input { return r.w.ui.Shortcut(action) }
