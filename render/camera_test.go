package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/terrain"
)

func TestTheDriftingCameraKeepsToThePondAndGivesTheViewBack(t *testing.T) {
	shore, tuning := terrain.NewShore(terrain.Start(1, 40)), assets.Defaults()
	var camera Camera
	camera.update(shore, tuning, 480, 300, 1)
	camera.Orbit(1, 0.2)
	left := camera.goal
	var travelledM float32
	for second := range 600 {
		was := camera.target()
		camera.Drift(AmbientTuning.Of(tuning), 1)
		stepM := camera.target().Sub(was).Len()
		if second > 0 && stepM > 0.3 || shore.Distance(camera.target()) < -1 {
			t.Fatalf("after %d s it moves %v m to %v", second, stepM, camera.target())
		}
		travelledM += stepM
	}
	camera.EndDrift()
	if travelledM < 15 || camera.goal != left {
		t.Errorf("it travelled %v m, and ended at %+v", travelledM, camera.goal)
	}
}

func TestTheCameraStaysOverAHillAndPicksItsSurface(t *testing.T) {
	top := mgl32.Vec2{-12, 6}
	shore := terrain.NewShore(terrain.Start(1, 40).Raised(top, top, 3, terrain.MostRiseM))
	var camera Camera
	camera.update(shore, assets.Defaults(), 1280, 720, 1)
	camera.Centre(top)
	camera.Approach(0)
	camera.Orbit(0, -1)
	camera.update(shore, assets.Defaults(), 1280, 720, 100)
	if eye := camera.lens.Eye; eye[1] < shore.Height(top)+1 {
		t.Errorf("the eye is at %v, and the hill %v m high", eye, shore.Height(top))
	}
	for _, at := range []mgl32.Vec2{top, top.Add(mgl32.Vec2{1, 1.5}), top.Add(mgl32.Vec2{-1, 2})} {
		pixel, _ := camera.Pixel(mgl32.Vec3{at[0], shore.Height(at), at[1]})
		if picked := camera.PlaceUnder(pixel); picked.Sub(at).Len() > 0.01 {
			t.Errorf("%v is picked as %v", at, picked)
		}
	}
}
