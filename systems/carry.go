package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
)

const (
	// bankReachM is how far from the water a dropped koi still makes for it, rather than for where it came from.
	bankReachM = 1.2
)

var _ = handle(handlePickUp)

func handlePickUp(g *Game, pick c.PickUp) {
	if g.Shore == nil || !g.Shore.Contains(pick.At) {
		return
	}
	putBack(g)
	held := 0
	for _, id := range pick.Koi {
		pose := c.Poses.Get(g.World, id)
		if pose == nil || c.Flights.Get(g.World, id) != nil {
			continue
		}
		if c.Passers.Get(g.World, id) != nil { // caught as it faded
			c.Passers.Edit(g.World, id).GoneS = 0
		}
		c.Flights.Set(g.World, id, c.Flight{Held: true, From: pose.Ground(), To: pick.At, Offset: sunflower(held, 0.24)})
		g.Ripple(c.Ripple{At: pose.Ground(), RadiusM: 0.28, DepthM: -0.05 * pose.LengthM, Droplets: 8})
		held++
		if held == 1 {
			g.Sound(c.Sound{Event: "lift", At: pose.At, SizeM: pose.LengthM, SpeedMps: 1})
		}
	}
}

var _ = handle(handleCarry)

func handleCarry(g *Game, carry c.Carry) {
	eachHeld(g, func(_ c.ID, f *c.Flight) {
		if g.Shore.Contains(carry.To) {
			f.To = carry.To
		}
	})
}

var _ = handle(handleDrop)

func handleDrop(g *Game, drop c.Drop) {
	var held, moved, released []c.ID
	eachHeld(g, func(id c.ID, _ *c.Flight) { held = append(held, id) })
	if len(held) > 0 && g.Shore.InStream(drop.At) {
		held = spareFavourites(g, held, drop.Netted)
	}
	eachHeld(g, func(id c.ID, f *c.Flight) {
		from := f.From
		to, found := landingPlace(g, drop.At, f.Offset, c.Poses.Get(g.World, id))
		if _, unspared := slices.BinarySearch(held, id); !found || !unspared {
			leap(g, id, from)
			return
		}
		moved = append(moved, id)
		leap(g, id, to)
		if g.Shore.InStream(to) && markReleased(g, id, from) {
			released = append(released, id)
		}
	})
	if moved != nil {
		g.Emit(c.Moved{Koi: moved})
	}
	announceRelease(g, released)
}

// landingPlace is where a koi comes down that is let go at an offset from the hand. It reports false far from any water.
func landingPlace(g *Game, hand, offset mgl32.Vec2, pose *c.Pose) (mgl32.Vec2, bool) {
	if !g.Shore.Contains(hand) || g.Shore.Distance(hand) < -bankReachM {
		return hand, false
	}
	at, found := g.Shore.Water(hand, bankClearance(pose))
	// Only a drop right on the stream puts a koi in it.
	if !found || g.Shore.InStream(at) != g.Shore.InStream(hand) {
		return hand, false
	}
	pond, _ := g.Shore.PondAt(at)
	spread, found := g.Shore.Water(at.Add(offset), bankClearance(pose))
	if its, _ := g.Shore.PondAt(spread); found && its == pond {
		return spread, true
	}
	return at, true
}

var _ = handle(handlePutBack)

func handlePutBack(g *Game, _ c.PutBack) { putBack(g) }

// putBack releases nobody, not even a koi that had strayed into the stream.
func putBack(g *Game) {
	eachHeld(g, func(id c.ID, f *c.Flight) { leap(g, id, f.From) })
}

var sharedFlying = ecs.NewResource(func(w *c.World) *c.Query { return w.Query(c.Has(c.Flights), c.Has(c.Poses)) })

func eachHeld(g *Game, visit func(c.ID, *c.Flight)) {
	for _, id := range sharedFlying.Of(g.World).Refresh() {
		if c.Flights.Get(g.World, id).Held {
			visit(id, c.Flights.Edit(g.World, id))
		}
	}
}

// leap throws a koi to a place in the water, in a higher arc the further that is.
func leap(g *Game, id c.ID, to mgl32.Vec2) {
	pose := c.Poses.Get(g.World, id)
	fallS := scalar.Sqrt(2 * max(pose.At[1], 0.2) / c.GravityMps2)
	leftS := max(fallS, min(0.3*scalar.Sqrt(to.Sub(pose.Ground()).Len()), 1.1))
	c.Flights.Set(g.World, id, c.Flight{From: pose.Ground(), To: to, LeftS: leftS})
	if !g.Shore.InStream(to) {
		c.Passers.Remove(g.World, id)
	}
}

// carryKoi moves koi that are out of the water. It goes on in a pause, so that a drag can be finished.
var carryKoi = System{Name: "carry", WhilePaused: true, Start: func(g *Game) func() {
	var flights []*c.Flight
	var poses []*c.Pose
	flying := g.World.Query(c.Flights.Into(&flights), c.Poses.Into(&poses))
	return func() {
		dt := g.TickS()
		splashes := 0
		for i, id := range flying.Refresh() {
			f, p := flights[i], poses[i]
			if !g.isPaused() {
				wriggle(p, dt)
			}
			switch {
			case f.Held:
				hold(p, f, dt)
			case f.LeftS > dt:
				fly(p, f, dt)
			default:
				splashDown(g, id, p, f, splashes < 3)
				splashes++
			}
		}
	}
}}

func wriggle(p *c.Pose, dt float32) {
	ease := scalar.Ease(dt, 0.15)
	p.Effort = scalar.Mix(p.Effort, 1, ease)
	p.Fan = scalar.Mix(p.Fan, 1, ease)
	p.Gape = scalar.Mix(p.Gape, 0, ease)
	beat(p, 2.1*dt)
	turn(p, 0.9*dt*scalar.Sin(p.Beat*scalar.Tau), 0.5*dt)
}

func hold(p *c.Pose, f *c.Flight, dt float32) {
	p.At = p.At.Add(f.InHand(p, f.To).Sub(p.At).Mul(scalar.Ease(dt, 0.06)))
	p.Pitch = scalar.Mix(p.Pitch, 0.1, scalar.Ease(dt, 0.15))
}

// fly follows the one parabola that reaches the water at To when the time is up.
func fly(p *c.Pose, f *c.Flight, dt float32) {
	way := f.To.Sub(p.Ground()).Mul(1 / f.LeftS)
	rise := c.GravityMps2*(f.LeftS-dt)/2 - p.At[1]/f.LeftS
	p.At = p.At.Add(mgl32.Vec3{way[0], rise, way[1]}.Mul(dt))
	p.Pitch = scalar.Mix(p.Pitch, scalar.Clamp(rise*0.3, -0.8, 0.8), scalar.Ease(dt, 0.1))
	if way.Len() > 1 {
		angle := scalar.Atan2(cross(p.Heading, way), p.Heading.Dot(way))
		turn(p, scalar.Clamp(angle, -0.2, 0.2), 3*dt)
	}
	f.LeftS -= dt
}

func splashDown(g *Game, id c.ID, p *c.Pose, f *c.Flight, heard bool) {
	if g.Shore.Room(f.To) < bankClearance(p)*0.9 { // the water was filled in meanwhile
		rehome(g, id, f.To, p, g.Shore)
		return
	}
	fallMps := scalar.Clamp(p.At[1]/f.LeftS, 2, 5)
	p.At = mgl32.Vec3{f.To[0], -0.12 * p.LengthM, f.To[1]}
	p.Heading = p.Heading.Normalize()
	g.Ripple(c.Ripple{At: f.To, RadiusM: 0.16 + 0.18*p.LengthM, DepthM: 0.14 * p.LengthM, Droplets: int(70 * p.LengthM)})
	if heard {
		g.Sound(c.Sound{Event: "splash", At: p.At, SizeM: p.LengthM, SpeedMps: fallMps})
		scatter(g, f.To, 0.6*p.LengthM)
	}
	s := c.Swims.Get(g.World, id)
	s.ClearM = 0
	s.BurstS = 0.6
	s.SpeedMps = 0.5
	s.ClimbMps = -0.35
	s.TurnRadps = 0
	s.Braking, s.Gulping = false, false
	s.WantedY = p.At[1]
	c.Flights.Remove(g.World, id)
}
