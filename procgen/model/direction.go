package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Direction is a unit vector at an angle around the vertical and an angle above the level.
func Direction(around, above float32) mgl32.Vec3 {
	sin, cos := scalar.Sincos(around)
	high, out := scalar.Sincos(above)
	return mgl32.Vec3{cos * out, high, sin * out}
}
