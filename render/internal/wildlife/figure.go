package wildlife

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

// vec is a place or a way. A creature faces x, with y up.
type vec = mgl32.Vec3

var up = vec{0, 1, 0}

// sides are a creature's left and right, along z.
var sides = [...]float32{-1, 1}

// frame places the parts of one limb or body in the garden.
type frame struct {
	origin vec
	axes   mgl32.Mat3
}

func (f frame) point(at vec) vec { return f.origin.Add(f.axes.Mul3x1(at)) }

// joint is a frame at a place in this one, turned from x toward z and then pitched up.
func (f frame) joint(at vec, turn, pitch float32) frame {
	return frame{f.point(at), f.axes.Mul3(mgl32.Rotate3DY(-turn)).Mul3(mgl32.Rotate3DZ(pitch))}
}

func (f frame) scaled(by float32) frame { return frame{f.origin, f.axes.Mul(by)} }

// part is an ellipsoid: the ball of radius 1 in its frame.
type part struct {
	frame
	color  assets.Color
	marks  []mark
	finish finish
	depth  float32
}

// finish is a constant of creature.kage.
type finish uint8

const (
	glossy finish = iota
	feathered
	pointed // it narrows toward its own x
	shadow
)

// mark is a round patch of colour on a part. If it is off the middle line, both sides have it.
type mark struct {
	toward vec
	radius float32 // radians, under a quarter turn
	color  assets.Color
}

// wing is one side of a butterfly.
type wing struct {
	root, ahead, out vec
	markings         *markings
}

// figure is a creature in one pose.
type figure struct {
	parts []part
	wings []wing
	// finish is given to the parts that are added next.
	finish finish
}

func (f *figure) reset() { *f = figure{parts: f.parts[:0], wings: f.wings[:0]} }

func (f *figure) ball(in frame, middle, radii vec, color assets.Color, marks []mark) {
	place := frame{in.point(middle), in.axes.Mul3(mgl32.Diag3(radii))}
	f.parts = append(f.parts, part{frame: place, color: color, marks: marks, finish: f.finish})
}

// blade adds a long part between two points, such as a feather. Its flat side faces some way.
func (f *figure) blade(in frame, from, to, facing vec, halfWidth, halfThickness float32, color assets.Color, marks []mark) {
	along := to.Sub(from).Mul(0.5)
	across := along.Cross(facing.Add(vec{1e-3, 0, 2e-3})).Normalize()
	axes := mgl32.Mat3FromCols(along, across.Cross(along).Normalize().Mul(halfThickness), across.Mul(halfWidth))
	f.parts = append(f.parts, part{frame: frame{in.point(from.Add(along)), in.axes.Mul3(axes)}, color: color, marks: marks, finish: f.finish})
}

// spike is a blade that narrows to a point, such as a bill.
func (f *figure) spike(in frame, from, to, facing vec, halfWidth, halfThickness float32, color assets.Color) {
	f.blade(in, from, to, facing, halfWidth, halfThickness, color, nil)
	f.parts[len(f.parts)-1].finish = pointed
}

// limb is a round blade. It reaches a little past its ends, so that two limbs join.
func (f *figure) limb(in frame, from, to vec, radius float32, color assets.Color) {
	f.blade(in, between(from, to, -0.12), between(from, to, 1.12), up, radius, radius, color, nil)
}

func between(from, to vec, share float32) vec { return from.Add(to.Sub(from).Mul(share)) }

func over(at mgl32.Vec2, y float32) vec { return vec{at[0], y, at[1]} }

func under(at vec) mgl32.Vec2 { return mgl32.Vec2{at[0], at[2]} }
