package systems

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// These are how a mod moves koi. A koi still steers for itself, so it stays in the water and out of the others' way.

// longestCallS keeps a koi from forgetting its school for good.
const longestCallS = 600

// Scatter has the koi within some distance of a place dart away from it, and dive. The place may be on land.
func (g *Game) Scatter(from mgl32.Vec2, radiusM float32) {
	checkPlace(from)
	for _, koi := range g.Near(from, radiusM, c.Genes) {
		g.Frighten(koi, from)
	}
}

// Frighten is Scatter for one koi, wherever it is. It does nothing to one that is carried, or is a card.
func (g *Game) Frighten(koi c.ID, from mgl32.Vec2) {
	checkPlace(from)
	if pose, swim := freeKoi(g, koi); swim != nil {
		swim.LureS = 0
		flee(swimTuning.Of(g.Tuning).BurstSpeed, pose, swim, from)
	}
}

// Call has the koi within some distance of a place swim to it, or to the water that is nearest to it.
// Each gives up when it arrives, when it sees food, or after some seconds. Koi in another pond do not come.
func (g *Game) Call(to mgl32.Vec2, radiusM, seconds float32) {
	checkPlace(to)
	for _, koi := range g.Near(to, radiusM, c.Genes) {
		g.Beckon(koi, to, seconds)
	}
}

// Beckon is Call for one koi, however far off it is.
func (g *Game) Beckon(koi c.ID, to mgl32.Vec2, seconds float32) {
	const fromBankM = 0.5
	checkPlace(to)
	pose, swim := freeKoi(g, koi)
	if swim == nil || !(seconds > 0) || ecs.Peek(c.Passers, g.World, koi) != nil {
		return
	}
	goal, found := g.Shore.Water(to, fromBankM)
	wanted, _ := g.Shore.PondAt(goal)
	own, _ := g.Shore.PondAt(pose.Ground())
	if found && own == wanted {
		swim.Lure, swim.LureS, swim.Tasty = goal, min(seconds, longestCallS), false
	}
}

// freeKoi is nil for what is not a koi that swims.
func freeKoi(g *Game, koi c.ID) (*c.Pose, *c.Swim) {
	pose := ecs.Peek(c.Poses, g.World, koi)
	if pose == nil || ecs.Peek(c.Flights, g.World, koi) != nil {
		return nil, nil
	}
	return pose, c.Swims.Get(g.World, koi)
}

// checkPlace panics in the mod's own call, so the mod is named.
func checkPlace(at mgl32.Vec2) {
	if !isFinitePlace(at) {
		panic(fmt.Sprintf("the place %v is not finite", at))
	}
}
