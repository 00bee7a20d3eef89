package air

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

const (
	// usualDistanceM is the camera's distance from a whole garden. Nearer, fewer drops fall in view, though more on each m².
	usualDistanceM = 28
	fallS          = 0.35
)

type drop struct {
	landing  mgl32.Vec3
	leftS    float32
	strength float32
}

// ring is the first ripple of a drop, which is finer than the wave field can carry, or its spatter on land.
type ring struct {
	at          mgl32.Vec3
	radiusM     float32
	ageS, lifeS float32
}

func (a *Air) moveRain(dt float32) {
	share := scalar.Clamp(a.Lens.DistanceM/usualDistanceM, 0.2, 1.3) * a.Liveliness
	for range a.chance.Times(a.RainDrops * a.Sky.Rain * share * dt) {
		at := a.inView(0.12)
		a.drops = append(a.drops, drop{over(at, a.floorM(at)), fallS * a.chance.Between(0.8, 1.2), a.chance.Between(0.4, 1)})
	}
	for i := range a.rings {
		a.rings[i].ageS += dt
	}
	for i := range a.drops {
		d := &a.drops[i]
		d.leftS -= dt
		if d.leftS > 0 {
			continue
		}
		r := ring{at: d.landing, radiusM: a.RingSize * d.strength / 4, lifeS: a.RingTime / 3}
		if roomM := a.Shore.Room(under(d.landing)); roomM > r.radiusM {
			r.radiusM, r.lifeS = min(4*r.radiusM, roomM), a.RingTime
			a.Water.Poke(under(d.landing), 0.09, a.RainDent*d.strength)
		}
		a.rings = append(a.rings, r)
	}
	a.drops = slices.DeleteFunc(a.drops, func(d drop) bool { return d.leftS <= 0 })
	a.rings = slices.DeleteFunc(a.rings, func(r ring) bool { return r.ageS >= r.lifeS })
}

// Ring sends one fine ripple out from a place on the water, as a koi's mouth does.
func (a *Air) Ring(at mgl32.Vec2) {
	a.rings = append(a.rings, ring{at: over(at, 0), radiusM: min(1.6*a.RingSize, a.Shore.Room(at)), lifeS: 2 * a.RingTime})
}

func (a *Air) addRings(m Moment) {
	color := paint.Times(a.RainColor, m.Light.Ambient.Mix(m.Light.CloudColor, 0.5))
	for _, r := range a.rings {
		age := scalar.Clamp((r.ageS+m.LateS)/r.lifeS, 0, 1)
		radiusM := r.radiusM * (0.12 + 0.88*age*(2-age))
		a.addRing(r.at, radiusM, color, a.RingOpacity*(1-age))
	}
}

func (a *Air) addRing(at mgl32.Vec3, radiusM float32, color assets.Color, opacity float32) {
	a.add(&a.motes, mote{
		shape: hoop, at: at, along: mgl32.Vec3{radiusM, 0, 0}, across: mgl32.Vec3{0, 0, radiusM}, color: color, opacity: opacity,
	})
}

func (a *Air) addStreaks(m Moment) {
	color := a.RainColor.Mix(paint.Times(a.RainColor, m.Light.Ambient), 0.5)
	// From afar they are drawn larger than life, or they would not show.
	size := scalar.Sqrt(a.Lens.DistanceM/usualDistanceM) * scalar.Mix(0.5, 1.1, a.Sky.Rain)
	velocity := downwind.Mul(a.RainSlant * a.Wind).Sub(mgl32.Vec3{0, 1, 0}).Mul(a.RainSpeed * size)
	along := velocity.Mul(a.RainStreak / 2)
	across := along.Cross(a.Lens.Forward).Add(a.Lens.Right.Mul(1e-3)).Normalize().Mul(0.011 * size * size)
	for _, d := range a.drops {
		leftS := d.leftS - m.LateS
		a.add(&a.motes, mote{
			shape: streak, at: d.landing.Sub(velocity.Mul(leftS)).Sub(along.Mul(d.strength)),
			along: along.Mul(d.strength), across: across, heightM: overAll,
			color: color, opacity: a.RainOpacity * d.strength * scalar.Smoothstep(fallS, fallS/2, leftS),
		})
	}
}
