package terrain_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

var pool = mgl32.Vec2{-15, 14}

// roundPool has a pond of 3 m radius at pool.
func roundPool() *terrain.Shore { return terrain.NewShore(terrain.Start(1, 40).Dug(pool, pool, 3)) }

// wall is a row of rocks that runs south from the pool's northern bank.
func wall(lengthM float32) (rocks []terrain.Obstacle) {
	for m := float32(0); m <= lengthM; m += 0.5 {
		rocks = append(rocks, terrain.Obstacle{At: pool.Add(mgl32.Vec2{0, m - 3}), RadiusM: 0.3})
	}
	return rocks
}

func TestARouteLeadsRoundAWallButNotThroughOne(t *testing.T) {
	at, goal := pool.Add(mgl32.Vec2{-1.5, -1.5}), pool.Add(mgl32.Vec2{1.5, -1.5})
	if _, found := roundPool().With(wall(6)).RouteTo(goal, 0.35).Next(at); found {
		t.Error("a way leads through the wall")
	}
	s := roundPool().With(wall(4))
	if openM := s.OpenM(at, mgl32.Vec2{1, 0}, 0.35, 3); scalar.Abs(openM-0.85) > 0.1 {
		t.Errorf("the water is open for %.2f m, want 0.85", openM)
	}
	route := s.RouteTo(goal, 0.35)
	for range 100 {
		next, found := route.Next(at)
		if !found || s.Room(at) < 0.3 {
			t.Fatalf("the way ends at %v", at)
		}
		at = at.Add(next.Sub(at).Mul(0.2))
	}
	if at.Sub(goal).Len() > 0.3 {
		t.Errorf("it leads to %v, want %v", at, goal)
	}
}

func TestWaterSpansNoMoreThanThePartThatIsInOnePiece(t *testing.T) {
	at := pool.Add(mgl32.Vec2{-1.5, 0})
	s := terrain.NewShore(terrain.Start(1, 40).Dug(at, at, 1).Dug(at.Add(mgl32.Vec2{2.6, 0}), at.Add(mgl32.Vec2{2.6, 0}), 1))
	if !s.Spans(at, 0.3, 1) || s.Spans(at, 0.3, 2) || !roundPool().Spans(at, 0.3, 4) {
		t.Error("want the small pool to span 1 m but not 2, and the large one 4")
	}
}

func TestACircuitGoesOneWayRoundAPondAndItsIsland(t *testing.T) {
	s := roundPool().With([]terrain.Obstacle{{At: pool, RadiusM: 0.7}})
	pond, _ := s.PondAt(pool)
	checked := 0
	for _, circuit := range s.Circuits() {
		for n := range 12 {
			sin, cos := scalar.Sincos(float32(n) * scalar.Tau / 12)
			along, inside := circuit.Along(pool.Add(mgl32.Vec2{cos, sin}.Mul(1.3 + float32(n%2))))
			if inside != (circuit.Pond == pond) || inside && along.Dot(mgl32.Vec2{-sin, cos}) < 0.6 {
				t.Errorf("pond %d, place %d: %v, %v", circuit.Pond, n, along, inside)
			}
			checked++
		}
	}
	if checked != 3*12 {
		t.Errorf("%d places were checked, want 12 in each of 3 ponds", checked)
	}
}
