package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
	"nishiki/procgen/terrain"
)

// steerKoi has koi take turns to decide on a speed, a turn and a depth.
var steerKoi = System{Name: "steer", Start: func(g *Game) func() {
	koi := sharedCrowd.Of(g.World)
	m := &mind{Game: g, crowd: koi}
	var batch []decider
	return func() {
		if !isCrowdGathered(g) {
			return
		}
		koi.query.Refresh()
		m.swimming = swimTuning.Of(g.Tuning)
		m.dt = g.TickS() * float32(m.RethinkTicks)
		m.idlePace = scalar.Mix(1, m.WinterPace, ecs.Peek(c.Skies, g.World, c.Garden).Year.Share(season.Winter))
		m.shutIn, m.cornered = m.shutIn[:0], m.cornered[:0]
		m.circuits.update(g)
		// Cell by cell, a koi's neighbours are still in the cache from the one before.
		for row := range koi.deciders {
			// These reads land all over memory. In short loops of their own, many wait for it at once.
			batch = batch[:0]
			for i := range row {
				batch = append(batch, decider{self: &row[i], pose: koi.poses[row[i].index], swim: koi.swims[row[i].index]})
			}
			for i := range batch {
				p, s := batch[i].pose, batch[i].swim
				batch[i].ahead = p.Ground().Add(p.Heading.Mul(0.25*p.LengthM + 0.5*s.SpeedMps))
				batch[i].boldness = s.Boldness
			}
			for i := range batch {
				batch[i].roomM = g.Shore.Room(batch[i].ahead)
			}
			for _, m.decider = range batch {
				m.decide()
			}
		}
		for _, id := range m.cornered {
			leapClear(g, id)
		}
		for _, id := range m.shutIn {
			escape(g, id)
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
	goalM    float32    // to its lure, if it has one
}

// mind is one koi making up its mind.
type mind struct {
	*Game
	crowd *crowd
	*swimming
	dt       float32 // since it last did
	idlePace float32 // 1, or less in winter
	decider
	circuits         circuits
	seen             []*neighbour
	meetings         []meeting
	shutIn, cornered []c.ID // the koi that have found themselves so in this tick
}

func (m *mind) decide() {
	var u urge
	m.look(&u)
	m.whims(&u)
	m.linger(&u)
	m.backOut()
	if m.swim.LureS > 0 {
		m.follow(&u)
	}
	side := m.chooseTurn(&u)
	bankM := m.roomM
	if bankM < m.BankRange {
		side = m.avoidBank(&u, side)
		bankM = m.Shore.Distance(m.ahead) // the water is deep beside a rock
	}
	if m.roomM < 1+0.4*m.swim.SpeedMps {
		side = m.findOpening(&u, side)
	}
	m.lookForWayOut()
	m.choosePace(&u, side)
	m.chooseDepth(&u, bankM)
}

// chooseTurn is how fast a koi would like to turn, in radians a second.
func (m *mind) chooseTurn(u *urge) float32 {
	p, s := m.pose, m.swim
	if s.TurningBack != 0 {
		return sign(s.TurningBack)*2 + scalar.Clamp(cross(p.Heading, u.away), -1.2, 1.2)
	}
	side := cross(p.Heading, u.way)
	behind := -u.way.Sub(u.away).Dot(p.Heading)
	if behind > 0 { // a pull from behind still has to choose a side
		side += sign(side+s.TurnRadps) * behind * 0.8
	}
	return side + s.Wander*m.Wander*(1-0.5*u.circling) // a crowded pond has no room to meander
}

func (m *mind) choosePace(u *urge, side float32) {
	p, s := m.pose, m.swim
	// Small fish are slower, though not in proportion, and all kick a little to turn hard.
	pace := scalar.Clamp(0.35+p.LengthM*0.75, 0.4, 1.1)
	if s.LureS <= 0 {
		pace *= m.idlePace
	}
	cruise := m.CruiseSpeed * (0.85 + 0.3*s.Energy) * (1 + u.hurry)
	s.WantedMps = pace * scalar.Clamp(cruise*(1+0.18*scalar.Clamp(scalar.Abs(side)-0.5, 0, 2)), m.CruiseSpeed*0.5, m.BurstSpeed)
	if s.BurstS > 0 {
		s.WantedMps = pace * m.BurstSpeed
	}
	// The longer others keep it waiting, the more it pushes past them, over or under. At food it waits its turn.
	if u.koiMps < stalledMps && !m.isFeeding() {
		s.WaitedS = min(s.WaitedS+m.dt, 2)
	} else {
		s.WaitedS = positive(s.WaitedS - m.dt)
	}
	mostMps := min(u.koiMps+m.Insist*s.WaitedS, u.bankMps) + creepMps
	s.Braking = s.SpeedMps > mostMps
	s.WantedMps = scalar.Clamp(s.WantedMps, 0, mostMps)

	limit := scalar.Clamp(s.SpeedMps/(m.TurnRadius*p.LengthM), mgl32.DegToRad(m.PivotSpeed), mgl32.DegToRad(m.TurnLimit))
	s.WantedRadps = scalar.Mix(s.WantedRadps, scalar.Clamp(side, -limit, limit), 0.75)

	sidleMps := m.SidleSpeed
	if m.isFeeding() {
		sidleMps = m.JostleSpeed
	}
	sidle := u.sidle.Mul(sidleMps / max(1, scalar.Hypot(u.sidle[0], u.sidle[1])))
	s.Sidle = s.Sidle.Add(sidle).Mul(0.5)
}

const (
	// creepMps is the speed that a koi keeps with its way blocked.
	creepMps = 0.04
	// stalledMps is the speed under which a koi counts as held up.
	stalledMps = 0.09
)

// chooseDepth keeps a koi at the level that it likes, or at the nearest one that clears the koi it passes.
func (m *mind) chooseDepth(u *urge, bankM float32) {
	p, s := m.pose, m.swim
	top := surfaceY(p)
	floor := min(top, 0.1*p.LengthM-terrain.Depth(scalar.Clamp(bankM, bankClearance(p), 10)))
	liked := scalar.Mix(top, floor, s.Deepness*unit(p.LengthM*1.5)) // fry keep over the adults
	if m.isFeeding() || s.RisingS > 0 {
		liked = top
	}
	lowestY, highestY := scalar.Clamp(u.lowestY, floor, top), scalar.Clamp(u.highestY, floor, top)
	if lowestY > highestY { // between two others, until one of them makes room
		s.WantedY = (lowestY + highestY) / 2
	} else {
		s.WantedY = scalar.Clamp(liked, lowestY, highestY)
	}

	s.Gulping = p.At[1] > top-0.06 && m.isFeeding() && m.goalM < gulpRangeM
	if s.RisingS > 0 && p.At[1] > top-0.03 {
		m.nose()
	}
}

// surfaceY is the highest that a koi swims, with its back just under the surface.
func surfaceY(p *c.Pose) float32 { return -0.085*p.LengthM - 0.02 }

// nose breaks the surface, once a rising koi has reached it.
func (m *mind) nose() {
	p := m.pose
	m.swim.RisingS = 0
	at := p.Ground().Add(p.Heading.Mul(p.LengthM * c.Shoulder))
	m.Ripple(c.Ripple{At: at, RadiusM: 0.16, DepthM: 0.022 * p.LengthM})
	if at.Sub(m.focus.At).Len() <= m.focus.RadiusM { // in a great pond, the far ones would crowd out the near
		soundAt(m.Game, "surface", at, p.LengthM)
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
