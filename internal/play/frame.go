package play

import (
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render"
	"nishiki/render/ui"
)

// step takes a frame's input. While the game rests, most steps do nothing.
func (w *window) step(now time.Time, in ui.Input, stirred bool) {
	w.rest.observe(now, w.stirredBy(&in) || stirred)
	w.cursorMoved = in.Cursor != w.input.Cursor
	w.input = in
	w.stepped = !w.rest.resting() || now.Sub(w.last) >= rehearseEvery
	if w.stepped {
		w.ui.StopDecorations(w.rest.quiet())
		w.advance(now, in)
	}
}

// advance does what comes before a frame is drawn.
func (w *window) advance(now time.Time, in ui.Input) {
	w.reloader.update(w)
	w.followLocale()
	w.tryPresets(now.Sub(w.last))
	w.dt, w.last = min(float32(now.Sub(w.last).Seconds()), 0.25), now
	w.renderer.Passes().Prepare("input", func() { w.ui.Step(in, w.dt) })
	w.driftCamera()
	if now.Sub(w.second) > time.Second {
		w.second = now
		w.saveSettings()
	}
}

// Draw leaves the screen alone while the game rests, and then Ebitengine presents nothing either.
func (w *window) Draw(screen *ebiten.Image) {
	if screen != w.screen { // a new one is empty
		w.screen = screen
		w.size = screen.Bounds().Size()
		w.rest = rest{}
	}
	switch {
	case w.display.minimised:
	case !w.rest.resting() || w.stepped && w.rehearse() != w.rest.shown.overlay:
		w.drawFrame(screen)
	case w.cursorMoved:
		w.presentAgain(screen)
	}
}

func (w *window) drawFrame(screen *ebiten.Image) {
	defer w.frameSpan.End()
	w.loop.Frame(func(scene *snapshot.Scene, ticks float64) {
		w.frames++
		if w.frames > 1 { // the title shows first, while the driver compiles the garden's shaders
			w.renderer.Read(scene, ticks)
		}
		w.readInterface(scene)
	})
	// Photos and the developer's tools read the frame.
	w.renderer.ScaleLate = w.presented && !w.exporter.photoWanted && w.panels == nil && !w.renderer.Passes().Fenced
	garden := func() {
		w.renderer.Draw(screen, w.dt)
		w.runExports(screen)
	}
	overlay := func() {
		w.renderer.Passes().Draw("interface", screen, func() { w.drawInterface(screen) })
	}
	if w.rest.quiet() {
		w.rest.drew(fingerprints{garden: render.Trace(nil, garden), overlay: render.Trace(nil, overlay)})
	} else {
		garden()
		overlay()
	}
	w.mixer.SetTuning(w.Tuning)
	w.mixer.Listen(w.renderer.Camera.Listener())
	if w.renderer.Passes().Fenced {
		swapCommandQueues(w.frames)
	}
	sweeps := w.sweeper.due(w.frames, w.renderer.Passes().Submitted())
	if sweeps {
		w.sweeper.sweep(w.blankImage())
	}
}

func (w *window) readInterface(scene *snapshot.Scene) {
	w.mu.Lock()
	scene.Notices, w.notices = append(scene.Notices, w.notices...), nil
	w.mu.Unlock()
	if w.panels != nil {
		w.panels.Read(scene)
	}
	w.ui.Read(scene)
	w.Tuning = scene.Tuning
	clock := c.Clocks.Get(scene.World, c.Garden)
	w.paused = clock != nil && clock.Paused
	w.mixer.SetPaused(w.paused)
}

func (w *window) drawInterface(onto *ebiten.Image) {
	w.ui.Draw(onto, w.display.density)
	w.ui.DrawProblems(w.reloader.allProblems())
}

// rehearse runs the interface without showing it, and returns the fingerprint of what it would have shown.
func (w *window) rehearse() render.Fingerprint {
	if w.standIn == nil || w.standIn.Bounds().Size() != w.size {
		w.standIn = ebiten.NewImageWithOptions(image.Rectangle{Max: w.size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	w.stage.Hold(w.readInterface)
	return render.Trace(w.standIn, func() { w.drawInterface(w.standIn) })
}

// presentAgain shows the last frame again. X11 without a compositor forgets what another window has covered, and
// Ebitengine does not pass that on. A cursor that moves outside the window is the sign that it may have happened.
func (w *window) presentAgain(screen *ebiten.Image) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return
	}
	screen.DrawImage(w.blankImage(), nil)
}

func (w *window) blankImage() *ebiten.Image {
	if w.blank == nil {
		w.blank = ebiten.NewImage(1, 1)
	}
	return w.blank
}
