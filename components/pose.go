package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Poses holds where each koi is and how it holds its body.
var Poses = register[Pose]("pose", Spec{Saved: true, Snapshot: EveryTick, Dense: true, ActiveOnly: true})

const (
	// Shoulder is the share of a koi's length that lies ahead of Pose.At. That part is stiff.
	Shoulder = 0.2
	// Joints is how many evenly spaced bends lie between the shoulder and the tip of the tail.
	Joints = 4
)

// Pose places a koi. X runs east, Y up from the water's surface and Z south, all in metres.
type Pose struct {
	At      mgl32.Vec3 // the shoulder, on the body's axis
	Heading mgl32.Vec2 // unit x and z
	Pitch   float32    // radians that the nose is raised
	LengthM float32    // from the nose to the tip of an ordinary tail
	// Bend is the path that the koi swam: the heading at each joint less the head's, in radians. A positive
	// angle turns x toward z. The tail's beat is not part of it.
	Bend   [Joints]float32
	Beat   float32 // the tail's phase in whole beats, from 0 up to 1
	Effort float32 // the beat's strength: about 0.2 gliding, 1 in a burst
	Fan    float32 // the pectoral fins: 0 folded, 1 spread
	Gape   float32 // the mouth: 0 shut, 1 wide open
}

// Ground is the koi's place on the map.
func (p *Pose) Ground() mgl32.Vec2 { return mgl32.Vec2{p.At[0], p.At[2]} }

// Blend sets p to the share t of the way through a pair. A t a little past 1 extrapolates.
func (p *Pose) Blend(pair *Pair[Pose], t float32) {
	a, b := &pair.Before, &pair.After
	for i := range p.At {
		p.At[i] = scalar.Mix(a.At[i], b.At[i], t)
	}
	x := scalar.Mix(a.Heading[0], b.Heading[0], t)
	z := scalar.Mix(a.Heading[1], b.Heading[1], t)
	if length := scalar.Hypot(x, z); length > 0.1 {
		p.Heading = mgl32.Vec2{x / length, z / length}
	} else {
		p.Heading = b.Heading
	}
	for i := range p.Bend {
		p.Bend[i] = scalar.Mix(a.Bend[i], b.Bend[i], t)
	}
	beats := b.Beat - a.Beat
	if beats < 0 {
		beats++
	}
	p.Beat = a.Beat + beats*t
	p.Pitch = scalar.Mix(a.Pitch, b.Pitch, t)
	p.LengthM = scalar.Mix(a.LengthM, b.LengthM, t)
	p.Effort = scalar.Mix(a.Effort, b.Effort, t)
	p.Fan = scalar.Mix(a.Fan, b.Fan, t)
	p.Gape = scalar.Mix(a.Gape, b.Gape, t)
}
