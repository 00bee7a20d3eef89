package script

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/scalar"
	"nishiki/systems"
)

// motions is on a script's guests. The script says where one is to go, and the game takes it there tick by tick.
var motions = ecs.Register[Motion](origin.Game, "nishiki.motion", c.Spec{Saved: true, Snapshot: c.EveryTick, ActiveOnly: true})

// Motion is what a script's guest is doing.
type Motion struct {
	To       mgl32.Vec2
	SpeedMps float32 // 0 once it is there
	Turning  bool    // toward To, on the spot

	RiseM, WantedRiseM, RiseMps float32

	AgeS, WalkedM float64
	Pace          float32 // eases to 1 while it walks or swims, and else to 0
	Bends         [mostJoints]Bend
}

// Bend is how the parts of one name are held, in radians. Each eases toward what is wanted.
type Bend struct{ Angle, WantedAngle, Sway, WantedSway float32 }

const (
	turnRadps = 3
	easePerS  = 6
	// airborneM is the height from which a guest's legs stop swinging.
	airborneM = 0.15
)

// mover is the system that moves the guests of a kind.
func (k *kind) mover(s *Script) systems.System {
	return systems.System{Name: s.name + ": move " + k.name, Start: func(g *systems.Game) func() {
		return func() {
			for _, id := range k.candidates(g.World) {
				if k.has(g.World, id) {
					motionOf(g.World, id).advance(g, id)
				}
			}
		}
	}}
}

func motionOf(w *c.World, id c.ID) *Motion {
	if !ecs.Holds(w, id, motions) {
		motions.Set(w, id, Motion{AgeS: float64(id % 97)}) // so that no two sway in step
	}
	return motions.Edit(w, id)
}

func (m *Motion) advance(g *systems.Game, id c.ID) {
	dt := g.TickS()
	ease := min(1, easePerS*dt)
	m.AgeS += float64(dt)
	m.RiseM += scalar.Clamp(m.WantedRiseM-m.RiseM, -m.RiseMps*dt, m.RiseMps*dt)
	for i := range m.Bends {
		bend := &m.Bends[i]
		bend.Angle = scalar.Mix(bend.Angle, bend.WantedAngle, ease)
		bend.Sway = scalar.Mix(bend.Sway, bend.WantedSway, ease)
	}
	var pace float32
	if m.SpeedMps > 0 && m.RiseM < airborneM {
		pace = 1
	}
	m.Pace = scalar.Mix(m.Pace, pace, ease)
	if m.SpeedMps > 0 || m.Turning {
		m.steer(c.Placements.Edit(g.World, id), dt)
	}
}

// steer turns a guest toward its goal, and moves it straight there, faster as it comes to face it.
func (m *Motion) steer(placement *c.Placement, dt float32) {
	way := m.To.Sub(placement.At)
	if way.Len() <= m.SpeedMps*dt {
		placement.At, m.SpeedMps, m.Turning = m.To, 0, false
		return
	}
	off := float32(math.Remainder(float64(bearing(placement.At, m.To)-placement.Turn), scalar.Tau))
	placement.Turn += scalar.Clamp(off, -turnRadps*dt, turnRadps*dt)
	m.Turning = scalar.Abs(off) > turnRadps*dt
	stepM := m.SpeedMps * dt * max(0, 1-scalar.Abs(off)/(math.Pi/2))
	placement.At = placement.At.Add(way.Normalize().Mul(stepM))
	m.WalkedM += float64(stepM)
}

var thingMethods = map[string]function[*thing]{
	"flee": {"koi.flee(at)", (*thing).flee},
	"come": {"koi.come(to, seconds = 8)", (*thing).come},
	"move": {"bird.move(to, speed = 0.5)", steering((*thing).move)},
	"face": {"bird.face(koi)", steering((*thing).turnToward)},
	"stop": {"bird.stop()", steering(func(_ *thing, m *Motion, call call) error {
		m.SpeedMps, m.Turning = 0, false
		return call.unpack()
	})},
	"rise": {"bird.rise(2, speed = 1)", steering((*thing).rise)},
	"bend": {`bird.bend("neck", -40, sway = 0)`, steering((*thing).bend)},
}

func steering(order func(*thing, *Motion, call) error) func(*thing, call) (starlark.Value, error) {
	return func(t *thing, call call) (starlark.Value, error) {
		if _, err := t.ownGuest(); err != nil {
			return nil, err
		}
		return nil, order(t, motionOf(t.scope.world, t.id), call)
	}
}

func (t *thing) move(m *Motion, call call) error {
	var to place
	speed := number(0.5)
	if err := call.unpack("to", &to, "speed?", &speed); err != nil {
		return err
	}
	if err := within("speed", speed, 0.001, 15); err != nil {
		return err
	}
	m.To, m.SpeedMps = inGarden(t.scope.world, to.at), float32(speed)
	return nil
}

// inGarden is the nearest place that a guest can be in.
func inGarden(w *c.World, at mgl32.Vec2) mgl32.Vec2 {
	const marginM = 0.6
	half := ecs.Peek(c.Terrains, w, c.Garden).Map.Half()
	return mgl32.Vec2{scalar.Clamp(at[0], marginM-half[0], half[0]-marginM), scalar.Clamp(at[1], marginM-half[1], half[1]-marginM)}
}

func (t *thing) turnToward(m *Motion, call call) error {
	var to place
	if err := call.unpack("to", &to); err != nil {
		return err
	}
	m.To, m.SpeedMps, m.Turning = to.at, 0, true
	return nil
}

const highestM = 20

func (t *thing) rise(m *Motion, call call) error {
	var height number
	speed := number(1)
	if err := call.unpack("height", &height, "speed?", &speed); err != nil {
		return err
	}
	if err := cmp.Or(within("height", height, -2, highestM), within("speed", speed, 0.001, 100)); err != nil {
		return err
	}
	m.WantedRiseM, m.RiseMps = float32(height), float32(speed)
	return nil
}

func (t *thing) bend(m *Motion, call call) error {
	var name string
	var degrees, sway number
	if err := call.unpack("part", &name, "degrees", &degrees, "sway?", &sway); err != nil {
		return err
	}
	k, _ := t.ownGuest() // steering has checked it
	slot := slices.Index(k.guest.figure.joints, name)
	if slot < 0 {
		return fmt.Errorf("its model has no part called %q, only: %s", name, strings.Join(k.guest.figure.joints, ", "))
	}
	m.Bends[slot].WantedAngle, m.Bends[slot].WantedSway = radians(degrees), radians(sway)
	return nil
}
