package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/terrain"
)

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
