package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/terrain"
)

// levelFromM is the distance from the bank past which a pond's bed is all but level.
const levelFromM = 4

// floorSample is the height of the ground under a koi. In open water it serves for some metres, which spares a large
// pond two cache misses for each koi in each frame.
type floorSample struct {
	x, z, radiusM float32
	heightM       float32
}

func (s *floorSample) heightAt(ground *terrain.Ground, x, z float32) float32 {
	east, south := x-s.x, z-s.z
	if east*east+south*south < s.radiusM*s.radiusM {
		return s.heightM
	}
	at := mgl32.Vec2{x, z}
	*s = floorSample{x, z, max(ground.Distance(at)-levelFromM, 0) / 4, ground.Height(at)}
	return s.heightM
}
