package air

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
	"nishiki/render/internal/paint"
)

// snowfall is how hard it snows. Any cloud in winter lets a few flakes go.
func (a *Air) snowfall() float32 {
	return max(a.Sky.Snow, a.Flurries*a.Sky.Cloud*a.Sky.Year.Share(season.Winter))
}

// addSnow needs no state. Flakes fall over and over in a square of the map, which is repeated to lie around the camera's
// target. The square doubles as the camera draws back, and two sizes blend, so that no flake jumps.
func (a *Air) addSnow(m Moment) {
	fall := a.snowfall()
	if fall == 0 {
		return
	}
	doublings, within := math.Modf(math.Log2(float64(a.Lens.DistanceM)))
	color := a.SnowColor.Mix(paint.Times(a.SnowColor, m.Light.Ambient), 0.55)
	for n, share := range [...]float32{1 - float32(within), float32(within)} {
		flakes := float32(a.Snowflakes) * scalar.Sqrt(fall) * share * scalar.Mix(0.5, 1, a.Liveliness)
		for number := range int(flakes) + 1 {
			one := a.snowflake(number, int(doublings)+n, m.Seconds*float64(a.Liveliness))
			one.color = color
			one.opacity *= min(1, (flakes-float32(number))/20)
			a.add(&a.motes, one)
		}
	}
}

func (a *Air) snowflake(number, doublings int, seconds float64) mote {
	sideM := 1.1 * float32(int(1)<<doublings)
	topM := 0.16 * sideM
	own := scalar.Hash(number, doublings, 31)
	// From afar they are drawn larger and faster than life, or they would not show.
	enlarged := scalar.Sqrt(sideM / 8)
	falls, fallen := math.Modf(seconds*float64(a.SnowFall*enlarged*(0.7+0.6*own)/topM) + float64(own*97))
	heightM := topM * float32(1-fallen)
	sway, _ := level(own*50 + heightM*3/enlarged)
	gale := max(a.Wind-1, 0)
	slant := 0.5*a.Wind + 2.5*gale // metres downwind for each that it falls
	at := mgl32.Vec2{scalar.Hash(number, int(falls), 32), scalar.Hash(number, int(falls), 33)}.Mul(sideM)
	at = at.Add(under(sway).Mul(0.1 * enlarged)).Sub(under(downwind).Mul(slant * heightM))
	edge := float32(1)
	for axis, middle := range under(a.Lens.Target) {
		offset := float32(math.Remainder(float64(at[axis]-middle), float64(sideM)))
		at[axis] = middle + offset
		edge *= scalar.Smoothstep(0.5, 0.42, scalar.Abs(offset)/sideM)
	}
	radiusM := a.SnowflakeSize * enlarged * (0.35 + 0.65*own*own)
	// A gale draws each flake out along its way.
	way := downwind.Mul(slant).Sub(mgl32.Vec3{0, 1, 0})
	across := way.Cross(a.Lens.Forward).Add(a.Lens.Right.Mul(1e-3)).Normalize()
	along := across.Cross(a.Lens.Forward).Mul(radiusM * (1 + a.SnowStreak*gale))
	return mote{
		shape: flake, at: over(at, heightM), along: along, across: across.Mul(radiusM), heightM: overAll,
		opacity: edge * scalar.Smoothstep(0, 0.15, float32(fallen)) * scalar.Smoothstep(1, 0.93, float32(fallen)),
	}
}
