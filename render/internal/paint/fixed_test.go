package paint

import (
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
)

func TestAFixedTunableIsCompiledInUntilItChanges(t *testing.T) {
	pixeltest.Require(t)
	files, _ := assets.Open(t.TempDir())
	s, err := NewShader(files, "dry", "veil")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Free()
	s.Fix("HazeColor", "NotInTheShader")
	s.Images[0], s.Uniforms["Ambient"] = ebiten.NewImage(1, 1), assets.Color{1, 1, 1}
	onto := ebiten.NewImage(2, 2)
	var haze Batch
	haze.Rectangle(onto.Bounds(), onto.Bounds().Min, ebiten.Vertex{ColorG: 1, ColorB: 1, ColorA: 1, Custom3: 1})
	for i := range haze.Vertices {
		haze.Vertices[i].SrcX = 0 // no mist
	}
	for i, step := range []struct {
		haze  assets.Color
		want  color.RGBA
		fixed bool
	}{
		{assets.Color{1, 0.2, 1e-7}, color.RGBA{255, 51, 0, 255}, true},
		{assets.Color{1, 0.2, 1e-7}, color.RGBA{255, 51, 0, 255}, true},
		{assets.Color{0, 1, 0}, color.RGBA{0, 255, 0, 255}, false},
		{assets.Color{0, 0, 1}, color.RGBA{0, 0, 255, 255}, false},
	} {
		s.Uniforms["HazeColor"] = step.haze
		haze.Draw(onto, s)
		if fixed := s.fastest() != s.program; onto.At(1, 1) != step.want || fixed != step.fixed {
			t.Errorf("draw %d gave %v, and fixed is %t; want %v and %t", i, onto.At(1, 1), fixed, step.want, step.fixed)
		}
	}
}
