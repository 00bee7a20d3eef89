package shell

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/widget"
)

// celebrationS is how long the gold flies.
const celebrationS = 2.2

// drawCelebration throws flakes of gold out from behind a toast, some seconds after it came.
func drawCelebration(k *widget.Kit, r widget.Rect, ageS float32) {
	const flakes, goldenShare = 54, 0.618034
	if k.ReducedMotion || ageS >= celebrationS {
		return
	}
	alpha := k.Alpha
	glow := 1 - scalar.Exp(-5*ageS)
	k.Outline(r.Inset(-26*glow, -26*glow), widget.Round, 2.5, k.PaleGold, 1-glow)
	fraction := func(x float32) float32 { return x - float32(scalar.Floor(x)) }
	for n := range flakes {
		luck := fraction(float32(n) * goldenShare)
		flownS := ageS - 0.3*fraction(7*luck)
		if flownS < 0 {
			continue
		}
		sin, cos := scalar.Sincos(scalar.Tau * float32(n) / flakes)
		reach := (28 + 84*luck) * (1 - scalar.Exp(-4*flownS))
		sway := 5 * flownS * scalar.Sin(5*flownS+float32(n))
		at := r.Middle().Add(mgl32.Vec2{cos*(0.46*r.W+reach) + sway, sin*(0.3*r.H+0.8*reach) + 16*flownS*flownS})
		k.Alpha = alpha * (1 - scalar.Smoothstep(0.35+0.4*luck, 1, ageS/celebrationS))
		switch n % 6 {
		case 0:
			k.Icon(widget.SolidStar, at, 17, k.PaleGold)
		case 1, 4:
			k.Icon(widget.SolidDiamond, at, 11, k.Gold.Mix(k.PaleGold, 0.5))
		case 2:
			k.Drop(at, 3.2, k.Seal)
		default:
			k.Drop(at, 2.8, k.PaleGold)
		}
	}
	k.Alpha = alpha
}

// DrawFestiveSeal marks a festive notice with a star on a red disc.
func DrawFestiveSeal(k *widget.Kit, middle mgl32.Vec2) {
	const size = 22
	k.Box(widget.Around(middle, size, size), widget.Round, k.Seal, 1)
	k.Icon(widget.SolidStar, middle, 0.68*size, k.PaleGold)
}
