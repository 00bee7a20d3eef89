package paint_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/pixeltest"
	"nishiki/render/internal/paint"
)

func TestRepairWipesOutWhatWasDrawnAndLeavesTheRest(t *testing.T) {
	pixeltest.Require(t)
	white, black, red := color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}, color.RGBA{R: 255, A: 255}
	filled := func(with color.Color) *ebiten.Image {
		target := ebiten.NewImage(61, 45)
		target.Fill(with)
		return target
	}
	target := filled(black)
	var damage paint.Damage
	var spot paint.Batch
	spot.Rectangle(image.Rect(50, 30, 70, 50), image.Point{}, ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1})
	damage.Record(target)
	spot.DrawFrom(target, filled(red))
	damage.Stop()
	if !damage.Touches(image.Rect(55, 0, 56, 31)) || damage.Touches(image.Rect(0, 0, 40, 45)) {
		t.Error("the damage is not where the spot is")
	}
	var stash paint.Stash
	defer stash.Free()
	stash.Fit(paint.Target("test"), target.Bounds().Size(), true)
	stash.Keep(filled(white))
	damage.Repair(&stash)
	for at, want := range map[image.Point]color.RGBA{{50, 30}: white, {60, 44}: white, {30, 30}: black, {55, 10}: black} {
		if got := target.At(at.X, at.Y); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}
