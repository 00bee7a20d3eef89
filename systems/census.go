package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

// censusTicks is how often the ponds are counted.
const censusTicks = 32

// headcount counts who lives where.
type headcount struct {
	koi, eggs *c.Query
	poses     []*c.Pose
	lives     []*c.Life
	clutches  []*c.Clutch
	nests     []*c.Placement

	strays []c.ID // the player's koi that have swum into the stream through a dug channel
	ponds  []c.PondCount
	adults []adults
}

type adults struct {
	count int
	first [2]c.ID
}

// countPonds publishes the census, sends strays home, and pairs two koi that are the only adults in a pond.
var countPonds = System{Name: "census", Start: func(g *Game) func() {
	h := &g.headcount
	h.koi = g.World.Query(c.Poses.Into(&h.poses), c.Lives.Into(&h.lives))
	h.eggs = g.World.Query(c.Clutches.Into(&h.clutches), c.Placements.Into(&h.nests))
	return func() {
		if g.Clock.Ticks%censusTicks != 1 {
			return
		}
		g.count()
		if !slices.Equal(c.Censuses.Get(g.World, c.Garden).Ponds, h.ponds) {
			c.Censuses.Set(g.World, c.Garden, c.Census{Ponds: slices.Clone(h.ponds)})
		}
		for _, id := range h.strays {
			pose := c.Poses.Get(g.World, id)
			g.leap(id, g.refuge(pose.Ground(), pose))
		}
		for pond, a := range h.adults {
			if a.count == 2 && h.ponds[pond].Capacity > 0 && !h.ponds[pond].Full() && g.koiRoom() > 0 && g.willing(a.first[0]) && g.willing(a.first[1]) {
				g.court(a.first[0], a.first[1])
			}
		}
	}
}}

func (g *Game) willing(id c.ID) bool {
	return c.Lives.Get(g.World, id).RestedS <= g.Clock.Seconds && c.Courtships.Get(g.World, id) == nil && c.Flights.Get(g.World, id) == nil
}

// count takes a fresh headcount.
func (g *Game) count() {
	h := &g.headcount
	h.ponds, h.adults, h.strays = h.ponds[:0], h.adults[:0], h.strays[:0]
	for _, pond := range g.Shore.Ponds {
		count := c.PondCount{At: pond.Deepest}
		if !pond.Stream {
			count.Capacity = max(1, int(pond.AreaM2*c.LifeTuning.Of(g.Tuning).PondCapacity))
		}
		h.ponds, h.adults = append(h.ponds, count), append(h.adults, adults{})
	}
	flying := g.flying.Refresh()
	for i, id := range h.koi.Refresh() {
		at := h.poses[i].Ground()
		if _, aloft := slices.BinarySearch(flying, id); aloft {
			at = g.home(id)
		}
		pond, wet := g.Shore.PondAt(at)
		if !wet {
			continue
		}
		if h.ponds[pond].Koi++; g.Shore.Ponds[pond].Stream && c.Passers.Get(g.World, id) == nil && g.swimming(id) {
			h.strays = append(h.strays, id)
		}
		if a := &h.adults[pond]; h.lives[i].Adult {
			a.first[min(a.count, 1)] = id
			a.count++
		}
	}
	for i := range h.eggs.Refresh() {
		if pond, wet := g.Shore.PondAt(h.nests[i].At); wet {
			h.ponds[pond].Koi += h.clutches[i].Brood.Eggs
		}
	}
}

// home is a place in the water that a koi belongs to, also while it is in the air.
func (g *Game) home(id c.ID) mgl32.Vec2 {
	switch f := c.Flights.Get(g.World, id); {
	case f == nil:
		return c.Poses.Get(g.World, id).Ground()
	case f.Held:
		return f.From
	default:
		return f.To
	}
}
