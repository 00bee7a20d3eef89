// Package shell is the frame that every screen of the interface lives in. It has one stack of layers, the Context
// that they share, and the parts that all of them use: bars, sheets, questions, signs and notices.
// It knows no screen. docs/interface.md explains how the parts fit together.
package shell

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/card"
)

// Shell runs the layers. Each frame calls Step, then Read, then Draw.
type Shell struct {
	Context
	blocked []bool // for each layer, in the frame that is being drawn
}

// New makes a shell with no layers. Slow work, such as a forecast, goes to the worker.
func New(
	files assets.Files, garden Garden, camera Camera, worker *procgen.Worker, send func(c.Command), play func(c.Sound),
) (*Shell, error) {
	kit, err := widget.New(files)
	if err != nil {
		return nil, err
	}
	painter, err := card.NewPainter(files, kit, garden, worker)
	if err != nil {
		return nil, err
	}
	s := &Shell{Context: Context{
		Kit: kit, In: kit.In, Painter: painter, Garden: garden, Camera: camera, Host: NoHost{}, Send: send, worker: worker, play: play,
	}}
	ctx := &s.Context
	kit.Sound = ctx.Sound
	s.State.Tuning = assets.Defaults()
	s.Bars.ctx = ctx
	s.Sheets.ctx = ctx
	s.Popup.ctx = ctx
	s.Notices.ctx = ctx
	s.Pointer.ctx = ctx
	return s, nil
}

// Stack sets the layers, from the bottom up.
func (s *Shell) Stack(layers ...Layer) {
	s.layers = layers
	s.blocked = make([]bool, len(layers))
}

// Step gives a frame's input to the layers, from the top down. dt is the real time since the last frame.
func (s *Shell) Step(frame input.Frame, dt float32) {
	s.Dt = dt
	s.Pointer.prepare(&frame)
	s.In.Begin(frame)
	s.Kit.Clipboard = s.Host
	if s.Kit.WantsKeys() {
		s.In.Capture()
	}
	s.Pointer.wake()
	s.Pointer.step()
	s.Exposed = s.Kit.Exposed(s.In.Cursor())
	s.CursorShape = ebiten.CursorShapeDefault
	if s.HasGarden() {
		s.cancelIfAsked()
	}
	for _, layer := range slices.Backward(s.layers) {
		if layer.Input != nil && s.runs(&layer) {
			layer.Input()
		}
	}
	s.Pointer.wakeForFocus()
	s.Pointer.chooseWords()
}

func (s *Shell) runs(layer *Layer) bool {
	return (layer.WithoutGarden || s.HasGarden()) && (layer.InAmbient || !s.Ambient)
}

func (s *Shell) cancelIfAsked() {
	switch {
	case s.In.LostFocus():
		s.Interrupt()
	case s.In.Secondary().Pressed && s.Interrupt():
		s.In.TakeSecondary()
	case s.In.Take(input.Cancel):
		s.cancel()
	}
}

// cancel gives up a gesture, or else undoes the innermost thing that the player has opened.
func (s *Shell) cancel() {
	if s.Interrupt() {
		return
	}
	for _, layer := range slices.Backward(s.layers) {
		if layer.Cancel != nil && layer.Cancel() {
			return
		}
	}
}

// Read lets the layers copy what they show out of the scene, from the top down.
func (s *Shell) Read(scene *snapshot.Scene) {
	s.Kit.SetTuning(scene.Tuning)
	s.Kit.ReducedMotion = c.ClimateTuning.Of(scene.Tuning).ReducedMotion
	s.State.read(scene)
	s.Ponds.read(scene)
	s.Painter.BeginFrame(scene.Tuning)
	for _, layer := range slices.Backward(s.layers) {
		if layer.Read != nil {
			layer.Read(scene)
		}
	}
}

// Draw draws the layers from the bottom up, on a display with some pixels to each point.
func (s *Shell) Draw(screen *ebiten.Image, density float32) {
	k := s.Kit
	perPt := s.Pointer.scaleFor(screen.Bounds().Size(), density)
	if s.Ambient { // no screen has to fit, so its few buttons keep their size
		perPt = density * k.Scale
	}
	k.Begin(screen, perPt, s.Dt)
	if s.In.Mouseless() && s.HasGarden() && !s.Ambient {
		k.Reserve(widget.StripHeight)
	}
	s.waiting = false
	for _, layer := range s.layers {
		if layer.Arrange != nil && s.runs(&layer) {
			layer.Arrange()
		}
	}
	blocked := false
	for n, layer := range slices.Backward(s.layers) {
		s.blocked[n] = blocked
		blocked = blocked || isTrue(layer.Blocks) || isTrue(layer.Drags)
	}
	s.Pointer.beginFocus()
	for n, layer := range s.layers {
		if layer.EndsFocus {
			k.EndFocus()
		}
		k.BeginLayer()
		if layer.Draw != nil && s.runs(&layer) {
			k.Blocked(s.blocked[n], layer.Draw)
		}
	}
	k.End()
	if k.CursorShape != ebiten.CursorShapeDefault {
		s.CursorShape = k.CursorShape
	}
	// To draw again repeats the picture, and not the clicks.
	s.In.Rest()
	s.Dt = 0
}

// Settled reports whether the last frame had all of its art.
func (s *Shell) Settled() bool { return s.Painter.Settled() && !s.waiting }
