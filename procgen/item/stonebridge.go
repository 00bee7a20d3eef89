package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// StoneBridge is one bowed slab on two piers.
var StoneBridge = Register(Definition{
	Number:  31,
	Name:    "stone bridge",
	Build:   builder((*maker).stoneBridge),
	Drawing: Drawing{Style: Crossing, UsualM: 2.4, LongestM: 3.4, Footprint: slabPiers},
	Rarity:  variety.Rare,
	Colors:  stoneColorNames,
})

const slabHalfWidthM, slabPierRadiusM, slabPierZ = 0.44, 0.2, 0.36

func slabPiers(halfM, size float32) []Disc {
	return fourPiers(halfM, slabPierZ*size, slabPierRadiusM*size)
}

// stoneBridge has a kerb on each side, where moss grows. Its piers stand on its ends, so that two in a row share theirs.
func (m *maker) stoneBridge() {
	const thickness, kerb = 0.17, 0.035
	a := m.arch(0.13, 0)
	a.camber = a.half * (0.1 + 0.035*float32(m.design(3)))
	stone := m.chosenStone(m.GraniteColor.Mix(m.CoolColor, 0.3).Mix(m.WarmColor, 0.12*float32(m.design(4))), m.between(0.97, 1.03))
	for _, end := range bothWays[:m.byLevel(2, 2, 0)] {
		m.slabPier(a.at(end, -0.05, 0), stone.Scale(0.82))
	}
	lengths := m.byLevel(5, 3, 2)
	// strip runs the slab's length. Each of its edges is a height and a z.
	strip := func(order float32, out mgl32.Vec3, edges [2]mgl32.Vec2, colors [2]assets.Color, moss float32) {
		m.mesh.Ribbon(lengths, a.at(0, order, 0)[1]*m.Size, func(step, edge int) model.Vertex {
			t := 2*float32(step)/float32(lengths) - 1
			normal := out.Add(mgl32.Vec3{out[1] * (2*a.camber*t - a.rise/2) / a.half, 0, 0}).Normalize()
			green := moss * (0.35*t*t + m.vary(step, int(10*edges[edge][1]))*m.vary(step, 20+edge))
			made := m.vertex(a.at(t, edges[edge][0], edges[edge][1]), normal, colors[edge].Mix(m.MossColor, min(green, 0.8)))
			made.Sheet = model.Weathered.At(0.5+0.42*t, 0.5+0.36*(edges[edge][1]+edges[edge][0]))
			return made
		})
	}
	const inner = slabHalfWidthM - 0.11
	strip(0, up, [2]mgl32.Vec2{{0, -slabHalfWidthM}, {0, slabHalfWidthM}}, [2]assets.Color{stone.Scale(1.04), stone.Scale(1.04)}, 0.25)
	for _, side := range bothWays[:m.byLevel(2, 2, 0)] {
		out := mgl32.Vec3{0, 0, side}
		wall := [2]assets.Color{stone.Scale(0.62), stone.Scale(0.92)}
		strip(0.01, out, [2]mgl32.Vec2{{-thickness, side * slabHalfWidthM}, {kerb, side * slabHalfWidthM}}, wall, 0.5)
		if m.fine() {
			// The gutter slopes and is dark, so that the kerb stands out from straight above too.
			gutter := [2]assets.Color{stone.Scale(1.02), stone.Mix(m.MossColor, 0.3).Scale(0.74)}
			strip(0.01, up.Sub(out.Mul(0.6)), [2]mgl32.Vec2{{0, side * (inner - 0.09)}, {kerb, side * inner}}, gutter, 0.9)
			top := [2]assets.Color{stone.Scale(1.1), stone.Scale(1.1)}
			strip(0.02, up, [2]mgl32.Vec2{{kerb, side * inner}, {kerb, side * slabHalfWidthM}}, top, 0.7)
		}
	}
}

// slabPier is a block across the end of a slab, with rounded ends.
func (m *maker) slabPier(top mgl32.Vec3, color assets.Color) {
	sides := m.byLevel(8, 4, 0)
	rim := func(side int) (at, out mgl32.Vec3) {
		out = model.Direction((float32(side)+0.5)*scalar.Tau/float32(sides), 0)
		at = top.Add(out.Mul(1.05 * slabPierRadiusM))
		at[2] += slabPierZ * out[2] / scalar.Abs(out[2])
		return at, out
	}
	m.mesh.Sleeve(sides, 0, func(side, end int) model.Vertex {
		at, out := rim(side)
		at[1] = [...]float32{m.bottom(), top[1]}[end]
		made := m.vertex(at, out, color.Mix(m.MossColor, 0.3).Scale(0.85))
		made.Sheet = model.Dressed.At(0.5+0.4*at[2], float32(end))
		return made
	})
	lid := make([]model.Vertex, sides)
	for side := range lid {
		at, _ := rim(side)
		lid[side] = m.vertex(at, up, color.Mix(m.MossColor, 0.5*m.vary(side, 30)))
		lid[side].Sheet = model.Weathered.At(0.5+0.5*(at[0]-top[0]), 0.5+0.5*at[2])
	}
	m.mesh.Panel(0.01, lid...)
}
