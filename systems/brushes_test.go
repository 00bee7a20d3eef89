package systems_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/terrain"
)

func TestBrushStrokesAreSavedAndUndoneAndBadOnesIgnored(t *testing.T) {
	p := start(t, 1, 10, nil)
	p.run(0.6)
	at, before := mgl32.Vec2{-5, 7}, p.Shore
	stroke := c.Stroke{From: at, To: at, RadiusM: 1}
	nan := float32(math.NaN())
	p.dig(c.PaintLand{Stroke: stroke, Cover: 99}, c.RaiseLand{Stroke: stroke, ByM: nan}, c.LevelLand{Stroke: stroke, HeightM: nan},
		c.PaintLand{Stroke: c.Stroke{From: at, To: mgl32.Vec2{nan, 0}, RadiusM: 1}, Cover: terrain.Sand})
	if p.Shore.Map != before.Map {
		t.Fatal("a bad stroke changed the map")
	}

	p.dig(c.PaintLand{Stroke: stroke, Cover: terrain.Gravel}, c.RaiseLand{Stroke: stroke, ByM: 0.2})
	stroke.Continues = true
	p.dig(c.RaiseLand{Stroke: stroke, ByM: 0.2})
	if kept := p.reopened().Shore; kept.CoverAt(at) != terrain.Gravel || kept.Height(at) < before.Height(at)+0.3 {
		t.Errorf("the reopened garden has cover %v at %v m", kept.CoverAt(at), kept.Height(at))
	}
	p.dig(c.Restore{})
	if p.Shore.CoverAt(at) != terrain.Gravel || p.Shore.Rise != nil {
		t.Error("one undo did not take back exactly the hill")
	}
}
