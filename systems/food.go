package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

const (
	handful     = 9
	mostPellets = 90
	// detourM is how far out of range a koi that has noticed food will go, on its way round an obstacle.
	detourM = 3
)

var _ = handle(handleFeed)

func handleFeed(g *Game, feed c.Feed) {
	if _, wet := pondAt(g, feed.At); !wet {
		return
	}
	g.Emit(c.Fed(feed))
	sinkS := g.Clock.Seconds + float64(c.LifeTuning.Of(g.Tuning).FoodTime)
	for range handful {
		at := feed.At.Add(scalar.Direction(randomBetween(g, 0, scalar.Tau)).Mul(c.FeedScatterM * scalar.Sqrt(g.Rand.Float32())))
		if at, found := g.Shore.Water(at, 0.3); found {
			archetypes.Pellet(g.World, c.Pellet{ThrownS: g.Clock.Seconds, SinkS: sinkS}, at)
			g.Ripple(c.Ripple{At: at, RadiusM: 0.1, DepthM: 0.012})
		}
	}
}

// feedKoi lures koi to the nearest pellet in their pond, and lets the first to reach it eat it.
var feedKoi = System{Name: "food", Start: func(g *Game) func() {
	var pellets []*c.Pellet
	var places []*c.Placement
	food := g.World.Query(c.Pellets.Into(&pellets), c.Placements.Into(&places))
	return func() {
		ids := food.Refresh()
		for i, id := range ids {
			stale := g.Clock.Seconds >= pellets[i].SinkS || i < len(ids)-mostPellets
			if stale || isCrowdGathered(g) && offerPellet(g, places[i].At) {
				g.World.Destroy(id)
			}
		}
	}
}}

// offerPellet shows a pellet to the koi around it whose turn it is, and reports whether one ate it.
func offerPellet(g *Game, at mgl32.Vec2) (eaten bool) {
	rangeM := c.LifeTuning.Of(g.Tuning).FoodRange
	pond, _ := g.Shore.PondAt(at)
	koi := sharedCrowd.Of(g.World)
	for n := range koi.decidersNear(at, rangeM+detourM) {
		p, s := koi.poses[n.index], koi.swims[n.index]
		nose := p.Ground().Add(p.Heading.Mul(p.LengthM * c.Shoulder))
		farM := nose.Sub(at).Len()
		if farM < 0.12+0.12*p.LengthM && p.At[1] > -0.1-0.15*p.LengthM {
			s.LureS = 0
			g.Ripple(c.Ripple{At: at, RadiusM: 0.15, DepthM: 0.035, Droplets: 7})
			soundAt(g, "surface", at, p.LengthM)
			return true
		}
		called := s.LureS > 0 && s.Tasty
		if called && farM > nose.Sub(s.Lure).Len() || !called && farM >= rangeM {
			continue
		}
		its, _ := g.Shore.PondAt(p.Ground())
		if its == pond {
			s.Lure, s.LureS, s.Tasty = at, 0.6, true
		}
	}
	return false
}
