package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// boulder describes a block: a ring of steep sides, a ring of sloping shoulders and a top.
type boulder struct {
	radius, narrow   float32
	height           float32
	tilt             mgl32.Vec3 // the top's normal
	sides, shoulders int
	slope            float32 // the most that a side leans in, in radians
	wear             float32 // the share of its radius that the shoulders take from the top
}

func (m *maker) cut(s boulder) block {
	// It starts just under the ground, where its footing takes over.
	b := block{{up.Mul(-1), 0.03}, planeThrough(up.Mul(s.height), s.tilt)}
	side := func(around, above, out, high float32) {
		at := direction(around, 0).Mul(out * s.radius)
		normal := direction(around, above)
		at[2], normal[2] = at[2]*s.narrow, normal[2]/s.narrow
		at[1] = high - (s.tilt[0]*at[0]+s.tilt[2]*at[2])*high/s.height
		b = append(b, planeThrough(at, normal))
	}
	turn := m.between(0, scalar.Tau)
	for i := range s.sides {
		side(turn+(float32(i)+m.between(-0.3, 0.3))*scalar.Tau/float32(s.sides), s.slope*m.between(0.25, 1), m.between(0.8, 0.95), 0)
	}
	for i := range s.shoulders {
		around := turn + (float32(i)+m.between(0, 0.7))*scalar.Tau/float32(s.shoulders)
		above := m.between(0.5, 0.95)
		out := 0.88 - s.wear*m.between(0.6, 1.2)
		if m.fine() || !m.coarse() && i%2 == 0 {
			side(around, above, out, s.height)
		}
	}
	return b
}

func (m *maker) stone() stone {
	return stone{
		color:  m.CoolColor.Mix(m.WarmColor, m.between(0, 1)).Scale(m.between(0.92, 1.1)),
		moss:   max(0, m.between(-0.1, 1)),
		shadeM: 0.45,
	}
}

// slab is a flat stone with worn edges.
func (m *maker) slab(radius, height float32, look stone) {
	b := m.cut(boulder{radius: radius * 1.06, narrow: m.between(0.76, 0.95), height: height, tilt: up, sides: 5 + m.rng.IntN(2), slope: 0.7})
	// Knocking off the corners keeps it from looking like a tile.
	for _, at := range b.face(0) {
		if around := scalar.Atan2(at[2], at[0]); m.fine() || !m.coarse() && at.Len() > radius*1.2 {
			b = append(b, planeThrough(direction(around, 0).Mul(min(radius*0.97, at.Len()*0.87)), direction(around, 0.5)))
		}
	}
	m.footing(b.face(0), look.color)
	m.block(b, look)
}
