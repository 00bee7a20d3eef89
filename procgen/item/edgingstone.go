package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// EdgingStone is one low stone of a row that holds a bank or borders a bed.
var EdgingStone = Register(Definition{
	Number:  35,
	Name:    "edging stone",
	Build:   builder((*maker).edgingStone),
	Drawing: Drawing{Style: Edging, UsualM: 0.46, Footprint: rowOfDiscs(edgingHalfWidthM)},
	Colors:  stoneColorNames,
})

const edgingHalfWidthM = 0.17

// edgingStone is a low slab, a block, or a tall stone with a small one at its foot. It is a little longer than its span,
// because its ends are round.
func (m *maker) edgingStone() {
	half, design := m.arch(0, 0).half+0.035, m.between(0, 1)
	var stones []model.Stone
	add := func(x, z float32, radii mgl32.Vec3, sides int, flat bool) {
		s := m.stone(radii)
		s.Seed, s.At = m.rng.Uint32(), mgl32.Vec3{x, 0, z}.Mul(m.Size)
		s.Color = m.chosenStone(s.Color.Mix(m.GraniteColor, 0.3), m.between(0.9, 1.1))
		s.Lean = mgl32.Vec2{m.between(-0.2, 0.2), m.between(-0.2, 0.2)}.Mul(radii[1] * m.Size)
		s.Flat, s.Ledge = flat, flat
		s.Moss = max(0, 1.4*s.Moss-0.35) // half of them are bare
		s.Sides, s.Rings = sides, sides/3+1
		stones = append(stones, s)
	}
	side, wide := bothSides[m.rng.IntN(2)], edgingHalfWidthM*m.between(0.85, 1.15)
	aside := m.between(-0.03, 0.03)
	switch {
	case design < 0.3:
		add(0, aside, mgl32.Vec3{half, m.between(0.07, 0.12), wide}, 12, true)
	case design < 0.5:
		add(0, aside, mgl32.Vec3{half, m.between(0.16, 0.26), wide}, 12, true)
	default:
		large := m.between(0.56, 0.72)
		height := m.between(0.13, 0.2) + 0.25*scalar.Smoothstep(0.75, 1, design)
		add(side*half*(1-large), aside, mgl32.Vec3{half * large * 1.05, height, wide}, 10, design < 0.7)
		add(-side*half*large*0.9, -aside, mgl32.Vec3{half * (1.14 - large), m.between(0.07, 0.12), 0.72 * wide}, 7, false)
	}
	m.mesh.Stones(stones...)
}
