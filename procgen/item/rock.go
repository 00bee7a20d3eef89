package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Rock is a boulder or a standing stone.
var Rock = Register(Definition{
	Number:       0,
	Name:         "rock",
	Build:        builder((*maker).rock),
	Footprint:    rockFootprint,
	SizeIsRadius: true,
	GiftSize:     0.55,
	Variant:      rockVariant,
})

// rockNarrowness is a rock's width over its length, which lies along x. Small ones are round.
func rockNarrowness(sizeM float32) float32 {
	if sizeM < 0.35 {
		return 1
	}
	return 0.78
}

func rockFootprint(sizeM float32) []Disc {
	narrow := rockNarrowness(sizeM)
	if narrow == 1 {
		return []Disc{{RadiusM: sizeM}}
	}
	offsetM, radiusM := (1-narrow)*sizeM, narrow*sizeM
	return []Disc{{mgl32.Vec2{-offsetM, 0}, radiusM}, {mgl32.Vec2{offsetM, 0}, radiusM}}
}

// Upright reports whether a rock with this seed is a standing stone, taller than it is wide.
func Upright(seed uint32) bool { return seed%4 == 0 }

func rockVariant(seed uint32) string {
	if Upright(seed) {
		return "standing rock"
	}
	return ""
}

// rock is one boulder. A large one is cracked along its strata, and has lost a piece above each crack.
func (m *maker) rock() {
	look, dip := m.stone(), m.between(0, scalar.Tau)
	s := boulder{
		radius: 1, narrow: rockNarrowness(m.Size), height: m.between(0.55, 0.85),
		tilt: direction(dip, m.between(1.25, 1.45)), sides: 7, shoulders: 6, slope: 0.36, wear: 0.45,
	}
	var cracks []float32 // as shares of its height
	switch {
	case Upright(m.Seed):
		s.height = m.between(1.35, 1.7)
		s.slope = 0.16
		s.wear = 0.45
		s.tilt = direction(dip, m.between(1, 1.2))
		cracks = []float32{m.between(0.27, 0.34), m.between(0.55, 0.66)}
	case m.Size < 0.25:
		s.sides, s.shoulders = 6, 4
	case s.narrow < 1:
		s.height, s.slope = s.height+0.2, 0.28
		cracks = []float32{m.between(0.48, 0.62)}
	}
	b := m.cut(s)
	bedding := direction(dip+m.between(-1, 1), m.between(1.3, 1.38))
	m.footing(b.face(0), look.color)
	if m.coarse() {
		cracks = nil
	}
	for i, share := range cracks {
		crack := planeThrough(up.Mul(share*s.height), bedding)
		broken := dip + 2.2*float32(i)
		m.block(append(block{b[0], crack}, b[1:]...), look)

		b[0], look.shadeM = plane{crack.normal.Mul(-1), -crack.reach}, 0.2
		for j := 2; j < 2+s.sides; j++ {
			b[j].reach -= m.between(0.01, 0.06)
		}
		for _, aside := range []float32{-0.45, 0.45} {
			at := direction(broken+aside, 0).Mul(s.narrow * m.between(0.45, 0.62)).Add(up.Mul(share * s.height))
			b = append(b, planeThrough(at, direction(broken+aside, m.between(0.15, 0.4))))
		}
	}
	m.block(b, look)
}
