package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// steerKoi has koi take turns to decide on a speed, a turn and a depth.
var steerKoi = System{Name: "steer", Start: func(g *Game) func() {
	koi := sharedCrowd.Of(g.World)
	m := &mind{Game: g, crowd: koi}
	batch := make([]decider, 256)
	return func() {
		if !isCrowdGathered(g) {
			return
		}
		koi.query.Refresh()
		m.swimming = swimTuning.Of(g.Tuning)
		m.dt = g.TickS() * float32(m.RethinkTicks)
		turn := uint8(g.Clock.Ticks % int64(m.RethinkTicks))
		// Cell by cell, a koi's neighbours are still in the cache from the one before.
		for cells := range slices.Chunk(koi.koi, len(batch)) {
			n := 0
			for i := range cells {
				batch[n].self = &cells[i]
				n += count(cells[i].turn == turn)
			}
			// These reads land all over memory. In short loops of their own, many wait for it at once.
			deciding := batch[:n]
			for i := range deciding {
				d := &deciding[i]
				d.pose, d.swim = koi.poses[d.self.index], koi.swims[d.self.index]
			}
			for i := range deciding {
				p, s := deciding[i].pose, deciding[i].swim
				deciding[i].ahead = p.Ground().Add(p.Heading.Mul(0.25*p.LengthM + 0.5*s.SpeedMps))
				deciding[i].boldness = s.Boldness
			}
			for i := range deciding {
				deciding[i].roomM = g.Shore.Room(deciding[i].ahead)
			}
			for _, m.decider = range deciding {
				m.decide()
			}
		}
	}
}}

// decider is a koi whose turn it is.
type decider struct {
	self     *neighbour
	pose     *c.Pose
	swim     *c.Swim
	ahead    mgl32.Vec2 // where it looks for the bank
	roomM    float32    // there
	boldness float32    // from the far end of its Swim, which fetches that too
}

// mind is one koi making up its mind.
type mind struct {
	*Game
	crowd *crowd
	*swimming
	dt float32 // since it last did
	decider
	seen []*neighbour
}

func (m *mind) decide() {
	p, s := m.pose, m.swim
	u := m.look()
	m.whims(&u)

	if s.LureS > 0 {
		m.follow(&u)
	}
	ahead, bankM := m.ahead, m.roomM
	side := cross(p.Heading, u.way)
	if u.way.Dot(p.Heading) < 0 { // a pull from behind still has to choose a side
		side += sign(side) * -u.way.Dot(p.Heading)
	}
	side += s.Wander * m.Wander
	if s.TurningBack != 0 {
		side = sign(s.TurningBack) * 2
	}
	if bankM < m.BankRange {
		side = m.avoidBank(side, ahead, bankM)
		bankM = m.Shore.Distance(ahead) // the water is deep beside a rock
	}

	// Small fish are slower, though not in proportion, and all kick a little to turn hard.
	pace := scalar.Clamp(0.35+p.LengthM*0.75, 0.4, 1.1)
	cruise := m.CruiseSpeed * (0.85 + 0.3*s.Energy) * (1 + u.hurry)
	s.WantedMps = pace * scalar.Clamp(cruise*(1+0.18*scalar.Clamp(scalar.Abs(side)-0.5, 0, 2)), m.CruiseSpeed*0.5, m.BurstSpeed)
	if s.BurstS > 0 {
		s.WantedMps = pace * m.BurstSpeed
	}
	limit := scalar.Clamp(s.SpeedMps/(m.TurnRadius*p.LengthM), 0.2, mgl32.DegToRad(m.TurnLimit))
	s.WantedRadps = scalar.Clamp(side, -limit, limit)

	sidle := u.sidle.Mul(m.SidleSpeed / max(1, scalar.Hypot(u.sidle[0], u.sidle[1])))
	s.Sidle = s.Sidle.Add(sidle).Mul(0.5)

	top := -0.085*p.LengthM - 0.02
	floor := 0.1*p.LengthM - terrain.Depth(scalar.Clamp(bankM, bankClearance(p), 10))
	switch {
	case s.LureS > 0 && s.Tasty && u.rise > -0.05: // one under the others waits its turn
		s.WantedY = top
	case s.RisingS > 0:
		s.WantedY = top
		m.nose(top)
	default:
		level := scalar.Mix(scalar.Mix(top, floor, s.Deepness), p.At[1], scalar.Clamp(scalar.Abs(u.rise)*8+u.crowding, 0, 1))
		s.WantedY = scalar.Clamp(level+u.rise, min(floor, top), top)
	}
}

// follow puts a lure before the school. Koi hurry to food, the bold ones most, and slow down to take it.
func (m *mind) follow(u *urge) {
	s := m.swim
	s.LureS, s.TurningBack = max(0, s.LureS-m.dt), 0
	way := s.Lure.Sub(m.pose.Ground())
	farM := way.Len() + 1e-3
	u.way = u.away.Add(way.Mul(m.Lure / farM))
	if s.Tasty {
		u.hurry = scalar.Clamp(farM-0.4, 0, 1)*(0.5+s.Boldness) + min(0, u.away.Dot(m.pose.Heading))
	}
}

// avoidBank replaces more of a koi's wish to turn the nearer the bank ahead of it is.
func (m *mind) avoidBank(side float32, ahead mgl32.Vec2, bankM float32) float32 {
	offshore := m.Shore.Offshore(ahead)
	near := scalar.Clamp(1-(bankM-bankClearance(m.pose))/m.BankRange, 0, 1)
	facing := -offshore.Dot(m.pose.Heading)
	out := cross(m.pose.Heading, offshore)
	if facing > 0.8 && scalar.Abs(m.swim.TurnRadps) > 0.3 { // head on, it keeps to the turn that it has begun
		out = m.swim.TurnRadps
	}
	danger := near * near * scalar.Clamp(facing+0.4*near, 0, 1)
	return side*(1-scalar.Clamp(danger*2, 0, 1)) + sign(out)*danger*m.Bank
}

// nose breaks the surface once a rising koi has reached it.
func (m *mind) nose(top float32) {
	if p := m.pose; p.At[1] > top-0.03 {
		m.swim.RisingS = 0
		at := p.Ground().Add(p.Heading.Mul(p.LengthM * c.Shoulder))
		m.Ripple(c.Ripple{At: at, RadiusM: 0.16, DepthM: 0.022 * p.LengthM})
		if at.Sub(m.focus.At).Len() <= m.focus.RadiusM { // in a great pond, the far ones would crowd out the near
			soundAt(m.Game, "surface", at, p.LengthM)
		}
	}
}

// cross is positive if b lies a positive turn from a.
func cross(a, b mgl32.Vec2) float32 { return a[0]*b[1] - a[1]*b[0] }

func sign(x float32) float32 {
	if x < 0 {
		return -1
	}
	return 1
}
