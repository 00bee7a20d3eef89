package widget

import (
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
	"nishiki/render/internal/paint"
)

func TestMain(m *testing.M) { pixeltest.Main(m) }

// drawSampler draws things that overlap in every order, and more lines than the atlas holds.
func drawSampler(k *Kit, frame int) {
	k.Panel(Rect{10, 10, 300, 200}, 12)
	k.Text(Rect{20, 20, 200, 20}, "Jumpy Åsa's 錦鯉", k.Heading())
	k.Icon(Pause, mgl32.Vec2{40, 30}, 24, k.Seal)
	k.Box(Rect{60, 25, 40, 40}, 4, k.Gold, 0.7)
	k.Clipped(Rect{20, 50, 60, 12}, func() { k.Text(Rect{20, 50, 200, 20}, "Cut off by its list", k.Small()) })
	canvas := k.Canvas(Rect{100, 100, 20, 20})
	k.Box(Rect{90, 90, 20, 20}, 0, k.Ink, 1)
	canvas.Fill(k.Seal)
	for n := range 60 {
		k.Text(Rect{20, 70 + 4*float32(n), 400, 20}, "A long line, to fill the atlas: "+strconv.Itoa(n+frame), k.Body().Sized(21))
	}
}

func TestALayerLooksAsIfEachThingWereDrawnAtOnce(t *testing.T) {
	pixeltest.Require(t)
	k, err := New(assets.Files{})
	if err != nil {
		t.Fatal(err)
	}
	const width, height = 480, 400
	screen := ebiten.NewImage(width, height)
	draw := func(frame int, layered bool) []byte {
		screen.Fill(k.VatDeep)
		k.Begin(screen, 1.1, 0)
		if layered {
			k.BeginLayer()
		}
		drawSampler(k, frame)
		k.End()
		pixels := make([]byte, 4*width*height)
		screen.ReadPixels(pixels)
		return pixels
	}
	for _, frame := range []int{0, 100, 100} {
		got, want := draw(frame, true), draw(frame, false)
		for i := range got {
			if off := int(got[i]) - int(want[i]); off < -4 || off > 4 {
				t.Fatalf("in frame %d, the pixel at %d, %d is off by %d", frame, i/4%width, i/4/width, off)
			}
		}
		k.stamps.frames += restampFrames
		k.stamps.refused = true
	}
}

func TestAStandInGetsAFingerprintAndNoPixels(t *testing.T) {
	pixeltest.Require(t)
	k, err := New(assets.Files{})
	if err != nil {
		t.Fatal(err)
	}
	screen, standIn := ebiten.NewImage(64, 64), ebiten.NewImage(64, 64)
	trace := func(onto *ebiten.Image, line string) paint.Fingerprint {
		return paint.Trace(standIn, func() {
			k.Begin(onto, 1, 0)
			k.BeginLayer()
			k.Clipped(Rect{0, 0, 60, 60}, func() { k.Box(k.Screen, 0, k.Paper, 1) })
			k.Text(k.Screen, line, k.Body())
			k.End()
		})
	}
	trace(screen, "One") // puts the line in the atlas
	shown := trace(screen, "One")
	if trace(standIn, "One") != shown || trace(standIn, "Two") == shown {
		t.Error("the fingerprint does not follow the picture")
	}
	if _, _, _, alpha := standIn.At(30, 30).RGBA(); alpha != 0 {
		t.Error("the stand-in was drawn on")
	}
}
