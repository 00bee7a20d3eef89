package terrain_test

import (
	"flag"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still choose another

func TestANewGardenHasTwoPondsAndAStream(t *testing.T) {
	for _, koi := range []int{1, 40, 90, 300, 1000, 4096} {
		for seed := range uint64(2 + 2000/(koi+40)) {
			s := terrain.NewShore(terrain.Start(seed, koi))
			main, mainWet := s.PondAt(s.MainPond)
			breeding, breedingWet := s.PondAt(s.BreedingPond)
			if len(s.Ponds) != 3 || !mainWet || !breedingWet || main == breeding || s.Ponds[main].Stream || s.Ponds[breeding].Stream {
				t.Fatalf("seed %d, %d koi: ponds %+v", seed, koi, s.Ponds)
			}
			if perKoi := s.Ponds[main].AreaM2 / float32(max(koi, 58)); perKoi < 0.9 || perKoi > 1.1 {
				t.Errorf("seed %d, %d koi: %.2f m² each", seed, koi, perKoi)
			}
			if source := s.Stream.Points[s.Stream.Source]; !s.InStream(source) || s.Stream.Source >= s.Stream.Mouth {
				t.Errorf("seed %d, %d koi: the stream runs from %d to %d", seed, koi, s.Stream.Source, s.Stream.Mouth)
			}
		}
	}
}

func TestDistanceFollowsADugDisc(t *testing.T) {
	start := terrain.Start(1, 40)
	centre := mgl32.Vec2{-14, 13}
	s := terrain.NewShore(start.Dug(centre, centre, 2.5))
	rapid.Check(t, func(t *rapid.T) {
		sin, cos := scalar.Sincos(rapid.Float32Range(0, scalar.Tau).Draw(t, "angle"))
		out := rapid.Float32Range(0.5, 5).Draw(t, "out")
		if got := s.Distance(centre.Add(mgl32.Vec2{cos, sin}.Mul(out))); scalar.Abs(got-(2.5-out)) > 0.2 {
			t.Fatalf("distance %.3f, want %.3f", got, 2.5-out)
		}
	})
	if terrain.NewShore(start).Distance(centre) > 0 {
		t.Error("digging changed the map that it started from")
	}
}

func TestFillingSplitsAPondAndDiggingMergesIt(t *testing.T) {
	west, east := mgl32.Vec2{-18, 15}, mgl32.Vec2{-12, 15}
	apart := func(m *terrain.Map) bool {
		s := terrain.NewShore(m)
		a, aWet := s.PondAt(west)
		b, bWet := s.PondAt(east)
		return aWet && bWet && a != b
	}
	whole := terrain.Start(1, 40).Dug(west, east, 1.5)
	split := whole.Filled(mgl32.Vec2{-15, 12}, mgl32.Vec2{-15, 18}, 0.5)
	if apart(whole) || !apart(split) || apart(split.Dug(west, east, 0.5)) {
		t.Error("want one pond, then two, then one")
	}
}

func TestAPondDugThroughToTheStreamStaysAPond(t *testing.T) {
	m := terrain.Start(1, 40)
	stretch, _ := m.Stream.Nearest(m.MainPond)
	s := terrain.NewShore(m.Dug(m.MainPond, m.Stream.Points[stretch], 1))
	if s.InStream(m.MainPond) || !s.InStream(m.Stream.Points[stretch]) {
		t.Error("the pond and the stream have become one")
	}
}

func TestObstaclesTakeRoomButNotWater(t *testing.T) {
	open := terrain.NewShore(terrain.Start(1, 300))
	pond, _ := open.PondAt(open.MainPond)
	at := open.Ponds[pond].Deepest
	s := open.With([]terrain.Obstacle{{At: at, RadiusM: 0.5}})
	if room := s.Room(at.Add(mgl32.Vec2{1, 0})); scalar.Abs(room-0.5) > 0.03 {
		t.Errorf("room a metre from its middle is %.2f, want 0.5", room)
	}
	if s.Distance(at) != open.Distance(at) || s.Room(s.Ponds[pond].Deepest) < 1 || s.With(nil).Room(at) != open.Room(at) {
		t.Error("the obstacle changed the bank, hid the roomiest point, or could not be taken away")
	}
}

func TestWaterIsFoundFromTheBank(t *testing.T) {
	s := terrain.NewShore(terrain.Start(1, 40))
	rapid.Check(t, func(t *rapid.T) {
		from := mgl32.Vec2{rapid.Float32Range(-12, 12).Draw(t, "x"), rapid.Float32Range(-8, 8).Draw(t, "z")}
		at, found := s.Water(from, 0.5)
		if _, wet := s.PondAt(at); found && (!wet || s.Distance(at) < 0.5 || s.Height(at) > -0.3) {
			t.Fatalf("%v is no swimming water", at)
		}
		if !found && s.Distance(from) > -0.5 && s.Distance(at) < 0.2 {
			t.Fatalf("no water found from %v", from)
		}
	})
}
