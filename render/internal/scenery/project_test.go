package scenery

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

func TestVectorsProjectAsPlainGoDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	points := make([]model.Packed, 2000)
	for i := range points {
		points[i].At = mgl32.Vec3{rng.Float32() - 0.5, rng.Float32(), rng.Float32() - 0.5}.Mul(8)
	}
	lens := view.NewLens(view.Orbit{Yaw: 1, Pitch: 0.9, DistanceM: 6}, 0.8, 640, 360)
	to, in := lens.Placed(mgl32.Vec3{0.3, 0, -0.2}, 0.6, 0.8, 1), limits{10, 650, 10, 370}
	got, want := make([]spot, len(points)), make([]spot, len(points))
	for i := range got {
		got[i].vertex = 7 // of an earlier mesh
	}
	projectPoints(got, points, &to, &in)
	projectPlainly(want, points, &to, &in)
	var cuts cut
	for i, s := range got {
		cuts |= s.cut
		// A compiler may fuse the plain one's multiplications and additions.
		near := mgl32.Vec3{s.x, s.y, s.nearness}.ApproxEqualThreshold(mgl32.Vec3{want[i].x, want[i].y, want[i].nearness}, 1e-3)
		if !near || s.cut != want[i].cut || s.vertex != 0 {
			t.Fatalf("%v gives %+v, want %+v", points[i].At, s, want[i])
		}
	}
	if all := cutLeft | cutRight | cutTop | cutBottom | cutBehind; cuts != all {
		t.Errorf("the points had only the cuts %b of %b", cuts, all)
	}
}
