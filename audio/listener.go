package audio

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// listener is the camera. The zero value hears everything in the middle.
type listener struct {
	at, right mgl32.Vec3 // the point that it looks at, and its unit vector to the right
	distanceM float32    // from that point
}

// gains is how loud a place is in each ear, and in the echo.
func (l listener) gains(place mgl32.Vec3, t *tunables) (left, right, echo float32) {
	offset := place.Sub(l.at)
	awayM := max(scalar.Hypot(offset.Len(), l.distanceM), math.SmallestNonzeroFloat32)
	gain := scalar.Pow(clamp01(t.NearM/awayM), t.Fade)
	// Neither ear is ever completely silent, because that is tiring on headphones.
	toRight := scalar.Mix(0.04, 0.96, clamp01((1+t.PanWidth*offset.Dot(l.right)/awayM)/2))
	return gain * scalar.Sqrt(2-2*toRight), gain * scalar.Sqrt(2*toRight), scalar.Sqrt(gain) // a distant sound is mostly reverb
}

// clamp01 limits x to 0..1, and turns NaN into 0.
func clamp01(x float32) float32 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}
