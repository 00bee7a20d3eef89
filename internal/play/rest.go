package play

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/render"
	"nishiki/render/ui"
)

const (
	// linger is how long frames go on after the game was last stirred. Then the interface's decorations stand still.
	linger = time.Second
	// longestLinger is when frames stop even if the garden's drawing still differs from frame to frame.
	longestLinger = 10 * time.Second
	// rehearseEvery is how often a resting game checks whether its interface would look different.
	rehearseEvery = time.Second / 15
)

// rest decides when a paused game stops drawing: nothing has stirred it for a while, and a frame came out like the one
// before. From then on only the interface runs, without drawing, so that its timers need not be known here.
// The zero value never rests.
type rest struct {
	stirred  time.Time
	quietFor time.Duration

	shown    fingerprints // of the last frame
	repeated bool         // it was like the one before
}

type fingerprints struct{ garden, overlay render.Fingerprint }

// observe is called before each frame.
func (r *rest) observe(now time.Time, stirred bool) {
	if stirred || r.stirred.IsZero() {
		*r = rest{stirred: now}
	}
	r.quietFor = now.Sub(r.stirred)
}

// quiet reports whether frames are to be compared.
func (r *rest) quiet() bool { return r.quietFor >= linger }

// drew notes the fingerprints of a frame.
func (r *rest) drew(frame fingerprints) {
	r.repeated = frame.overlay == r.shown.overlay && (frame.garden == r.shown.garden || r.quietFor >= longestLinger)
	r.shown = frame
}

func (r *rest) resting() bool { return r.repeated }

// stirredBy reports whether anything but the interface's own timers may change the next picture.
func (w *window) stirredBy(in *ui.Input) bool {
	activity := w.loop.Activity()
	simulating := !w.paused || activity != w.activity || w.modsRunInPause
	generating := !w.renderer.Settled() || !w.ui.Settled()
	exporting := w.exporter.photoWanted || len(w.exporter.queue) > 0
	measuring := w.watch != nil || w.straining || w.panels != nil && w.panels.IsOpen()
	touched := touches(in, &w.input, w.size)
	w.activity = activity
	return simulating || generating || exporting || measuring || touched
}

// touches reports whether the player does anything to a window of some size in a frame.
func touches(in, last *ui.Input, size image.Point) bool {
	var unused ui.Button
	clicks := in.Primary != unused || in.Secondary != unused || in.Pan != unused || in.Zoom != 0
	types := len(in.Pressed) > 0 || len(in.Held) > 0 || in.Typed != "" || in.Composing != last.Composing
	points := in.Cursor != last.Cursor && (inside(in.Cursor, size) || inside(last.Cursor, size))
	return clicks || types || points || in.LostFocus || in.Pad.Stirs()
}

func inside(pixel mgl32.Vec2, size image.Point) bool {
	return pixel[0] >= 0 && pixel[1] >= 0 && pixel[0] < float32(size.X) && pixel[1] < float32(size.Y)
}
