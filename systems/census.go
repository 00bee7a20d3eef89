package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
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

var sharedHeadcount = ecs.NewResource(func(w *c.World) *headcount {
	h := &headcount{}
	h.koi = w.Query(c.Poses.Into(&h.poses), c.Lives.Into(&h.lives))
	h.eggs = w.Query(c.Clutches.Into(&h.clutches), c.Placements.Into(&h.nests))
	return h
})

type adults struct {
	count int
	first [2]c.ID
}

// countPonds publishes the census, sends strays home, and pairs two koi that are the only adults in a pond.
var countPonds = System{Name: "census", Start: func(g *Game) func() {
	h := sharedHeadcount.Of(g.World)
	return func() {
		if g.Clock.Ticks%censusTicks != 1 {
			return
		}
		takeHeadcount(g)
		if !slices.Equal(c.Censuses.Get(g.World, c.Garden).Ponds, h.ponds) {
			c.Censuses.Set(g.World, c.Garden, c.Census{Ponds: slices.Clone(h.ponds)})
		}
		for _, id := range h.strays {
			pose := c.Poses.Get(g.World, id)
			leap(g, id, refuge(g, pose.Ground(), pose))
		}
		if c.AwaitsPairing.Get(g.World, c.Garden) != nil {
			return
		}
		for pond, a := range h.adults {
			if a.count == 2 && hasRoomForBrood(g, h.ponds[pond]) && koiRoom(g) > 0 && isWilling(g, a.first[0]) &&
				isWilling(g, a.first[1]) && !waitForPlayer(g, a.first) {
				beginCourtship(g, c.Paired{First: a.first[0], Second: a.first[1]})
			}
		}
	}
}}

// hasRoomForBrood reports whether a whole brood fits in a pond. One too small for that will do while the pair has it to itself.
func hasRoomForBrood(g *Game, pond c.PondCount) bool {
	const parents = 2
	room := pond.Capacity - pond.Koi
	return room > 0 && room >= min(c.LifeTuning.Of(g.Tuning).FewestFry, pond.Capacity-parents)
}

// waitForPlayer reports whether two koi are the garden's first pair, still where they began and never paired.
func waitForPlayer(g *Game, pair [2]c.ID) bool {
	began, _ := g.Shore.PondAt(g.Shore.BreedingPond)
	pond, _ := g.Shore.PondAt(homeOf(g, pair[0]))
	return pond == began && ecs.Peek(c.AwaitsPairing, g.World, pair[0]) != nil && ecs.Peek(c.AwaitsPairing, g.World, pair[1]) != nil
}

var _ = on(func(g *Game, pair c.Paired) {
	c.AwaitsPairing.Remove(g.World, pair.First)
	c.AwaitsPairing.Remove(g.World, pair.Second)
})

var _ = on(endWaiting)

// endWaiting lets koi spawn by themselves once the player has paired two. They rest first, so the first brood is the player's.
func endWaiting(g *Game, _ c.Paired) {
	if c.AwaitsPairing.Get(g.World, c.Garden) == nil {
		return
	}
	c.AwaitsPairing.Remove(g.World, c.Garden)
	takeHeadcount(g)
	for _, a := range sharedHeadcount.Of(g.World).adults {
		if a.count == 2 {
			c.Lives.Edit(g.World, a.first[0]).RestedS = g.Clock.Seconds + float64(c.LifeTuning.Of(g.Tuning).RestTime)
		}
	}
}

func isWilling(g *Game, id c.ID) bool {
	return c.Lives.Get(g.World, id).RestedS <= g.Clock.Seconds && c.Courtships.Get(g.World, id) == nil && c.Flights.Get(g.World, id) == nil
}

// takeHeadcount takes a fresh headcount.
func takeHeadcount(g *Game) {
	h := sharedHeadcount.Of(g.World)
	h.ponds = h.ponds[:0]
	h.adults = h.adults[:0]
	h.strays = h.strays[:0]
	for _, pond := range g.Shore.Ponds {
		count := c.PondCount{At: pond.Deepest}
		if !pond.Stream {
			count.Capacity = max(1, int(pond.AreaM2*c.LifeTuning.Of(g.Tuning).PondCapacity))
		}
		h.ponds, h.adults = append(h.ponds, count), append(h.adults, adults{})
	}
	flying := sharedFlying.Of(g.World).Refresh()
	for i, id := range h.koi.Refresh() {
		at := h.poses[i].Ground()
		if _, aloft := slices.BinarySearch(flying, id); aloft {
			at = homeOf(g, id)
		}
		pond, wet := g.Shore.PondAt(at)
		if !wet {
			continue
		}
		h.ponds[pond].Koi++
		if g.Shore.Ponds[pond].Stream && c.Passers.Get(g.World, id) == nil && isSwimming(g, id) {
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

// homeOf is a place in the water that a koi belongs to, also while it is in the air.
func homeOf(g *Game, id c.ID) mgl32.Vec2 {
	switch f := c.Flights.Get(g.World, id); {
	case f == nil:
		return c.Poses.Get(g.World, id).Ground()
	case f.Held:
		return f.From
	default:
		return f.To
	}
}
