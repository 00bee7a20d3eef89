package play

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/fakepad"
	"nishiki/internal/pixeltest"
	"nishiki/render/ui"
)

// padPlayer plays the whole game with one gamepad, ten frames to the second of a fake clock.
type padPlayer struct {
	sitter
	pad    *fakepad.Pad
	reader ui.PadReader
}

func (p *padPlayer) wait(frames int) {
	for range frames {
		p.in = ui.Input{Pad: p.reader.Read(fakepad.Pads{0: p.pad})}
		p.play(100 * time.Millisecond)
		p.awaitWork() // the next frame then shows what came of this one
	}
}

func (p *padPlayer) tap(buttons ...fakepad.Button) {
	for _, button := range buttons {
		p.pad.Buttons[button] = true
		p.wait(1)
		p.pad.Buttons[button] = false
		p.wait(2)
	}
}

// turnWheel opens a wheel, and chooses the control with a tip. tip is the key of a phrase.
func (p *padPlayer) turnWheel(opener fakepad.Button, tip string) {
	p.Helper()
	p.tap(opener)
	spoke, found := p.Find(assets.Say(tip))
	if !found {
		p.Fatalf("the wheel lacks %s", tip)
	}
	way := spoke.Sub(mgl32.Vec2{float32(p.w.size.X), float32(p.w.size.Y)}.Mul(0.5)).Normalize()
	p.pad.Tilt(float64(way[0]), float64(way[1]))
	p.tap(fakepad.A)
	p.pad.Tilt(0, 0)
	p.wait(2)
}

// until draws no frames while it waits, as those are slow.
func (p *padPlayer) until(outcome string, reached func(c.Guide) bool) {
	p.Helper()
	const mostTicks = 2000
	for range mostTicks {
		p.awaitTick()
		var guide c.Guide
		p.Visit(func(w *c.World) { guide = *c.Guides.Get(w, c.Garden) })
		if reached(guide) {
			p.wait(2)
			return
		}
	}
	p.Fatal("the guide never learnt that", outcome)
}

func learnt(lesson c.Lesson) func(c.Guide) bool {
	return func(guide c.Guide) bool { return guide.Learnt[lesson] }
}

func TestTheGuideIsPlayedToItsEndWithAGamepad(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a hundred frames")
	}
	pixeltest.Require(t)
	const a, b, x, next = fakepad.A, fakepad.B, fakepad.X, fakepad.RightBumper
	tuning, err := assets.Files{}.Tuning(append(assets.Presets()[0].Settings,
		assets.Setting{Key: "life.court_time", Value: "1"}, assets.Setting{Key: "life.hatch_time", Value: "1"})...)
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Garden: Garden{Seed: 1, Koi: 20, Plants: 5, Tuning: tuning}, Warn: func(text string) { t.Log(text) }}
	if err := RunHarness(options, ebiten.NewImage(450, 313), func(r Harness) error {
		for !r.Settled() {
			r.Frame(ui.Input{})
			pixeltest.EndFrame()
		}
		p := &padPlayer{sitter: sitter{Harness: r, T: t, now: r.w.last}, pad: &fakepad.Pad{Name: "Steam Deck"}}
		p.wait(10)
		p.tap(a, next, x, next, a)
		p.until("a koi was carried", learnt(c.Carrying))
		p.tap(next, a, a, next, a, a)
		p.until("two were paired", learnt(c.Pairing))
		p.until("they hatched", learnt(c.Hatching))
		p.turnWheel(fakepad.View, "brood.tip")
		p.tap(a, b)
		p.until("a fry was kept", func(guide c.Guide) bool { return guide.Culled })
		p.tap(next, x, fakepad.Down, a)
		p.until("a card was made", learnt(c.Carding))
		p.turnWheel(fakepad.View, "book.tip")
		p.tap(a)
		p.until("a challenge was met", learnt(c.Presenting))
		p.tap(b)
		p.turnWheel(fakepad.Y, "garden.tool.dig")
		p.pad.Tilt(0, -1)
		p.wait(3)
		p.pad.Buttons[a] = true
		p.wait(8)
		p.until("a pond was dug", learnt(c.Digging))
		if !r.w.ui.Guided() {
			t.Error("the guide has not ended")
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}
