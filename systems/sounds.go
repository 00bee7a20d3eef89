package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

// These are the sounds of events. Splashes and the like belong to motion, and are posted where that happens.
var (
	_ = on(func(g *Game, e c.Fed) { g.Sound(c.Sound{Event: "plip", At: onWater(e.At), SizeM: 0.05, SpeedMps: 1.5}) })
	_ = on(func(g *Game, e c.Spawned) { soundAt(g, "spawn", e.At, 0.6) })
	_ = on(func(g *Game, e c.Hatched) { soundAt(g, "hatch", e.At, 0.2) })
	_ = on(func(g *Game, e c.Carded) { soundAt(g, "card_make", e.At, 1) })
	_ = on(func(g *Game, e c.Placed) { soundAt(g, "card_place", e.At, 1) })
	_ = on(func(g *Game, _ c.ChallengeDone) { g.Sound(c.Sound{Event: "challenge"}) })
	_ = on(soundReshaping)
)

func soundReshaping(g *Game, e c.Reshaped) {
	if e.Filled {
		soundAt(g, "fill", e.At, e.RadiusM)
	} else {
		soundAt(g, "dig", e.At, e.RadiusM)
	}
}

func soundAt(g *Game, event string, at mgl32.Vec2, sizeM float32) {
	g.Sound(c.Sound{Event: event, At: onWater(at), SizeM: sizeM, SpeedMps: 1})
}
