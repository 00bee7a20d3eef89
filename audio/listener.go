package audio

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// listener is the camera. The zero value hears everything in the middle.
type listener struct {
	at, right mgl32.Vec3 // the point that it looks at, and its unit vector to the right
	distanceM float32    // from that point
}

// gains is how loud a place is in each ear. pan leans it further, from -1 at the left to 1.
func (l listener) gains(place mgl32.Vec3, pan float32, t *tunables) [2]float32 {
	offset := place.Sub(l.at)
	awayM := max(scalar.Hypot(offset.Len(), l.distanceM), math.SmallestNonzeroFloat32)
	gain := t.Volume * pow(share(t.NearM/awayM), t.Fade)
	toRight := share((1 + pan + t.PanWidth*offset.Dot(l.right)/awayM) / 2)
	return [2]float32{gain * scalar.Sqrt(1-toRight), gain * scalar.Sqrt(toRight)} // the same power on any side
}
