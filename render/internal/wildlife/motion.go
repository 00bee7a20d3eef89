package wildlife

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// A visitor's pose is a function of the time, so it needs no state and is the same in every picture of one moment.

// pose is where a visitor is and what it is doing. Angles are in radians.
type pose struct {
	at             vec
	heading, pitch float32
	look           float32 // the turn of its head
	flight         float32 // 0 at rest, 1 with its wings or legs stretched
	beat           float32 // the phase of its wings
	peck           float32 // 0 to 1: it pecks, dabbles, calls or closes its wings
	wag            float32 // -1 to 1
	stir           float32 // -1 to 1: how it pushes the water
	opacity        float32
}

// movement is a way of getting about.
type movement uint8

const (
	flit movement = iota
	flutter
	hop
	dive
	paddle
)

// gait is how a kind moves. Its time is cut into legs: it goes to the next perch, and rests there.
type gait struct {
	move          movement
	legS, mps     float32
	beatHz, wagHz float32
}

// haunt is where one visitor moves about.
type haunt struct {
	c.Visit
	perches []vec
	shore   *terrain.Shore
}

func phase(seconds float64, hz float32) float32 {
	_, turns := math.Modf(seconds * float64(hz))
	return scalar.Tau * float32(turns)
}

func headingOf(way vec) float32 { return scalar.Atan2(way[2], way[0]) }

func turned(from, to, share float32) float32 {
	return from + share*float32(math.Remainder(float64(to-from), scalar.Tau))
}

// idle is the small movements of a creature at rest.
func (g *gait) idle(seed uint32, seconds float64) pose {
	glance, within := math.Modf(seconds / 0.9)
	lookAt := func(n int) float32 { return 1.7 * (scalar.Hash(n, 1, seed) - 0.5) }
	p := pose{opacity: 1, beat: phase(seconds, g.beatHz), wag: scalar.Sin(phase(seconds, g.wagHz))}
	p.look = scalar.Mix(lookAt(int(glance)-1), lookAt(int(glance)), scalar.Smoothstep(0, 0.15, float32(within)))
	if scalar.Hash(int(glance), 2, seed) < 0.22 {
		swell := scalar.Sin(math.Pi * float32(within))
		p.peck = swell * swell
	}
	return p
}

// routine is a visitor's pose between its coming and its going.
func (g *gait) routine(h *haunt, seconds float64) pose {
	p := g.idle(h.Seed, seconds)
	if g.move == paddle {
		h.paddle(&p, seconds)
		return p
	}
	leg, share := math.Modf(seconds / float64(g.legS))
	perch := func(n int) vec { return h.perches[(int(leg)+n)%len(h.perches)] }
	from, to, next := perch(0), perch(1), perch(2)
	route, nextGoal := []vec{from, to}, next
	if g.move == dive && int(leg)%2 == 0 {
		route = []vec{from, over(h.Water, -0.12), to}
	} else if g.move == dive {
		nextGoal = over(h.Water, 0)
	}
	var wayM float32
	for n := range len(route) - 1 {
		wayM += route[n+1].Sub(route[n]).Len()
	}
	travelS := scalar.Clamp(wayM/g.mps, 0.3, 0.7*g.legS)
	sinceS := float32(share) * g.legS
	if sinceS < travelS {
		g.travel(&p, h, route, sinceS/travelS, seconds)
		return p
	}
	p.at = to
	p.heading = turned(headingOf(to.Sub(route[len(route)-2])), headingOf(nextGoal.Sub(to)), scalar.Smoothstep(g.legS-1.2, g.legS-0.9, sinceS))
	if sinceLandingS := sinceS - travelS; g.move == hop && sinceLandingS < 0.5 {
		p.stir = scalar.Sin(sinceLandingS * 2 * scalar.Tau)
	}
	return p
}

// travel places a visitor some share of the way along a route.
func (g *gait) travel(p *pose, h *haunt, route []vec, share float32, seconds float64) {
	steps := float32(len(route) - 1)
	step := min(int(share*steps), len(route)-2)
	from, to, along := route[step], route[step+1], share*steps-float32(step)
	way := to.Sub(from)
	arch := 4 * along * (1 - along)
	p.heading = headingOf(way)
	p.flight = min(1, 16*share*(1-share))
	p.peck *= 1 - p.flight
	p.look *= 1 - p.flight
	switch g.move {
	case hop:
		h.hop(p, from, to, along)
	case flutter:
		wander := func(axis uint32) float32 {
			return scalar.Noise(float32(math.Mod(seconds*1.7, 4096)), 0.5, h.Seed+axis) - 0.5
		}
		stray := vec{0.8 * wander(1), 0.35 + 0.4*wander(2) + 0.02*scalar.Sin(p.beat), 0.8 * wander(3)}
		p.at = between(from, to, along).Add(stray.Mul(arch * min(1, way.Len())))
		p.heading += 1.6 * wander(4) * arch
	case dive:
		p.at = between(from, to, along).Add(up.Mul(0.35 * arch))
		p.pitch = scalar.Atan2(way[1]+1.4*(1-2*along), under(way).Len())
		p.opacity = scalar.Smoothstep(-0.12, 0, p.at[1])
		p.stir = 12 * scalar.Smoothstep(0.15, 0, p.at[1])
	default:
		p.at = between(from, to, scalar.Smoothstep(0, 1, along)).Add(up.Mul(0.15 * way.Len() * arch))
	}
}

// hop crosses a way in hops, which land on the ground or the water.
func (h *haunt) hop(p *pose, from, to vec, along float32) {
	const longestM = 0.55
	hops := 1 + int(under(to.Sub(from)).Len()/longestM)
	landing := func(n int) vec {
		at := between(from, to, float32(n)/float32(hops))
		if n > 0 && n < hops {
			at[1] = floorM(h.shore, under(at))
		}
		return at
	}
	n := min(int(along*float32(hops)), hops-1)
	within := along*float32(hops) - float32(n)
	arch := 4 * within * (1 - within)
	p.at = between(landing(n), landing(n+1), within).Add(up.Mul(0.16 * arch))
	p.flight, p.pitch = min(1, 1.5*arch), 0.5-within
	p.stir = 2 * scalar.Smoothstep(0.05, 0, p.at[1])
}

// paddle swims slow, uneven rounds of the open water.
func (h *haunt) paddle(p *pose, seconds float64) {
	radiusM := scalar.Clamp(h.shore.Room(h.Water)-0.35, 0.2, 1.2)
	at := func(seconds float64) vec {
		sin, cos := scalar.Sincos(phase(seconds, 0.023) + 0.25*scalar.Sin(phase(seconds, 0.06)))
		return over(h.Water.Add(mgl32.Vec2{cos, sin}.Mul(radiusM*(0.82+0.18*scalar.Sin(phase(seconds, 0.037))))), 0)
	}
	p.at = at(seconds)
	p.heading = headingOf(at(seconds + 0.3).Sub(p.at))
	p.look *= 0.5
	p.stir = 0.7 * scalar.Sin(phase(seconds, 1.6))
}

// comeOrGo moves a pose toward where the visitor comes from, or goes to, at the two ends of its visit.
func (g *gait) comeOrGo(p *pose, h *haunt, gardenS float64) {
	comingS, goingS := float32(gardenS-h.CameS), float32(h.GoneS-gardenS)
	away := 1 - scalar.Clamp(min(comingS, goingS)/c.VisitorFlightS, 0, 1)
	if away == 0 {
		return
	}
	p.opacity *= scalar.Smoothstep(1, 0.6, away)
	if g.move == hop { // it climbs out of the water where it is
		p.stir = scalar.Sin(away * 4 * scalar.Tau)
		return
	}
	heading := scalar.Tau * scalar.Hash(0, 3, h.Seed)
	sin, cos := scalar.Sincos(heading)
	distanceM := away * away * max(3*g.mps, 3)
	if comingS < goingS {
		cos, sin = -cos, -sin
	}
	p.at = p.at.Add(vec{cos, 0.4, sin}.Mul(distanceM))
	aloft := scalar.Smoothstep(0, 0.15, away)
	p.heading = turned(p.heading, heading, aloft)
	p.flight = max(p.flight, aloft)
	p.stir *= 1 - aloft
}

func floorM(shore *terrain.Shore, at mgl32.Vec2) float32 { return max(shore.Height(at), 0) }
