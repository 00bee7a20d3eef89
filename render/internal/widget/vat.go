package widget

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// VatWater is the share of a vat's width that its water takes.
const VatWater = 0.9

// Vat fills a square with a show's round blue tub, seen from above.
func (k *Kit) Vat(r Rect, seconds float32) {
	inset := func(share float32) Rect { return r.Inset(share*r.W, share*r.W) }
	k.Shadow(r, Round, 0.035*r.W)
	k.Box(r, Round, k.VatDeep, 1)
	k.Box(inset(0.006), Round, k.VatRim, 1)
	k.Outline(inset(0.012), Round, 0.008*r.W, k.VatGleam, 0.5)
	k.Box(inset(0.032), Round, k.VatDeep.Scale(0.8), 1)

	uniforms := k.pool.Uniforms
	light, deep, gleam := uniforms["PoolLight"], uniforms["PoolDeep"], uniforms["PoolGleam"]
	uniforms["PoolLight"], uniforms["PoolDeep"], uniforms["PoolGleam"] = k.VatLight, k.VatDeep, k.VatGleam
	k.Pool(inset((1-VatWater)/2), Round, 0.15*r.W, seconds)
	uniforms["PoolLight"], uniforms["PoolDeep"], uniforms["PoolGleam"] = light, deep, gleam
}

// VatBubbles draws what an air stone sends across the surface of a Vat. They lie over its koi.
func (k *Kit) VatBubbles(r Rect, seconds float32, seed int) {
	const bubbles, ripples, lifeS = 14, 2, 4.5
	toward := func(angle, share float32) mgl32.Vec2 {
		sin, cos := scalar.Sincos(angle)
		return mgl32.Vec2{cos, sin}.Mul(share * r.W)
	}
	phase := func(offset float32) float32 {
		turns := seconds/lifeS + offset
		return turns - float32(scalar.Floor(turns))
	}
	stoneAngle := scalar.Tau * scalar.Hash(seed, 0, 1)
	stone := r.Middle().Add(toward(stoneAngle, 0.34))
	ring := func(at mgl32.Vec2, radius, alpha float32) {
		px := radius * k.PerPt
		k.quad(k.box, at.Mul(k.PerPt), mgl32.Vec2{px, px}, 1, 2, px, -max(0.004*r.W*k.PerPt, 1), k.VatGleam, alpha)
	}
	k.gathering = true
	for n := range ripples {
		age := phase(float32(n) / ripples)
		ring(stone, 0.1*r.W*age, 0.3*(1-age))
	}
	for n := range bubbles {
		age := phase(scalar.Hash(seed, n, 2))
		heading := stoneAngle + scalar.Tau/2 + 2.6*(scalar.Hash(seed, n, 3)-0.5)
		at := stone.Add(toward(heading, 0.26*scalar.Sqrt(age)*scalar.Mix(0.3, 1, scalar.Hash(seed, n, 4))))
		ring(at, r.W*scalar.Mix(0.005, 0.014, scalar.Hash(seed, n, 5)), 0.6*min(1, 8*age, 3*(1-age)))
	}
	k.gathering = false
	k.submit(k.box)
}
