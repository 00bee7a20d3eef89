package play

import (
	"image"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/pixeltest"
	"nishiki/internal/settings"
	"nishiki/render"
	"nishiki/render/ui"
)

func TestRestWaitsUntilAFrameRepeats(t *testing.T) {
	var r rest
	start := time.Unix(1, 0)
	frame := func(after time.Duration, stirred bool, garden, overlay render.Fingerprint) bool {
		r.observe(start.Add(after), stirred)
		if r.quiet() {
			r.drew(fingerprints{garden, overlay})
		}
		return r.resting()
	}
	for n, step := range []struct {
		after           time.Duration
		stirred         bool
		garden, overlay render.Fingerprint
		rests           bool
	}{
		{0, true, 1, 1, false},
		{linger / 2, false, 1, 1, false},
		{linger, false, 1, 1, false},
		{2 * linger, false, 2, 1, false},
		{3 * linger, false, 2, 1, true},
		{4 * linger, false, 2, 2, false},
		{longestLinger, false, 3, 2, true},
		{2 * longestLinger, false, 3, 3, false},
		{3 * longestLinger, true, 3, 3, false},
	} {
		if rests := frame(step.after, step.stirred, step.garden, step.overlay); rests != step.rests {
			t.Errorf("after frame %d, resting is %v", n, rests)
		}
	}
}

func TestOnlyWhatIsDoneToTheWindowTouchesIt(t *testing.T) {
	within, outside := mgl32.Vec2{5, 5}, mgl32.Vec2{-5, 5}
	for name, one := range map[string]struct {
		last, in ui.Input
		touches  bool
	}{
		"nothing":           {ui.Input{Cursor: within}, ui.Input{Cursor: within}, false},
		"pointing":          {ui.Input{}, ui.Input{Cursor: within}, true},
		"leaving":           {ui.Input{Cursor: within}, ui.Input{Cursor: outside}, true},
		"pointing outside":  {ui.Input{Cursor: outside}, ui.Input{Cursor: outside.Mul(2)}, false},
		"holding a button":  {ui.Input{}, ui.Input{Pan: ui.Button{Down: true}}, true},
		"holding a key":     {ui.Input{}, ui.Input{Held: []ebiten.Key{ebiten.KeyW}}, true},
		"turning the wheel": {ui.Input{}, ui.Input{Zoom: 1}, true},
		"tilting a stick":   {ui.Input{}, ui.Input{Pad: ui.Pad{Right: mgl32.Vec2{0.1, 0}}}, true},
		"composing":         {ui.Input{}, ui.Input{Composing: "こ"}, true},
	} {
		if got := touches(&one.in, &one.last, image.Pt(10, 10)); got != one.touches {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// sitter plays a game by a fake clock.
type sitter struct {
	Harness
	*testing.T
	now time.Time
	in  ui.Input
}

// play lets some time pass, and counts the frames that are drawn.
func (s *sitter) play(length time.Duration) (frames int) {
	const step = 100 * time.Millisecond
	before := s.w.frames
	for range length / step {
		s.now = s.now.Add(step)
		s.w.step(s.now, s.in, false)
		s.w.Draw(s.screen)
		pixeltest.EndFrame()
	}
	return s.w.frames - before
}

// awaitTick waits until a tick has carried out the commands that were sent, also in a pause.
func (s *sitter) awaitTick() {
	ticks := func() (count int64) {
		s.Visit(func(*c.World) { s.w.stage.Hold(func(scene *snapshot.Scene) { count = scene.Tick }) })
		return count
	}
	for start := ticks(); ticks() == start; {
		time.Sleep(time.Millisecond)
	}
}

// awaitWork is awaitTick, and also waits until the workers have made what those commands need.
func (s *sitter) awaitWork() {
	s.awaitTick()
	for !s.Settled() {
		s.awaitTick()
	}
}

// settle plays until the game has rested for a second, and returns how long that took.
func (s *sitter) settle() time.Duration {
	s.Helper()
	start := s.now
	for s.now.Sub(start) <= time.Minute {
		s.awaitWork() // or a late tick would wake the game after it has come to rest
		if s.play(time.Second) == 0 {
			return s.now.Sub(start)
		}
	}
	s.Fatal("the game does not come to rest")
	return 0
}

func TestAPausedGameDrawsOnlyWhenThereIsSomethingToShow(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a hundred frames")
	}
	pixeltest.Require(t)
	tuning, _ := assets.Files{}.Tuning(assets.Presets()[0].Settings...)
	options := Options{Garden: Garden{Seed: 1, Koi: 5, Plants: 5, Tuning: tuning}, Paused: true, Warn: func(text string) { t.Log(text) }}
	if err := RunHarness(options, ebiten.NewImage(320, 200), func(r Harness) error {
		for !r.Settled() || !r.w.renderer.Settled() {
			r.Frame(ui.Input{})
			pixeltest.EndFrame()
		}
		s := &sitter{Harness: r, T: t, now: r.w.last}
		s.settle()
		submitted := r.w.renderer.Passes().Submitted()
		if frames := s.play(20 * time.Second); frames > 0 || r.w.renderer.Passes().Submitted() != submitted {
			t.Errorf("at rest it drew %d frames, and %v", frames, r.w.renderer.Passes().Submitted().Since(submitted))
		}

		pad := &padPlayer{sitter: *s, pad: &fakepad.Pad{}}
		pad.wait(1)
		frames := r.w.frames
		pad.tap(fakepad.A)
		if r.w.frames != frames+3 {
			t.Error("a gamepad did not wake it at once")
		}
		s.now = pad.now
		s.in.Secondary.Released = true // back to the mouse
		s.play(100 * time.Millisecond)
		s.in = ui.Input{}
		s.settle()

		s.in.Cursor = mgl32.Vec2{160, 100}
		if s.play(100*time.Millisecond) != 1 {
			t.Error("moving the cursor drew no frame")
		}
		if took := s.settle(); took >= longestLinger {
			t.Errorf("frames of the paused garden still differed after %v", took)
		}

		bare := PixelsOf(r.screen)
		r.w.tell(c.Notice{Text: "A notice"})
		if s.play(100*time.Millisecond) != 1 {
			t.Error("a notice drew no frame")
		}
		s.settle()
		if string(PixelsOf(r.screen).Pix) == string(bare.Pix) {
			t.Error("the notice does not show, or frames went on for as long as it did")
		}
		s.play(time.Minute)
		if string(PixelsOf(r.screen).Pix) != string(bare.Pix) {
			t.Error("the notice is still on the screen")
		}

		activity := r.w.loop.Activity()
		r.Send(c.Repaint{})
		for r.w.loop.Activity() == activity {
			r.Visit(func(*c.World) {})
		}
		if s.play(100*time.Millisecond) != 1 {
			t.Error("a command drew no frame")
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

func TestTheTrialRedrawsWithoutVsyncAndRestoresBoth(t *testing.T) {
	pixeltest.Require(t)
	defer ebiten.SetVsyncEnabled(ebiten.IsVsyncEnabled())
	tuning, _ := assets.Files{}.Tuning()
	options := Options{Garden: Garden{Seed: 1, Koi: 5, Plants: 5, Tuning: tuning}, Trial: &settings.Trial{}}
	if err := RunHarness(options, nil, func(r Harness) error {
		w := r.w
		for !w.straining {
			r.Visit(func(*c.World) {})
			w.tryPresets(time.Millisecond)
		}
		if ebiten.IsVsyncEnabled() || !w.renderer.Passes().RedrawAll {
			t.Error("the trial waits for the display, or uses the cached passes")
		}
		for w.Trial != nil {
			w.tryPresets(50 * time.Millisecond)
		}
		if !ebiten.IsVsyncEnabled() || w.renderer.Passes().RedrawAll {
			t.Error("the trial's settings outlast it")
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}
