package item

import "github.com/go-gl/mathgl/mgl32"

// EdgingStone is one low stone of a row that holds a bank or borders a bed.
var EdgingStone = Register(Definition{
	Number:  35,
	Name:    "edging stone",
	Build:   builder((*maker).edgingStone),
	Drawing: Drawing{Style: Edging, UsualM: 0.46, Footprint: rowOfDiscs(edgingHalfWidthM)},
	Colors:  stoneColorNames,
})

const edgingHalfWidthM = 0.17

// edgingStone is a little longer than its span, because its ends are round.
func (m *maker) edgingStone() {
	a := m.arch(0, 0)
	bulk := m.between(0, 1) // most are low, and a few stand out
	bulk *= bulk
	s := m.stone(mgl32.Vec3{a.half + 0.035 + 0.03*bulk, 0.11 + 0.27*bulk, edgingHalfWidthM * (m.between(0.78, 0.92) + 0.32*bulk)})
	s.Color = m.chosenStone(s.Color.Mix(m.GraniteColor, 0.2), m.between(0.9, 1.1))
	s.Flat = m.design(2) == 0
	s.Moss *= 0.7
	s.Sides, s.Rings = 12, 4
	m.mesh.Stone(s)
}
