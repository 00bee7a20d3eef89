package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// mostRoutes bounds the routes that are kept, at 25 KiB each.
const mostRoutes = 48

// routes keeps the routes that koi have lately needed. A route follows from the shore and its key alone, so what is kept
// here never changes a result.
type routes struct {
	shore *terrain.Shore
	known map[routeKey]*terrain.Route
}

type routeKey struct {
	goal  mgl32.Vec2
	roomM float32
}

var sharedRoutes = ecs.NewResource(func(*c.World) *routes { return &routes{known: map[routeKey]*terrain.Route{}} })

// wayTo is where a koi should head for to reach a goal: the goal itself, or a place on the way round what lies between.
// It reports false if there is no way. A goal too far off for a route counts as in plain view.
func wayTo(g *Game, p *c.Pose, goal mgl32.Vec2) (mgl32.Vec2, bool) {
	const nearEnoughM = 0.4
	at := p.Ground()
	farM := goal.Sub(at).Len()
	if farM < nearEnoughM || farM > terrain.RouteReachM-1 {
		return goal, true
	}
	openM := farM - nearEnoughM
	if g.Shore.OpenM(at, goal.Sub(at).Mul(1/farM), bankClearance(p)-0.01, openM) == openM {
		return goal, true
	}
	r := sharedRoutes.Of(g.World)
	// Koi of about one size share their routes, which leave a little room to spare.
	key := routeKey{g.Shore.CellOf(goal), float32(int((bankClearance(p)+0.04)*16)+1) / 16}
	if r.shore != g.Shore || len(r.known) == mostRoutes && r.known[key] == nil {
		r.shore = g.Shore
		clear(r.known)
	}
	if r.known[key] == nil {
		r.known[key] = g.Shore.RouteTo(key.goal, key.roomM)
	}
	return r.known[key].Next(at)
}

// gulpRangeM is how near to food a koi opens its mouth.
const gulpRangeM = 1.3

// queueRangeM is how near to food a koi gives way to those that are there already.
const queueRangeM = 2.4

func (m *mind) isFeeding() bool { return m.swim.LureS > 0 && m.swim.Tasty }

// follow puts a lure before the school. Koi hurry to food, the bold ones most, and slow down to take it.
// A koi gives up a lure that it cannot reach.
func (m *mind) follow(u *urge) {
	s := m.swim
	next, found := wayTo(m.Game, m.pose, s.Lure)
	if !found {
		s.LureS = 0
		return
	}
	s.LureS = max(0, s.LureS-m.dt)
	if s.StalledS == 0 {
		s.TurningBack = 0
	}
	m.goalM = s.Lure.Sub(m.pose.Ground()).Len()
	if m.goalM < 0.3 && !s.Tasty {
		s.LureS = 0
	}
	way := next.Sub(m.pose.Ground())
	way = way.Mul(1 / (way.Len() + 1e-3))
	facing := way.Dot(m.pose.Heading)
	switch {
	case !s.Tasty:
		u.way = u.away.Add(way.Mul(m.Lure)).Add(u.round.Mul(0.3))
		u.hurry += unit(m.goalM-2.5) * positive(facing) * 1.5
	case m.goalM < queueRangeM && u.highestY < surfaceY(m.pose):
		// Kept under by others, it swims out from under them and tries again.
		u.way = u.away.Mul(2).Sub(way.Mul(m.Lure * 0.4))
	default:
		// Behind a throng it swims round, and waits for a gap.
		waiting := unit(1.5*u.crowding) * unit(2*(m.goalM-0.6)) * unit(2*(queueRangeM-m.goalM))
		aside := mgl32.Vec2{-way[1], way[0]}
		u.way = u.away.Add(way.Mul(m.Lure * (1 - 1.2*waiting))).Add(aside.Mul(m.Lure * waiting))
		eager := scalar.Clamp(m.goalM-0.7, -0.5, 1) * (0.5 + s.Boldness)
		u.hurry = min(eager, facing+0.3) + min(0, u.away.Dot(m.pose.Heading)*0.3)
	}
}
