package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/terrain"
)

const roomyM = terrain.RoomyM

func habitable(pond terrain.Pond) bool { return pond.Habitable() }

// rehome throws a koi from where it cannot swim to where it can. One that is passing stays in the stream if it may.
// before is the shore under which it could swim there.
func rehome(g *Game, id c.ID, from mgl32.Vec2, pose *c.Pose, before *terrain.Shore) {
	at, found := g.Shore.Water(from, bankClearance(pose))
	if !found || !g.Shore.InStream(at) || c.Passers.Get(g.World, id) == nil {
		at = refugeSince(g, before, from, pose)
	}
	leap(g, id, at)
}

// refuge is a place near a point at which a koi can swim, in the point's own pond if that has one. There always is one.
func refuge(g *Game, near mgl32.Vec2, pose *c.Pose) mgl32.Vec2 {
	return refugeSince(g, g.Shore, near, pose)
}

// refugeSince is refuge where an earlier shore says which pond is the point's own, as the point may be land by now.
func refugeSince(g *Game, before *terrain.Shore, near mgl32.Vec2, pose *c.Pose) mgl32.Vec2 {
	own, wet := before.PondAt(near)
	inOwnPond := func(at mgl32.Vec2) bool {
		pond, wasWet := before.PondAt(at)
		return wasWet && pond == own && !g.Shore.InStream(at)
	}
	closest, found := g.Shore.Water(near, bankClearance(pose))
	if found && inOwnPond(closest) {
		return closest
	}
	if wet && !before.Ponds[own].Stream {
		if at, roomy := g.Shore.NearestWater(near, bankClearance(pose), inOwnPond); roomy {
			return at
		}
	}
	if found && !g.Shore.InStream(closest) {
		return closest
	}
	return nearestPond(g, near)
}

func nearestPond(g *Game, near mgl32.Vec2) mgl32.Vec2 {
	best, bestM := near, float32(math.MaxFloat32)
	for _, pond := range g.Shore.Ponds {
		if m := pond.Deepest.Sub(near).Len(); m < bestM && habitable(pond) {
			best, bestM = pond.Deepest, m
		}
	}
	return best
}

// redirectFlights keeps koi that are in the air bound for their own ponds when the shore changes.
func redirectFlights(g *Game, before *terrain.Shore) {
	for _, id := range sharedFlying.Of(g.World).Refresh() {
		home, pose := homeOf(g, id), c.Poses.Get(g.World, id)
		if g.Shore.Room(home) >= bankClearance(pose)*0.9 || c.Passers.Get(g.World, id) != nil {
			continue
		}
		if flight := c.Flights.Edit(g.World, id); flight.Held {
			flight.From = refugeSince(g, before, home, pose)
		} else {
			flight.To = refugeSince(g, before, home, pose)
		}
	}
}
