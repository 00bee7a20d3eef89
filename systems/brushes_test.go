package systems_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	c "nishiki/components"
	"nishiki/procgen/item"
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

func TestPaintStopsAtThePlotsEdge(t *testing.T) {
	p := start(t, 1, 10, nil)
	p.run(0.6)
	edge := mgl32.Vec2{-5, p.Shore.Plot(0).Half[1]}
	inside, outside := edge.Sub(mgl32.Vec2{0, 0.4}), edge.Add(mgl32.Vec2{0, 0.4})
	p.dig(c.PaintLand{Stroke: c.Stroke{From: inside, To: inside, RadiusM: 3}, Cover: terrain.Gravel})
	if p.Shore.CoverAt(inside) != terrain.Gravel || p.Shore.CoverAt(outside) != terrain.NoCover {
		t.Errorf("the covers are %v inside and %v outside", p.Shore.CoverAt(inside), p.Shore.CoverAt(outside))
	}
}

func TestDiggingMovesABenchAndOpensAHedgeUntilItIsUndone(t *testing.T) {
	p := start(t, 1, 10, nil)
	p.run(0.6)
	at := mgl32.Vec2{-5, 6.5}
	bench := archetypes.Item(p.World, item.Item{Kind: item.Bench, Size: 1}, c.Placement{At: at})
	hedge := archetypes.Item(p.World, item.Item{Kind: item.Hedge, Size: 1}, c.Placement{At: at})
	p.dig(c.Reshape{From: at, To: at, RadiusM: 1})
	opened := c.Displacements.Get(p.World, hedge)
	if p.Shore.Distance(c.Placements.Get(p.World, bench).At) > 0 || opened == nil || !opened.Dormant {
		t.Errorf("the bench is at %v, and the hedge is %+v", c.Placements.Get(p.World, bench).At, opened)
	}
	p.dig(c.Restore{})
	if c.Placements.Get(p.World, bench).At != at || c.Displacements.Get(p.World, hedge) != nil {
		t.Error("they did not come back")
	}
}
