package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

const (
	stepRadiusM = 0.3
	stepHeightM = 0.07
)

// rockNarrowness is a rock's width over its length, which lies along x. Small ones are round.
func rockNarrowness(sizeM float32) float32 {
	if sizeM < 0.35 {
		return 1
	}
	return 0.78
}

// Upright reports whether a rock with this seed is a standing stone, taller than it is wide.
func Upright(seed uint32) bool { return seed%4 == 0 }

// stratum describes a block: a ring of steep sides, a ring of sloping shoulders and a top.
type stratum struct {
	floor            plane
	middle           mgl32.Vec3 // of its foot
	radius, narrow   float32
	height           float32
	tilt             mgl32.Vec3 // the top's normal
	sides, shoulders int
	slope            float32 // the most that a side leans in, in radians
	wear             float32 // the share of its radius that the shoulders take from the top
}

func (m *maker) cut(s stratum) block {
	b := block{s.floor, planeThrough(s.middle.Add(up.Mul(s.height)), s.tilt)}
	side := func(around, above, out, high float32) {
		at, normal := direction(around, 0).Mul(out*s.radius), direction(around, above)
		at[2], normal[2] = at[2]*s.narrow, normal[2]/s.narrow
		at[1] = high - (s.tilt[0]*at[0]+s.tilt[2]*at[2])*high/s.height
		b = append(b, planeThrough(s.middle.Add(at), normal))
	}
	turn := m.between(0, scalar.Tau)
	for i := range s.sides {
		side(turn+(float32(i)+m.between(-0.22, 0.22))*scalar.Tau/float32(s.sides), s.slope*m.between(0.25, 1), m.between(0.8, 0.92), 0)
	}
	for i := range s.shoulders {
		around, above, out := turn+(float32(i)+m.between(0, 0.7))*scalar.Tau/float32(s.shoulders), m.between(0.5, 0.95), 0.88-s.wear*m.between(0.6, 1.2)
		if m.fine() || !m.coarse() && i%2 == 0 {
			side(around, above, out, s.height)
		}
	}
	return b
}

func (m *maker) stone() stone {
	return stone{color: m.CoolColor.Mix(m.WarmColor, m.between(0, 1)).Scale(m.between(0.88, 1.08)), moss: max(0, m.between(-0.2, 0.9)), shadeM: 0.5}
}

// rock is one to three strata that dip the same way, each set back to leave a ledge.
func (m *maker) rock() {
	look, dip := m.stone(), m.between(0, scalar.Tau)
	s := stratum{
		floor: plane{up.Mul(-1), 0.04}, radius: 1, narrow: rockNarrowness(m.Size), height: m.between(0.62, 0.9),
		tilt: direction(dip, m.between(1.27, 1.42)), sides: 7, shoulders: 6, slope: 0.36, wear: 0.5,
	}
	strata := 1
	if s.narrow < 1 {
		strata, s.height, s.wear, s.slope = 2, m.between(0.5, 0.7), 0.3, 0.26
		if Upright(m.Seed) {
			strata, s.height, s.wear, s.slope = 3, m.between(0.7, 0.85), 0.2, 0.16
		}
	}
	for i := range strata {
		b := m.cut(s)
		if i == 0 {
			m.footing(b.face(0), look.color)
		}
		m.block(b, look)

		s.floor = plane{b[1].normal.Mul(-1), -b[1].reach}
		back := direction(dip+scalar.Tau/2+m.between(-1, 1), 0).Mul(s.radius * 0.17)
		s.middle = s.middle.Add(up.Mul(s.height)).Add(back)
		s.middle[1] -= b[1].above(s.middle) / b[1].normal[1]
		s.radius, s.height = s.radius*m.between(0.66, 0.74), s.height*m.between(0.65, 0.85)
		s.sides, s.shoulders, look.shadeM = 6, 4, 0.25
		if i == strata-2 {
			s.wear, s.slope = 0.55, 0.36
		}
	}
}

func (m *maker) steppingStone() {
	look := m.stone()
	look.color, look.moss, look.shadeM = look.color.Mix(m.GraniteColor, 0.65), 0, stepHeightM
	m.slab(stepRadiusM, stepHeightM, look)
}

// slab is a flat stone with worn edges.
func (m *maker) slab(radius, height float32, look stone) {
	b := m.cut(stratum{
		floor: plane{up.Mul(-1), 0.02}, radius: radius, narrow: m.between(0.85, 1), height: height, tilt: up,
		sides: 7, shoulders: 3, slope: 0.6, wear: 0.17,
	})
	m.footing(b.face(0), look.color)
	m.block(b, look)
}
