package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/scalar"
	"nishiki/procgen/terrain"
)

// steerKoi has koi take turns to decide on a speed, a turn and a depth.
var steerKoi = System{Name: "steer", Start: func(g *Game) func() {
	return func() {
		m := mind{Game: g, swimming: swimTuning.Of(g.Tuning)}
		m.dt = g.TickS() * float32(m.RethinkTicks)
		turn := uint8(g.Clock.Ticks % int64(m.RethinkTicks))
		for i := range g.crowd.koi {
			if self := &g.crowd.koi[i]; self.turn == turn {
				m.pose, m.swim = g.crowd.poses[self.index], g.crowd.swims[self.index]
				m.decide(self)
			}
		}
	}
}}

// mind is one koi making up its mind.
type mind struct {
	*Game
	*swimming
	dt   float32 // since it last did
	pose *c.Pose
	swim *c.Swim
}

// urge is everything that pulls at a koi.
type urge struct {
	way      mgl32.Vec2 // on the map
	away     mgl32.Vec2 // the part of it that keeps the koi from others
	rise     float32    // metres up, to pass over or under others
	hurry    float32    // share of its speed to add, or to shed if negative
	mates    float32    // schoolmates near enough to swim with
	crowding float32    // 1 or more holds it at its level, as others are close over or under it
	sidle    mgl32.Vec2 // away from koi on its own level
	led      bool       // one of them has begun to turn back
}

func (m *mind) decide(self *neighbour) {
	p, s := m.pose, m.swim
	u := m.look(self)
	m.whims(&u)

	at := p.Ground()
	if s.LureS > 0 {
		m.follow(&u)
	}
	ahead := at.Add(p.Heading.Mul(0.25*p.LengthM + 0.5*s.SpeedMps))
	bankM := m.Shore.Room(ahead)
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
	stature := scalar.Clamp(0.35+p.LengthM*0.75, 0.4, 1.1)
	cruise := m.CruiseSpeed * (0.85 + 0.3*s.Energy) * (1 + u.hurry)
	s.WantedMps = stature * scalar.Clamp(cruise*(1+0.18*scalar.Clamp(scalar.Abs(side)-0.5, 0, 2)), m.CruiseSpeed*0.5, m.BurstSpeed)
	if s.BurstS > 0 {
		s.WantedMps = stature * m.BurstSpeed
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

// look sums up the koi within sight.
func (m *mind) look(self *neighbour) (u urge) {
	var away, along, toward mgl32.Vec2
	var mates, near float32
	sight, alignSight := m.AttractRange*m.AttractRange, m.AlignRange*m.AlignRange
	for south := -1; south <= 1; south++ {
		row := m.crowd.row(self.cell, south)
		for i := range row {
			o := &row[i]
			dx, dz := o.x-self.x, o.z-self.z
			d2 := dx*dx + dz*dz
			if d2 > sight || o == self {
				continue
			}
			if o.school == self.school {
				toward[0], toward[1], near = toward[0]+dx, toward[1]+dz, near+1
				if d2 < alignSight {
					along[0], along[1], mates = along[0]+o.east, along[1]+o.south, mates+1
					u.led = u.led || o.leading
				}
			}
			size := 0.25 + (self.lengthM+o.lengthM)*0.42 // 1 for ordinary adults
			if reach := m.RepelRange * size * 1.7; d2 < reach*reach {
				d := scalar.Sqrt(d2) + 1e-3
				// Koi on different levels pass over each other rather than swerve.
				dy := self.y - o.y + float32(self.index-o.index)*1e-7
				level := scalar.Clamp(1-scalar.Abs(dy)/(0.22*size), 0, 1)
				u.rise += sign(dy) * level * (1 - d2/(reach*reach)) * 1.1 * size
				u.crowding += 1.5 * (1 - d/reach)
				push := scalar.Clamp(1-d/(m.RepelRange*size), 0, 1) * (0.35 + 0.65*level) / d
				away[0], away[1] = away[0]-dx*push, away[1]-dz*push
				u.sidle[0], u.sidle[1] = u.sidle[0]-dx*push*level*4, u.sidle[1]-dz*push*level*4
			}
		}
	}
	u.away = away.Mul(m.Repel)
	u.way = u.away
	if near > 0 {
		u.way = u.way.Add(toward.Mul(m.Attract / near))
	}
	u.hurry = scalar.Clamp(u.way.Dot(m.pose.Heading)*0.45, -0.45, 0.45)
	if mates > 0 {
		u.way = u.way.Add(along.Mul(m.Align / (mates + 1)))
	}
	u.mates = mates
	return u
}

// whims starts and ends what a koi does for no outside reason.
func (m *mind) whims(u *urge) {
	s := m.swim
	every := func(seconds float32) bool { return s.Chance.Between(0, seconds) < m.dt }
	s.Wander += (s.Chance.Between(-1, 1)*2.2*scalar.Sqrt(m.dt) - s.Wander*m.dt) * 0.45

	if s.BurstS -= m.dt; s.BurstS <= 0 {
		s.BurstS = 0
		if every(m.BurstEvery * (1.4 - 0.8*s.Energy)) {
			s.BurstS = s.Chance.Between(m.BurstShortest, m.BurstLongest)
		}
	}
	s.Leading = false
	switch left := s.TurningBack - s.TurnRadps*m.dt; {
	case s.TurningBack != 0 && (left*s.TurningBack <= 0 || scalar.Abs(left) > 4): // done, or the bank turned it the other way
		s.TurningBack = 0
	case s.TurningBack != 0:
		s.TurningBack = left
	case every(m.TurnBackEvery * (1 + u.mates*m.TurnBackCopy*2)): // in a school, copied turns make up the rest
		s.TurningBack, s.Leading = sign(s.Wander)*turnBackRad, true
	case u.led && s.Chance.Between(0, 1) < m.TurnBackCopy:
		s.TurningBack = sign(s.Wander) * turnBackRad
	}
	if every(m.DepthEvery) {
		s.Deepness = s.Chance.Between(0, 0.9)
	}
	if s.RisingS -= m.dt; s.RisingS <= 0 {
		s.RisingS = 0
		if every(m.SurfaceEvery * (1.5 - s.Boldness)) {
			s.RisingS = 8
		}
	}
}

// turnBackRad is short of a half turn, as the koi keeps turning while it straightens.
const turnBackRad = 0.8 * math.Pi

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
		m.Ripple(c.Ripple{At: p.Ground().Add(p.Heading.Mul(p.LengthM * c.Shoulder)), RadiusM: 0.16, DepthM: 0.022 * p.LengthM})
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
