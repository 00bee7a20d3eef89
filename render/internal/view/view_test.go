package view_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/view"
)

const width, height, fieldOfView = 1280, 720, 0.5

func anyOrbit(t *rapid.T) view.Orbit {
	between := func(name string, least, most float32) float32 { return rapid.Float32Range(least, most).Draw(t, name) }
	return view.Orbit{
		Target:    mgl32.Vec3{between("x", -20, 20), 0, between("z", -20, 20)},
		Yaw:       between("yaw", -7, 7),
		Pitch:     between("pitch", mgl32.DegToRad(35), scalar.Tau/4),
		DistanceM: between("distance", 4, 100),
	}
}

func pixelOf(lens *view.Lens, at mgl32.Vec3) mgl32.Vec2 {
	x, y, _ := lens.Project(at[0], at[1], at[2])
	return mgl32.Vec2{x, y}
}

func wantPixel(t *rapid.T, what string, got, want mgl32.Vec2) {
	if !(got.Sub(want).Len() < 0.1) {
		t.Fatalf("%s shows at %v, want %v", what, got, want)
	}
}

func TestTheTargetIsInTheMiddleAndAMetreCoversFocalOverDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lens := view.NewLens(anyOrbit(t), fieldOfView, width, height)
		perMetre := lens.FocalPx / lens.DistanceM
		wantPixel(t, "the target", pixelOf(&lens, lens.Target), mgl32.Vec2{width / 2, height / 2})
		wantPixel(t, "a metre right", pixelOf(&lens, lens.Target.Add(lens.Right)), mgl32.Vec2{width/2 + perMetre, height / 2})
		wantPixel(t, "a metre up", pixelOf(&lens, lens.Target.Add(lens.Up)), mgl32.Vec2{width / 2, height/2 - perMetre})
	})
}

func TestUnderIsTheReverseOfProject(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lens := view.NewLens(anyOrbit(t), fieldOfView, width, height)
		pixel := mgl32.Vec2{rapid.Float32Range(0, width).Draw(t, "px"), rapid.Float32Range(0, height).Draw(t, "py")}
		heightM := rapid.Float32Range(-1, 1).Draw(t, "height")
		at := lens.Under(pixel[0], pixel[1], heightM)
		wantPixel(t, "the point under a pixel", pixelOf(&lens, mgl32.Vec3{at[0], heightM, at[1]}), pixel)
	})
}

func TestWithNoYawNorthIsUpAndEastIsRight(t *testing.T) {
	lens := view.NewLens(view.Orbit{Pitch: 1, DistanceM: 10}, fieldOfView, width, height)
	if northEast := pixelOf(&lens, mgl32.Vec3{1, 0, -1}); northEast[0] <= width/2 || northEast[1] >= height/2 {
		t.Errorf("the north-east shows at %v", northEast)
	}
	if sky := lens.Under(width/2, -3000, 0); !(sky[1] < 0 && sky.Len() < 1000) {
		t.Errorf("a ray above the horizon lands at %v", sky)
	}
}

func TestSeesKeepsWhatTouchesThePicture(t *testing.T) {
	lens := view.NewLens(view.Orbit{Pitch: scalar.Tau / 4, DistanceM: 10}, fieldOfView, width, height)
	edgeM := lens.Under(width, height/2, 0)[0]
	for _, test := range []struct {
		at   mgl32.Vec3
		seen bool
	}{
		{mgl32.Vec3{}, true},
		{mgl32.Vec3{edgeM + 0.9, 0, 0}, true},
		{mgl32.Vec3{edgeM + 2, 0, 0}, false},
		{mgl32.Vec3{0, 0, -edgeM}, false},
		{mgl32.Vec3{0, 12, 0}, false}, // behind the camera
	} {
		if _, seen := lens.Sees(test.at[0], test.at[1], test.at[2], 1); seen != test.seen {
			t.Errorf("a sphere of 1 m at %v is seen: %v", test.at, seen)
		}
	}
}

func TestThroughHoldsTheWindowStillAndSlidesWhatIsBehindIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const perMetre = 80
		orbit := anyOrbit(t)
		pixel := mgl32.Vec2{100, 140}
		size := mgl32.Vec2{200, 300}
		aside := rapid.Float32Range(0.1, 0.4).Draw(t, "aside")
		lens := view.Through(orbit, pixel, perMetre, mgl32.Vec2{aside, 0}, size)
		wantPixel(t, "the target", pixelOf(&lens, orbit.Target), pixel)
		wantPixel(t, "a metre right", pixelOf(&lens, orbit.Target.Add(lens.Right)), pixel.Add(mgl32.Vec2{perMetre, 0}))
		if behind := pixelOf(&lens, orbit.Target.Add(lens.Forward)); behind[0] < pixel[0]+1 {
			t.Fatalf("with the eye to the right, what is behind the target shows at %v", behind)
		}
	})
}
