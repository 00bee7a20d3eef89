package script

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"nishiki/internal/lib/scalar"
)

// place is a point on the map, in metres.
type place struct {
	opaque
	at mgl32.Vec2
}

// farthestM is beyond the edge of any garden.
const farthestM = 10000

func (p place) String() string { return fmt.Sprintf("place(%g, %g)", p.at[0], p.at[1]) }

// Type names it in messages.
func (place) Type() string { return "place" }

func placeAt(at mgl32.Vec2) (starlark.Value, error) {
	if !(scalar.Abs(at[0]) <= farthestM && scalar.Abs(at[1]) <= farthestM) {
		return nil, errors.New("the place is far outside any garden")
	}
	return place{at: at}, nil
}

func makePlace(_ struct{}, c call) (starlark.Value, error) {
	var x, z number
	if err := c.unpack("x", &x, "z", &z); err != nil {
		return nil, err
	}
	return placeAt(mgl32.Vec2{float32(x), float32(z)})
}

// Unpack reads a place, or a thing that has one.
func (p *place) Unpack(value starlark.Value) (err error) {
	switch value := value.(type) {
	case place:
		*p = value
	case *thing:
		p.at, err = value.position()
	default:
		err = fmt.Errorf("got %s, want a place or a thing, such as koi.at or place(0, 0)", value.Type())
	}
	return err
}

var placeMethods = map[string]function[place]{
	"distance": {"a.distance(b)", func(p place, c call) (starlark.Value, error) {
		var to place
		err := c.unpack("to", &to)
		return starlark.Float(to.at.Sub(p.at).Len()), err
	}},
	"toward": {"a.toward(b, 1.5)", func(p place, c call) (starlark.Value, error) {
		var to place
		var metres number
		if err := c.unpack("to", &to, "metres", &metres); err != nil {
			return nil, err
		}
		return placeAt(p.at.Add(scalar.Direction(bearing(p.at, to.at)).Mul(float32(metres))))
	}},
	"step": {"a.step(90, 1.5)", func(p place, c call) (starlark.Value, error) {
		var degrees, metres number
		if err := c.unpack("degrees", &degrees, "metres", &metres); err != nil {
			return nil, err
		}
		return placeAt(p.at.Add(scalar.Direction(radians(degrees)).Mul(float32(metres))))
	}},
}

// Attr is a coordinate or a method.
func (p place) Attr(name string) (starlark.Value, error) {
	switch name {
	case "x":
		return starlark.Float(p.at[0]), nil
	case "z":
		return starlark.Float(p.at[1]), nil
	case "y":
		return nil, errors.New("a place has x, which runs east, and z, which runs south")
	}
	if method, found := placeMethods[name]; found {
		return method.method(name, p), nil
	}
	return nil, nil
}

// AttrNames lists what Attr has.
func (place) AttrNames() []string { return append(sortedKeys(placeMethods), "x", "z") }

// Binary adds and subtracts places.
func (p place) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	q, is := other.(place)
	switch {
	case !is || side == starlark.Right:
		return nil, nil
	case op == syntax.PLUS:
		return placeAt(p.at.Add(q.at))
	case op == syntax.MINUS:
		return placeAt(p.at.Sub(q.at))
	default:
		return nil, nil
	}
}

func radians(degrees number) float32 { return float32(math.Mod(float64(degrees), 360) * math.Pi / 180) }

func bearing(from, to mgl32.Vec2) float32 { return scalar.Atan2(to[1]-from[1], to[0]-from[0]) }
