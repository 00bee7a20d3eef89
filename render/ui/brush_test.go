package ui

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/terrain"
)

func TestTheBrushPaintsTheChosenCoverAsOneStroke(t *testing.T) {
	tb := newTable(t)
	a, b := mgl32.Vec2{1, 2}, mgl32.Vec2{4, 2}
	tb.keys(ebiten.KeyDigit7)
	tb.push("Gravel")
	tb.mouse(a, press)
	tb.mouse(b, hold, hold, release)
	tb.expect(
		c.PaintLand{Stroke: c.Stroke{From: a, To: a, RadiusM: 1.3}, Cover: terrain.Gravel},
		c.PaintLand{Stroke: c.Stroke{From: a, To: b, RadiusM: 1.3, Continues: true}, Cover: terrain.Gravel},
	)
}
