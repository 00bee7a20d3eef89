package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"

	c "nishiki/components"
)

// gardenChanges are the methods of g that change the game.
var gardenChanges = map[string]function[garden]{
	"random":  {"g.random() or g.random(2, 5)", garden.random},
	"chance":  {"g.chance(0.25)", garden.chance},
	"choice":  {"g.choice(g.all(KOI))", garden.choice},
	"scatter": {"g.scatter(at, radius = 3)", garden.scatter},
	"call":    {"g.call(at, radius = 5, seconds = 8)", garden.call},
	"feed":    {"g.feed(at)", garden.feed},
	"ripple":  {"g.ripple(at, size = 0.3, drops = 5)", garden.ripple},
	"sound":   {`g.sound("splash", at)`, garden.sound},
	"notify":  {`g.notify("Hello!", about = koi)`, garden.notify},
	"spawn":   {"g.spawn(heron, at, size = 1)", garden.spawn},
	"remove":  {"g.remove(bird)", garden.remove},
}

const (
	// mostEffects bounds a mod's ripples, sounds and notices in a tick. Those beyond it are dropped.
	mostEffects = 32
	feedSteps   = 20000
)

func (g garden) hasRoomForEffect() bool {
	g.effects++
	return g.effects <= mostEffects
}

func (g garden) random(call call) (starlark.Value, error) {
	low, high := number(0), number(1)
	if len(call.args) == 1 && len(call.kwargs) == 0 {
		return nil, call.misused("it takes no number, or two")
	}
	err := call.unpack("low?", &low, "high?", &high)
	return starlark.Float(low + number((high-low)*number(g.game.Rand.Float64()))), err
}

func (g garden) chance(call call) (starlark.Value, error) {
	var share number
	err := call.unpack("share", &share)
	return starlark.Bool(g.game.Rand.Float64() < float64(share)), err
}

func (g garden) choice(call call) (starlark.Value, error) {
	var items starlark.Indexable
	if err := call.unpack("items", &items); err != nil {
		return nil, err
	}
	if items.Len() <= 0 {
		return starlark.None, nil
	}
	return items.Index(g.game.Rand.IntN(items.Len())), nil
}

// herdSteps is for each koi that is moved.
const herdSteps = 10

func (g garden) scatter(call call) (starlark.Value, error) {
	var from place
	radius := number(3)
	if err := call.unpack("at", &from, "radius?", &radius); err != nil {
		return nil, err
	}
	return g.herd(from, radius, func(koi c.ID) { g.game.Frighten(koi, from.at) })
}

func (g garden) call(call call) (starlark.Value, error) {
	var to place
	radius, seconds := number(5), number(8)
	if err := call.unpack("at", &to, "radius?", &radius, "seconds?", &seconds); err != nil {
		return nil, err
	}
	return g.herd(to, radius, func(koi c.ID) { g.game.Beckon(koi, to.at, float32(seconds)) })
}

// herd moves the koi around a place, and lists them.
func (g garden) herd(at place, radius number, move func(c.ID)) (starlark.Value, error) {
	ids, err := g.search(at, radius, koiKind)
	if err := cmp.Or(err, g.meter.Spend(herdSteps*len(ids))); err != nil {
		return nil, err
	}
	for _, id := range ids {
		move(id)
	}
	return g.list(ids)
}

func (t *thing) checkKoi() error {
	if err := t.checkChangeable(); err != nil {
		return err
	}
	if !t.is(koiKind) {
		return fmt.Errorf("this is for koi, and not for %s; a guest has .move", t)
	}
	return nil
}

func (t *thing) flee(call call) (starlark.Value, error) {
	var from place
	if err := cmp.Or(t.checkKoi(), call.unpack("at", &from)); err != nil {
		return nil, err
	}
	t.scope.game.Frighten(t.id, from.at)
	return nil, nil
}

func (t *thing) come(call call) (starlark.Value, error) {
	var to place
	seconds := number(8)
	if err := cmp.Or(t.checkKoi(), call.unpack("to", &to, "seconds?", &seconds)); err != nil {
		return nil, err
	}
	t.scope.game.Beckon(t.id, to.at, float32(seconds))
	return nil, nil
}

func (g garden) feed(call call) (starlark.Value, error) {
	var at place
	if err := cmp.Or(call.unpack("at", &at), call.Spend(feedSteps)); err != nil {
		return nil, err
	}
	g.game.Send(c.Feed{At: at.at})
	return nil, nil
}

func (g garden) ripple(call call) (starlark.Value, error) {
	var at place
	size, drops := number(0.25), 0
	if err := call.unpack("at", &at, "size?", &size, "drops?", &drops); err != nil {
		return nil, err
	}
	if err := cmp.Or(within("size", size, 0.02, 2), within("drops", number(drops), 0, 50)); err != nil {
		return nil, err
	}
	if g.hasRoomForEffect() && g.shore().Distance(at.at) > 0 {
		g.game.Ripple(c.Ripple{At: at.at, RadiusM: float32(size), DepthM: float32(math.Min(float64(size)/5, 0.1)), Droplets: drops})
	}
	return nil, nil
}

func (g garden) sound(call call) (starlark.Value, error) {
	var name string
	at := place{at: g.shore().MainPond}
	if err := call.unpack("name", &name, "at?", &at); err != nil {
		return nil, err
	}
	if _, err := choose("sound", name, g.script.sounds()); err != nil {
		return nil, err
	}
	if g.hasRoomForEffect() {
		g.game.Sound(c.Sound{Event: name, At: mgl32.Vec3{at.at[0], 0, at.at[1]}, SizeM: 0.5, SpeedMps: 1})
	}
	return nil, nil
}

func (g garden) notify(call call) (starlark.Value, error) {
	var words text
	var about *thing
	if err := call.unpack("text", &words, "about??", &about); err != nil {
		return nil, err
	}
	// Each takes the place of the one before, so that no mod can fill the screen.
	notice := c.Notice{Text: words.literal, Message: words.message, Topic: "script " + g.script.name}
	if about != nil && !about.is(koiKind) {
		return nil, errors.New("about must be a koi, which the player can then go to")
	} else if about != nil {
		notice.Koi = about.id
	}
	if g.hasRoomForEffect() {
		g.game.Notify(notice)
	}
	return nil, nil
}
