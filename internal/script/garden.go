package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
)

// garden is the g that handlers are given.
type garden struct {
	opaque
	*scope
}

func (garden) String() string { return "the garden" }

// Type names it in messages.
func (garden) Type() string { return "g" }

func (g garden) sky() *c.Sky { return ecs.Peek(c.Skies, g.world, c.Garden) }

func (g garden) shore() *terrain.Shore { return g.game.Shore }

var gardenAttributes = map[string]func(garden) starlark.Value{
	"time":   func(g garden) starlark.Value { return starlark.Float(ecs.Peek(c.Clocks, g.world, c.Garden).Seconds) },
	"hour":   func(g garden) starlark.Value { return starlark.Float(g.sky().Hour) },
	"night":  func(g garden) starlark.Value { return starlark.Bool(g.sky().Dusk > 0.5) },
	"rain":   func(g garden) starlark.Value { return starlark.Float(g.sky().Rain) },
	"snow":   func(g garden) starlark.Value { return starlark.Float(g.sky().Snow) },
	"wind":   func(g garden) starlark.Value { return starlark.Float(g.sky().Wind) },
	"season": func(g garden) starlark.Value { return starlark.String(g.sky().Year.Season().String()) },
	"pond":   func(g garden) starlark.Value { return place{at: g.shore().MainPond} },
}

var gardenQuestions = map[string]function[garden]{
	"all":   {"g.all(KOI)", garden.all},
	"count": {"g.count(KOI)", garden.count},
	"near":  {"g.near(at, 2.5, KOI)", garden.near},
	"find":  {"g.find(id)", garden.find},
	"depth": {"g.depth(koi.at)", garden.depth},
	"water": {"g.water(near = at)", garden.water},
	"bank":  {"g.bank(near = at)", garden.bank},
}

// Attr is a fact about the garden, or a method.
func (g garden) Attr(name string) (starlark.Value, error) {
	if read, found := gardenAttributes[name]; found {
		return read(g), nil
	}
	if method, found := gardenQuestions[name]; found {
		return method.method("g."+name, g), nil
	}
	if method, found := gardenProbes[name]; found {
		return method.method("g."+name, g), nil
	}
	if method, found := gardenChanges[name]; found && g.readOnly {
		return nil, fmt.Errorf("g.%s: %w", name, errReadOnly)
	} else if found {
		return method.method("g."+name, g), nil
	}
	if err := g.program.hintAtField("g", name); err != nil {
		return nil, err
	}
	return nil, starlark.NoSuchAttrError(fmt.Sprintf("g has no .%s, only %s", name, strings.Join(g.AttrNames(), ", ")))
}

// AttrNames lists what Attr has.
func (garden) AttrNames() []string {
	return slices.Concat(sortedKeys(gardenAttributes), sortedKeys(gardenQuestions), sortedKeys(gardenChanges), sortedKeys(gardenProbes))
}

// SetField always fails, and says what to do.
func (g garden) SetField(name string, _ starlark.Value) error {
	return cmp.Or(g.program.hintAtField("g", name), errors.New("g cannot be changed; keep values of your own in a component on GARDEN"))
}

// Get is a tunable's value, or a component on the garden.
func (g garden) Get(key starlark.Value) (starlark.Value, bool, error) {
	return g.thing(c.Garden).Get(key)
}

// thingCostBytes is what a thing in a list takes.
const thingCostBytes = 80

func (g garden) list(ids []c.ID) (starlark.Value, error) {
	if err := g.meter.Allocate(len(ids) * thingCostBytes); err != nil {
		return nil, err
	}
	things := make([]starlark.Value, len(ids))
	for i, id := range ids {
		things[i] = g.thing(id)
	}
	return starlark.NewList(things), nil
}

// members lists the things of a kind in the garden.
func (g garden) members(k *kind) ([]c.ID, error) {
	ids := k.candidates(g.world)
	if k.guest == nil {
		return ids, nil
	}
	var own []c.ID
	for _, id := range ids {
		if k.has(g.world, id) {
			own = append(own, id)
		}
	}
	return own, g.meter.Spend(len(ids))
}

func (g garden) membersAsked(call call) ([]c.ID, error) {
	k := koiKind
	if err := call.unpack("kind?", &k); err != nil {
		return nil, err
	}
	return g.members(k)
}

func (g garden) all(call call) (starlark.Value, error) {
	ids, err := g.membersAsked(call)
	if err != nil {
		return nil, err
	}
	return g.list(ids)
}

func (g garden) count(call call) (starlark.Value, error) {
	ids, err := g.membersAsked(call)
	return starlark.MakeInt(len(ids)), err
}

// near lists the nearest first.
func (g garden) near(call call) (starlark.Value, error) {
	var at place
	var radius number
	k := koiKind
	if err := call.unpack("at", &at, "radius", &radius, "kind?", &k); err != nil {
		return nil, err
	}
	ids, err := g.search(at, radius, k)
	if err != nil {
		return nil, err
	}
	return g.list(ids)
}

func (g garden) search(at place, radius number, k *kind) ([]c.ID, error) {
	if err := within("radius", radius, 0, farthestM); err != nil {
		return nil, err
	}
	ids := g.game.Near(at.at, float32(radius), k.marks)
	const stepsEach = 4
	err := g.meter.Spend(stepsEach * len(ids))
	return slices.DeleteFunc(ids, func(id c.ID) bool { return k.guest != nil && !k.has(g.world, id) }), err
}

func (g garden) find(call call) (starlark.Value, error) {
	var id uint64
	if err := call.unpack("id", &id); err != nil {
		return nil, err
	}
	if c.KindOf(g.world, c.ID(id)) == "" {
		return starlark.None, nil
	}
	return g.thing(c.ID(id)), nil
}

func (g garden) depth(call call) (starlark.Value, error) {
	var at place
	err := call.unpack("at", &at)
	return starlark.Float(g.shore().Distance(at.at)), err
}

const seekSteps = 100

func (g garden) water(call call) (starlark.Value, error) {
	return g.seek(call, func(fromShoreM float32) (float32, float32) { return fromShoreM, math.MaxFloat32 })
}

func (g garden) bank(call call) (starlark.Value, error) {
	const slackM = 0.1
	return g.seek(call, func(fromShoreM float32) (float32, float32) { return -fromShoreM - slackM, -fromShoreM + slackM })
}

// seek finds a place whose distance from the waterline is in a range, or None.
func (g garden) seek(call call, between func(fromShoreM float32) (leastM, mostM float32)) (starlark.Value, error) {
	var near place
	margin := number(0.3)
	if err := call.unpack("near", &near, "margin?", &margin); err != nil {
		return nil, err
	}
	if err := cmp.Or(within("margin", margin, -100, 100), call.Spend(seekSteps)); err != nil {
		return nil, err
	}
	leastM, mostM := between(float32(margin))
	at, found := g.shore().Between(near.at, leastM, mostM)
	if !found || !g.shore().Contains(at) {
		return starlark.None, nil
	}
	return place{at: at}, nil
}
