package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/paint"
)

func TestTheInterfaceLeavesNoMarkOnAPondThatIsDrawnInTheFrame(t *testing.T) {
	s := newSet(t, "water.wind=0")
	for _, setting := range assets.Presets()[0].Settings {
		s.tune(setting.Key + "=" + setting.Value)
	}
	s.redKoi(mgl32.Vec3{0, -0.1, 1})
	want := s.draw()

	frame, panel := paint.NewTarget(paint.Target("test"), width, height), ebiten.NewImage(width/2, height/2)
	defer paint.Free(frame)
	magenta := color.RGBA{R: 255, B: 255, A: 255}
	frame.Fill(magenta)
	panel.Fill(magenta)
	s.ScaleLate = true
	draw := func() {
		s.stage.Hold(func(scene *snapshot.Scene) { s.Read(scene, float64(scene.Tick)) })
		s.Draw(frame, 0.01)
	}
	for range 3 {
		draw()
		paint.Blit(frame, panel, nil)
	}
	draw()
	s.backdrop.Fill()
	got := image.NewRGBA(frame.Bounds())
	frame.ReadPixels(got.Pix)
	if s.underwaterHost != frame || !s.bedKept {
		t.Fatal("the pond is not drawn in the frame, or does not rest")
	}
	if differing := len(changed(want, got, 8)); differing > 0 {
		t.Errorf("%d pixels differ", differing)
	}
}
