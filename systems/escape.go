package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

const (
	// backOutAfterS is how long the bank holds a koi fast before it turns on the spot.
	backOutAfterS = 0.6
	// leapAfterS is how long after its patience has run out a koi that is still in the same spot leaps clear.
	leapAfterS = 13
	// wayOutRethinks is how many decisions lie between two of a koi's looks for a way out.
	wayOutRethinks = 32
	// hemmedS is how long after its pond has shrunk a koi that is shut in may leap to another pond.
	hemmedS = 30
)

// isShutIn reports whether a koi at a place has neither open water nor a long channel to swim in.
func isShutIn(shore *terrain.Shore, at mgl32.Vec2, p *c.Pose) bool {
	return !shore.Spans(at, bankClearance(p)+0.15, 3.3*p.LengthM) && !shore.Spans(at, bankClearance(p)+0.04, 4*p.LengthM)
}

// isTrapped is stricter than isShutIn: the koi can do little but turn round and round.
func isTrapped(shore *terrain.Shore, at mgl32.Vec2, p *c.Pose) bool {
	return !shore.Spans(at, bankClearance(p)+0.06, min(2.7*p.LengthM, 2.9))
}

// linger has a koi that has got nowhere for a while leave the others, and make for somewhere else.
func (m *mind) linger(u *urge) {
	const settlingS, outingS, forgivenSPerLength = 8, 8, 24
	p, s := m.pose, m.swim
	// The haunt drifts to the middle of where the koi has lately been, and is dragged along when the koi gets away.
	off := p.Ground().Sub(s.Haunt).Mul(1 - min(m.dt/settlingS, 1))
	hauntLengths := 1 - 0.25*u.circling // the inner lanes of a small pond are short
	share := hauntLengths * p.LengthM / (scalar.Hypot(off[0], off[1]) + 1e-6)
	s.LingerS += m.dt
	if share < 1 {
		// Only getting well away counts, or one that goes round a wide eddy would never notice.
		draggedLengths := hauntLengths * (1/share - 1)
		s.LingerS = positive(s.LingerS - draggedLengths*forgivenSPerLength)
		off = off.Mul(share)
	}
	s.Haunt = p.Ground().Sub(off)
	if s.LingerS == 0 || m.isFeeding() {
		s.LingerS = 0
		return
	}
	if s.LingerS > m.Patience+leapAfterS {
		s.LingerS = 0
		m.cornered = append(m.cornered, m.crowd.ids[m.self.index])
	}
	// In a crowd that circles, it is caught in an eddy, and spirals out. To cut across the others would only hold it there.
	outward := mgl32.Vec2{u.round[1], -u.round[0]}
	u.way = u.way.Add(outward.Mul(0.6 * unit(s.LingerS/m.Patience-0.4)))
	if s.LureS <= 0 && s.LingerS > m.Patience && u.circling < 0.8 {
		s.Lure, s.LureS, s.Tasty = elsewhere(m.Shore, p, p.Heading.Mul(0.15).Add(u.round.Mul(0.1))), outingS, false
	}
}

// backOut has a koi that the bank holds fast turn round on the spot.
func (m *mind) backOut() {
	p, s := m.pose, m.swim
	if s.SpeedMps < stalledMps && m.roomM < bankClearance(p) {
		s.StalledS += m.dt / 2
	} else {
		s.StalledS = positive(s.StalledS - m.dt)
	}
	if s.StalledS > backOutAfterS && s.TurningBack == 0 {
		s.TurningBack = sign(cross(p.Heading, m.Shore.Offshore(p.Ground())) + 4*s.TurnRadps)
	}
	s.StalledS = min(s.StalledS, 3*backOutAfterS)
}

// elsewhere is a place that a koi can swim to, a few lengths off or as far as the water goes. It favours open water,
// and the direction of its leaning.
func elsewhere(shore *terrain.Shore, p *c.Pose, leaning mgl32.Vec2) mgl32.Vec2 {
	farM := 2.6 * p.LengthM
	way := leaning.Mul(1 / (leaning.Len() + 1e-6))
	if shore.OpenM(p.Ground(), way, bankClearance(p)+0.2, farM) == farM {
		return p.Ground().Add(way.Mul(farM))
	}
	best, bestScore := p.Ground(), float32(0)
	for at := range shore.Reachable(p.Ground(), bankClearance(p)+0.06, farM) {
		way = at.Sub(p.Ground())
		score := min(way.Len(), farM) + way.Dot(leaning) + 0.2*min(shore.Room(at), 1)
		if score > bestScore {
			best, bestScore = at, score
		}
	}
	return best
}

// lookForWayOut notes, now and then, a koi near the bank that has too little water to swim in.
func (m *mind) lookForWayOut() {
	m.swim.HemmedS = positive(m.swim.HemmedS - m.dt)
	if m.roomM > m.pose.LengthM {
		return
	}
	id := m.crowd.ids[m.self.index]
	due := (m.Clock.Ticks/int64(m.RethinkTicks)+int64(id))%wayOutRethinks == 0
	if due && isShutIn(m.Shore, m.pose.Ground(), m.pose) {
		m.shutIn = append(m.shutIn, id)
	}
}

// hasShrunk reports whether the pond that a koi swam in has less water or room for it than it had.
func hasShrunk(before, now *terrain.Shore, at mgl32.Vec2) bool {
	was, _ := before.PondAt(at)
	is, wet := now.PondAt(at)
	return !wet || now.Ponds[is].AreaM2 < before.Ponds[was].AreaM2 || now.Ponds[is].MostRoom < before.Ponds[was].MostRoom
}

// leapClear has a koi that cannot swim its way out of a nook or a throng leap to open water a few lengths off in its pond.
func leapClear(g *Game, id c.ID) {
	pose := c.Poses.Get(g.World, id)
	from, farM := pose.Ground(), 2*pose.LengthM
	own, _ := g.Shore.PondAt(from)
	pond := g.Shore.Ponds[own]
	if !habitable(pond) || pond.AreaM2 < 1.5*farM*farM || c.Courtships.Get(g.World, id) != nil {
		return
	}
	to, found := g.Shore.NearestWater(from, scalar.Clamp(0.7*pond.MostRoom, roomyM, 0.8), func(at mgl32.Vec2) bool {
		its, _ := g.Shore.PondAt(at)
		return its == own && at.Sub(from).Len() > farM && !isTrapped(g.Shore, at, pose)
	})
	if found {
		c.Swims.Get(g.World, id).LureS = 0
		leap(g, id, to)
	}
}

// escape has a koi that is shut in leap to open water in its own pond. If there is none, it leaps to another pond,
// but only if it is trapped and its own has just shrunk: a koi stays in a small pond that the player chose for it.
func escape(g *Game, id c.ID) {
	pose := c.Poses.Get(g.World, id)
	from := pose.Ground()
	own, _ := g.Shore.PondAt(from)
	if g.Shore.Ponds[own].Stream { // the stream sees to its own
		return
	}
	trapped := isTrapped(g.Shore, from, pose)
	mayLeave := trapped && c.Swims.Get(g.World, id).HemmedS > 0
	tooTight := isShutIn
	if trapped { // then less will do
		tooTight = isTrapped
	}
	pond, nearestM := -1, float32(math.MaxFloat32)
	for i, other := range g.Shore.Ponds {
		farM := other.Deepest.Sub(from).Len()
		if i == own {
			farM = 0
		}
		if (i == own || mayLeave) && farM < nearestM && habitable(other) && !tooTight(g.Shore, other.Deepest, pose) {
			pond, nearestM = i, farM
		}
	}
	if pond < 0 {
		return
	}
	to, found := g.Shore.NearestWater(from, min(0.8, g.Shore.Ponds[pond].MostRoom), func(at mgl32.Vec2) bool {
		its, _ := g.Shore.PondAt(at)
		return its == pond && !tooTight(g.Shore, at, pose)
	})
	if !found {
		return
	}
	leap(g, id, to)
	if pond != own {
		g.Notify(c.Notice{Message: assets.NewMessage("pond.leapt_out", nameOf(g, id), pondName(g, pond)), Topic: "leapt_out"})
	}
}
