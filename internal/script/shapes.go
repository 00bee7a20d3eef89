package script

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"

	"nishiki/assets"
)

// shape is a piece of a model: a blob, a tube, or a group of shapes that may be a moving part or be mirrored.
type shape struct {
	opaque
	points []mgl32.Vec3 // a blob's middle, or a tube's path
	radii  []float32    // a blob's three, or a tube's at each point
	turn   mgl32.Mat3   // of a blob
	paint  paint

	inside   []*shape
	joint    *joint
	mirrored bool
	count    int // of itself and all inside it, with their mirror images
}

// joint is how a part moves.
type joint struct {
	name        string
	pivot, axis mgl32.Vec3
	swing, sway float32 // radians: with each stride, and with time
	periodS     float32
}

const (
	mostShapes = 256
	largestM   = 10
)

func (s *shape) String() string { return s.Type() }

// Type names it in messages.
func (*shape) Type() string { return "shape" }

// point is an argument of three numbers: forward, up and to the right.
type point mgl32.Vec3

// Unpack reads an argument.
func (p *point) Unpack(value starlark.Value) error {
	var numbers listOf[number]
	if err := numbers.Unpack(value); err != nil || len(numbers) != 3 {
		return errors.New("want three numbers, such as (0.1, 0.5, 0): forward, up and to the right")
	}
	for i, n := range numbers {
		p[i] = float32(n)
		if err := within("a measure in metres", n, -largestM, largestM); err != nil {
			return err
		}
	}
	return nil
}

// radii is an argument of one radius or several.
type radii []float32

// Unpack reads an argument.
func (r *radii) Unpack(value starlark.Value) error {
	var numbers listOf[number]
	if _, single := starlark.AsFloat(value); single {
		value = starlark.Tuple{value}
	}
	if err := numbers.Unpack(value); err != nil {
		return err
	}
	*r = nil
	for _, n := range numbers {
		*r = append(*r, max(float32(n), 0.001))
		if err := within("a radius in metres", n, 0, 2); err != nil {
			return err
		}
	}
	return nil
}

// stretched repeats a single radius.
func (r radii) stretched(n int) ([]float32, error) {
	if len(r) == 1 {
		return slices.Repeat(r, n), nil
	}
	if len(r) != n {
		return nil, fmt.Errorf("it needs one radius or %d, and has %d", n, len(r))
	}
	return r, nil
}

// paint is an argument of a colour, a tunable, or a list of colours from which each thing's seed picks.
type paint struct {
	colors  []assets.Color
	tunable *tunable
}

// Unpack reads an argument.
func (p *paint) Unpack(value starlark.Value) error {
	if t, is := value.(*tunable); is && t.field.Type == reflect.TypeFor[assets.Color]() {
		p.tunable = t
		return nil
	}
	if _, single := value.(starlark.String); single {
		value = starlark.Tuple{value}
	}
	var written listOf[string]
	if err := written.Unpack(value); err != nil || len(written) == 0 {
		return errors.New(`want a colour such as "#80c0ff", a list of colours, or a tunable of a colour`)
	}
	for _, one := range written {
		color, err := assets.ParseColor(one)
		if err != nil {
			return err
		}
		p.colors = append(p.colors, color)
	}
	return nil
}

// shapeBytes is about what one takes.
const shapeBytes = 256

func makeBlob(_ struct{}, call call) (starlark.Value, error) {
	var at point
	var size radii
	var turn, tilt number
	s := &shape{count: 1}
	if err := call.unpack("at", &at, "radius", &size, "color", &s.paint, "turn?", &turn, "tilt?", &tilt); err != nil {
		return nil, err
	}
	var err error
	s.points = []mgl32.Vec3{mgl32.Vec3(at)}
	s.turn = mgl32.Rotate3DY(-radians(turn)).Mul3(mgl32.Rotate3DZ(radians(tilt)))
	s.radii, err = size.stretched(3)
	return s, cmp.Or(err, call.Allocate(shapeBytes+len(s.paint.colors)*datumBytes))
}

func makeTube(_ struct{}, call call) (starlark.Value, error) {
	const mostPoints = 16
	var path listOf[point]
	var size radii
	s := &shape{count: 1}
	if err := call.unpack("path", &path, "radius", &size, "color", &s.paint); err != nil {
		return nil, err
	}
	if len(path) < 2 || len(path) > mostPoints {
		return nil, call.misused(fmt.Sprintf("its path needs from 2 to %d points", mostPoints))
	}
	for i, at := range path {
		if i > 0 && mgl32.Vec3(at).Sub(s.points[i-1]).Len() < 0.001 {
			return nil, fmt.Errorf("the points %d and %d of its path are the same", i, i+1)
		}
		s.points = append(s.points, mgl32.Vec3(at))
	}
	var err error
	s.radii, err = size.stretched(len(path))
	return s, cmp.Or(err, call.Allocate(2*shapeBytes+len(s.paint.colors)*datumBytes))
}

func group(inside []*shape, copies int) (*shape, error) {
	s := &shape{inside: inside, count: 1}
	for _, one := range inside {
		s.count += copies * one.count
	}
	if len(inside) == 0 || s.count > mostShapes {
		return nil, fmt.Errorf("a model has from 1 to %d shapes", mostShapes)
	}
	return s, nil
}

func makeMirrored(_ struct{}, call call) (starlark.Value, error) {
	var inside listOf[*shape]
	if err := inside.Unpack(call.args); err != nil || len(call.kwargs) > 0 {
		return nil, call.misused("it takes shapes")
	}
	s, err := group(inside, 2)
	if err != nil {
		return nil, err
	}
	s.mirrored = true
	return s, call.Allocate(shapeBytes + len(inside)*datumBytes)
}

var axes = map[string]mgl32.Vec3{"pitch": {0, 0, 1}, "turn": {0, -1, 0}, "roll": {-1, 0, 0}}

func makePart(_ struct{}, call call) (starlark.Value, error) {
	j := &joint{}
	var pivot point
	var inside listOf[*shape]
	var swing, sway number
	axis, period := "pitch", number(2)
	err := call.unpack("name", &j.name, "pivot", &pivot, "shapes", &inside, "axis?", &axis, "swing?", &swing, "sway?", &sway, "period?", &period)
	if err != nil {
		return nil, err
	}
	j.pivot, j.swing, j.sway, j.periodS = mgl32.Vec3(pivot), radians(swing), radians(sway), float32(period)
	j.axis, err = choose("axis", axis, axes)
	s, groupErr := group(inside, 1)
	if err := cmp.Or(err, groupErr, within("period", period, 0.05, 600), call.Allocate(shapeBytes+len(inside)*datumBytes)); err != nil {
		return nil, err
	}
	s.joint = j
	return s, nil
}
