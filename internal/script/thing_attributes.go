package script

import (
	"math"

	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

type attribute func(*thing) (starlark.Value, error)

func ofDescribed(read func(c.Thing) starlark.Value) attribute {
	return func(t *thing) (starlark.Value, error) {
		described, err := t.described()
		return read(described), err
	}
}

func ofFace(read func(*c.Face) starlark.Value) attribute {
	return func(t *thing) (starlark.Value, error) {
		face, err := t.face()
		if err != nil {
			return nil, err
		}
		return read(face), nil
	}
}

var thingAttributes = map[string]attribute{
	"id":    func(t *thing) (starlark.Value, error) { return starlark.MakeUint64(uint64(t.id)), nil },
	"kind":  func(t *thing) (starlark.Value, error) { return starlark.String(t.Type()), nil },
	"alive": func(t *thing) (starlark.Value, error) { return starlark.Bool(t.alive()), nil },
	"in_garden": func(t *thing) (starlark.Value, error) {
		return starlark.Bool(peek(t, c.Poses) != nil || peek(t, c.Placements) != nil), nil
	},
	"at": func(t *thing) (starlark.Value, error) {
		at, err := t.position()
		return place{at: at}, err
	},
	"heading": (*thing).heading,
	"speed": func(t *thing) (starlark.Value, error) {
		if swim := peek(t, c.Swims); swim != nil {
			return starlark.Float(swim.SpeedMps), nil
		}
		if moves := peek(t, motions); moves != nil {
			return starlark.Float(moves.SpeedMps), nil
		}
		return starlark.Float(0), nil
	},
	"moving": func(t *thing) (starlark.Value, error) {
		moves := peek(t, motions)
		return starlark.Bool(moves != nil && moves.SpeedMps > 0), nil
	},
	"wild": func(t *thing) (starlark.Value, error) {
		guest := peek(t, c.Guests)
		return starlark.Bool(peek(t, c.Passers) != nil || guest != nil && guest.IsWild()), nil
	},
	"length": (*thing).length,
	"adult": func(t *thing) (starlark.Value, error) {
		life := peek(t, c.Lives)
		return starlark.Bool(life != nil && life.Adult || t.card != nil && t.card.Face.Adult), nil
	},
	"name":    ofDescribed(func(t c.Thing) starlark.Value { return starlark.String(t.Name) }),
	"age":     ofDescribed(func(t c.Thing) starlark.Value { return starlark.MakeUint(uint(t.AgeS)) }),
	"species": ofDescribed(speciesOf),
	"variety": ofFace(func(f *c.Face) starlark.Value { return starlark.String(f.Looks.Variety) }),
	"points":  ofFace(func(f *c.Face) starlark.Value { return starlark.Float(f.Score.Points) }),
}

func speciesOf(t c.Thing) starlark.Value {
	switch t.Kind {
	case c.PlantCard:
		return starlark.String(t.Plant.Species.String())
	case c.ItemCard:
		return starlark.String(t.Item.Kind.String())
	default:
		return starlark.String(t.Kind)
	}
}

func (t *thing) heading() (starlark.Value, error) {
	var turn float32
	if pose := peek(t, c.Poses); pose != nil {
		turn = scalar.Atan2(pose.Heading[1], pose.Heading[0])
	} else if placement := peek(t, c.Placements); placement != nil {
		turn = placement.Turn
	}
	return starlark.Float(float64(turn) * 180 / math.Pi), nil
}

func (t *thing) length() (starlark.Value, error) {
	if pose := peek(t, c.Poses); pose != nil {
		return starlark.Float(pose.LengthM), nil
	}
	return ofFace(func(f *c.Face) starlark.Value { return starlark.Float(f.SizeM) })(t)
}
