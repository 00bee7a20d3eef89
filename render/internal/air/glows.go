package air

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
	"nishiki/render/internal/paint"
)

func (a *Air) addGlow(at mgl32.Vec3, radiusM float32, color assets.Color, strength, heightM float32) {
	a.add(&a.motes, mote{
		shape: glow, at: at, along: a.Lens.Right.Mul(radiusM), across: a.Lens.Up.Mul(radiusM),
		color: color, opacity: strength, heightM: heightM,
	})
}

// addGlows adds the lanterns' halos, which rain widens, and the fireflies.
func (a *Air) addGlows(m Moment) {
	lighting := paint.LightTuning.Of(a.Tuning)
	for _, flame := range m.Flames {
		waver := scalar.Noise(float32(math.Mod(m.Seconds*3, 4096)), flame[0]*9, 2) - 0.5
		a.addGlow(
			flame,
			lighting.LampReach*(0.3+0.1*a.Sky.Rain),
			lighting.LampColor,
			lighting.LampHalo*m.Light.Lamps*(1+0.25*waver*a.Liveliness),
			overAll,
		)
	}
	out := scalar.Smoothstep(0.5, 0.95, a.Sky.Dusk) * scalar.Smoothstep(0.3, 0, a.Sky.Rain) * a.Sky.Year.Share(season.Summer)
	if out > 0 {
		a.addFireflies(m.Seconds*float64(a.Liveliness), out)
	}
}

// addFireflies needs no state. Each square of ground near a bank may have a firefly, whose path and blinking are
// functions of the time.
func (a *Air) addFireflies(seconds float64, out float32) {
	const squareM = 1.1
	reach := int(min(a.Lens.DistanceM*0.7, 26) / squareM)
	// From afar they are drawn larger than life, or they would not show.
	haloM := a.FireflySize * scalar.Sqrt(a.Lens.DistanceM/usualDistanceM)
	west := scalar.Floor(a.Lens.Target[0]/squareM) - reach
	north := scalar.Floor(a.Lens.Target[2]/squareM) - reach
	for square := range 4 * reach * reach {
		column, row := west+square%(2*reach), north+square/(2*reach)
		home := mgl32.Vec2{float32(column), float32(row)}.Mul(squareM)
		lot := scalar.Hash(column, row, 21)
		if lot >= a.Fireflies || lot >= a.Fireflies*scalar.Smoothstep(3.5, 0.5, scalar.Abs(a.Shore.Distance(home)+0.5)) {
			continue
		}
		own := scalar.Hash(column, row, 22)
		blink := float32(math.Sin(scalar.Tau * (seconds/float64(a.FireflyBlink*(0.7+0.6*own)) + float64(own*31))))
		strength := out * scalar.Smoothstep(-0.3, 0.8, blink)
		if strength == 0 {
			continue
		}
		wander := func(axis uint32) float32 {
			return scalar.Noise(float32(math.Mod(seconds*0.13, 4096))+own*50, own*999, axis)
		}
		at := home.Add(mgl32.Vec2{wander(1) - 0.5, wander(2) - 0.5}.Mul(2 * squareM))
		y := a.floorM(at) + 0.25 + wander(3)
		a.addGlow(over(at, y), haloM, a.FireflyColor, 0.45*strength, y)
		a.addGlow(over(at, y), haloM/4, a.FireflyColor, 3*strength, y)
		if px, py, _ := a.Lens.Project(at[0], -y, at[1]); a.Shore.Room(a.Lens.Under(px, py, 0)) > 0 {
			a.addGlow(over(at, -y), haloM/2, a.FireflyColor, strength/2, 0)
		}
	}
}
