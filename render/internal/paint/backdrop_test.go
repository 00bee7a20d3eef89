package paint

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
)

func TestAFrameLooksTheSameIfMostOfItIsScaledLate(t *testing.T) {
	pixeltest.Require(t)
	const width, height = 200, 150
	scale, err := NewShader(assets.Files{}, "scale")
	if err != nil {
		t.Fatal(err)
	}
	defer scale.Free()
	picture, noise := ebiten.NewImage(125, 93), make([]byte, 4*125*93)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	picture.WritePixels(noise)

	present := func(late bool) (screenPixels []byte, cornerAlpha uint32) {
		var backdrop Backdrop
		defer backdrop.Drop()
		frame, screen := ebiten.NewImage(width, height), ebiten.NewImage(width, height)
		backdrop.Begin(frame, picture, scale)
		if !late {
			backdrop.Fill()
		}
		var veil Batch
		for _, corner := range [...]image.Point{{20, 70}, {150, 40}, {110, 120}} {
			veil.Vertices = append(veil.Vertices, ebiten.Vertex{DstX: float32(corner.X), DstY: float32(corner.Y), ColorR: 0.3, ColorA: 0.5})
		}
		veil.Indices = []uint32{0, 1, 2}
		veil.DrawFrom(frame, picture)
		Blit(Part(frame, image.Rect(5, 50, 40, 80)), picture, nil)
		backdrop.Present(screen, frame, ebiten.GeoM{})
		screenPixels = make([]byte, 4*width*height)
		screen.ReadPixels(screenPixels)
		_, _, _, cornerAlpha = frame.At(width-1, height-1).RGBA()
		return screenPixels, cornerAlpha
	}
	want, _ := present(false)
	got, cornerAlpha := present(true)
	if cornerAlpha != 0 {
		t.Error("a tile that nothing was drawn on was filled")
	}
	for i := range got {
		if off := int(got[i]) - int(want[i]); off < -1 || off > 1 {
			t.Fatalf("the pixel at %d, %d is off by %d", i/4%width, i/4/width, off)
		}
	}
}
