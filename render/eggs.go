package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/view"
)

const (
	eggRadiusM = 0.045
	// leastDetailedEggPx is the radius under which the fry in an egg is only a dark spot.
	leastDetailedEggPx = 5
)

// egg is one egg in one frame.
type egg struct {
	at      mgl32.Vec3
	radiusM float32
	ripe    float32 // from 0 when laid to 1 at hatching
	turnRad float32 // of the fry's head, around the yolk
	twitch  float32 // from -1 to 1, and 0 at rest
}

// addEggs floats each clutch as a raft. It lies on the waves, which would otherwise blur what grows in the eggs.
func (b *beads) addEggs(lens *view.Lens, f *frame, s *surface) {
	const goldenAngle = 2.4
	for _, clutch := range f.clutches {
		ageS := float32(f.gardenS - clutch.what.LaidS)
		ripe := scalar.Clamp(ageS/float32(max(clutch.what.HatchS-clutch.what.LaidS, 1e-3)), 0, 1)
		for i := range clutch.what.Brood.Eggs {
			n := float32(i)
			e := egg{radiusM: eggRadiusM * scalar.Smoothstep(-0.2, 0.5, ageS-n*0.04), ripe: ripe, turnRad: n * n}
			// Each twitches in short fits of its own, ever more often.
			fit := scalar.Smoothstep(1.55-1.3*ripe, 1.75-1.3*ripe, scalar.Sin(ageS*(1.7+0.13*float32(i%7))+n*5))
			e.twitch = fit * scalar.Sin(ageS*19+n)
			sin, cos := scalar.Sincos(n*goldenAngle + ageS*0.05)
			out := 0.052*scalar.Sqrt(n+0.4) + 0.005*e.twitch
			e.at = mgl32.Vec3{clutch.at[0] + cos*out, s.field.Height(clutch.at), clutch.at[1] + sin*out}
			b.addEgg(lens, e)
		}
	}
}

// addEgg draws an egg that clears as the fry grows around its yolk. The fry gets eyes, twitches, and breaks out tail first.
func (b *beads) addEgg(lens *view.Lens, e egg) {
	const bodyBeads = 16
	color := b.water.EggColor
	if _, _, nearness := lens.Project(e.at[0], e.at[1], e.at[2]); e.radiusM*lens.FocalPx*nearness < leastDetailedEggPx {
		b.add(lens, bead{at: e.at, color: color, radiusM: e.radiusM, opacity: 0.92, core: 0.55 * e.ripe})
		return
	}
	grown := scalar.Smoothstep(0.08, 0.55, e.ripe)
	out := scalar.Smoothstep(0.88, 1, e.ripe)
	around := func(angle, share float32) mgl32.Vec3 {
		sin, cos := scalar.Sincos(e.turnRad + 0.35*e.twitch + angle)
		return e.at.Add(mgl32.Vec3{cos, 0, sin}.Mul(share * e.radiusM))
	}
	b.add(lens, bead{at: e.at, color: color.Mix(b.water.SprayColor, 0.55), radiusM: e.radiusM, opacity: 0.9 - 0.25*grown - 0.3*out})
	b.add(lens, bead{at: e.at, color: color, radiusM: e.radiusM * (0.72 - 0.36*e.ripe), opacity: 0.95})
	flesh := color.Mix(b.water.PelletColor, 0.3+0.6*e.ripe)
	for n := bodyBeads - 1; n >= 0; n-- {
		along := float32(n) / bodyBeads
		angle := along * grown * (4.6 - 2*out + 0.7*e.twitch)
		b.add(lens, bead{
			at: around(angle, 0.55+along*(0.2+1.1*out*along)), color: flesh,
			radiusM: e.radiusM * (0.3 - 0.23*scalar.Sqrt(along)) * (0.5 + 0.5*grown), opacity: scalar.Smoothstep(0.05, 0.25, e.ripe),
		})
	}
	eyes := scalar.Smoothstep(0.38, 0.55, e.ripe)
	for _, share := range [...]float32{0.36, 0.74} {
		b.add(lens, bead{at: around(-0.12, share), color: color.Scale(0.05), radiusM: 0.13 * e.radiusM, opacity: eyes})
	}
}
