package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/render/internal/view"
)

func TestSketchesStayWithTheirKoi(t *testing.T) {
	var all crowd
	figures := map[c.ID]*c.Figure{}
	for _, ids := range [][]c.ID{{2, 4, 6}, {2, 3, 4, 6, 7}, {3, 7}, {1, 3, 5, 7, 8, 9}, {}} {
		all.follow(ids)
		for i, id := range ids {
			if all.sources[i].figure != figures[id] {
				t.Fatalf("among %v, koi %d has another's sketch, or has lost its own", ids, id)
			}
			figures[id] = new(c.Figure)
			all.sources[i].figure = figures[id]
		}
	}
}

func TestTheGridFindsEachKoiInBoundsOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	places := make([]mgl32.Vec2, 2000)
	var grid koiGrid
	grid.resize(len(places))
	for i := range places {
		places[i] = mgl32.Vec2{rng.Float32()*600 - 300, rng.Float32()*600 - 300}
		grid.place(i, places[i][0], places[i][1])
		grid.link(i)
	}
	for _, b := range []view.Area{
		{West: -20, North: -20, East: 20, South: 20},
		{West: -280, North: 100, East: -230, South: 290},
		{West: -400, North: -400, East: 400, South: 400},
	} {
		visits := make([]int, len(places))
		grid.each(b, func(i int) { visits[i]++ })
		for i, at := range places {
			if visits[i] > 1 || visits[i] == 0 && b.Has(at[0], at[1]) {
				t.Fatalf("in %v, the koi at %v was visited %d times", b, at, visits[i])
			}
		}
	}
}

func TestAShadowsFloorIsTrueNearTheBank(t *testing.T) {
	ground := newSet(t).frame.ground
	var sample floorSample
	for z := float32(0); z < 12; z += 0.05 {
		got, want := sample.heightAt(ground, 0, z), ground.Height(mgl32.Vec2{0, z})
		if z < levelFromM && got != want || mgl32.Abs(got-want) > 0.02 {
			t.Fatalf("%g m out, the floor is at %g, want %g", z, got, want)
		}
	}
}

func TestASpeckIsDrawnPickedAndFollowed(t *testing.T) {
	s := newSet(t, "koi.speck_below=12", "water.reflections=false")
	s.orbit.DistanceM = 80
	at := mgl32.Vec3{0, -0.1, 1.5}
	id := s.redKoi(at)
	s.draw()
	picture := s.draw()
	if drawn, _ := s.Drawn(); drawn != 1 || len(s.frame.koi) > 0 || len(reds(picture)) == 0 {
		t.Fatalf("%d koi are drawn, %d of them whole, with %d red pixels", drawn, len(s.frame.koi), len(reds(picture)))
	}
	pixel := s.pixel(at)
	beside := pixel.Add(mgl32.Vec2{0, 9})
	if s.KoiAt(pixel, 1) != id || !slices.Equal(s.KoiAround(nil, beside, 40), []c.ID{id}) || s.KoiAt(beside, 3) != c.Nobody {
		t.Error("it is not picked where it shows, and only there")
	}
	if pose, there := s.Pose(id); !there || pose.At != at || pose.LengthM != 1 {
		t.Errorf("its pose is %+v", pose)
	}
}
