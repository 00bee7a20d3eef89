package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

var _ = handle(handleStartle)

func handleStartle(g *Game, tap c.Startle) {
	if _, wet := pondAt(g, tap.At); wet {
		g.Ripple(c.Ripple{At: tap.At, RadiusM: 0.2, DepthM: 0.05, Droplets: 4})
		g.Sound(c.Sound{Event: "plip", At: onWater(tap.At), SizeM: 0.1, SpeedMps: 1})
		scatter(g, tap.At, 1)
	}
}

// pondAt is Shore.PondAt for commands, which may come before the first shore.
func pondAt(g *Game, at mgl32.Vec2) (int, bool) {
	if g.Shore == nil {
		return 0, false
	}
	return g.Shore.PondAt(at)
}

// scatter sends the koi near a point away from it and down. Strength scales the range, and shy koi flee from further.
func scatter(g *Game, from mgl32.Vec2, strength float32) {
	t := swimTuning.Of(g.Tuning)
	pond, _ := pondAt(g, from)
	gr := sharedGround.Of(g.World)
	for i := range gr.koi.Refresh() {
		p := gr.poses[i]
		s, away := gr.swims[i], p.Ground().Sub(from)
		if away.Len() > t.StartleRange*strength*(1.25-0.5*s.Boldness) {
			continue
		}
		if its, _ := pondAt(g, p.Ground()); its == pond {
			flee(t.BurstSpeed, p, s, from)
		}
	}
}

func flee(burstMps float32, p *c.Pose, s *c.Swim, from mgl32.Vec2) {
	away := p.Ground().Sub(from)
	s.BurstS, s.RisingS = s.Chance.Between(0.6, 1.2), 0
	s.SpeedMps = max(s.SpeedMps, burstMps*0.6)
	s.WantedMps, s.Braking = s.SpeedMps, false
	s.TurningBack = 0.8 * scalar.Atan2(cross(p.Heading, away), p.Heading.Dot(away))
	s.Deepness = s.Chance.Between(0.4, 1)
}
