package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Stone is a boulder whose faces have worn round. It is widest at its foot, so it looks half buried.
type Stone struct {
	Seed    uint32
	At      mgl32.Vec3 // the middle of its foot
	Radii   mgl32.Vec3 // along x and z at its foot, and its height
	BottomM float32    // the y that its footing reaches down to
	Lean    mgl32.Vec2 // how far its top lies from over its foot, along x and z
	Flat    bool       // its top is level, to stand something on
	// Sides and Rings divide it at the finest level.
	Sides, Rings     int
	Color, MossColor assets.Color
	Moss             float32 // from 0 for none to 1
}

// Stone adds a stone. Its model must be Solid.
func (m *Mesh) Stone(s Stone) {
	sides := [Levels]int{s.Sides, max(6, s.Sides/2+s.Rings/4-1), max(4, s.Sides*2/5)}[m.level]
	rings := [Levels]int{s.Rings, (s.Rings + 1) / 2, 2}[m.level]
	form := newStoneForm(s)
	// share is how far a ring is from the foot to the top.
	share := func(ring int) float32 { return float32(ring) / (float32(rings) - 0.15) }
	surface := func(paint func(around, share float32) Vertex) (foot int) {
		last := 0
		for ring := range rings {
			first := m.ring(sides, func(side int) Vertex { return paint(float32(side)*scalar.Tau/float32(sides), share(ring)) })
			if ring == 0 {
				foot = first
			} else {
				m.belt(last, first, sides)
			}
			last = first
		}
		top := paint(0, 1)
		m.fan(last, sides, top, top.At[1])
		return foot
	}
	triangles := len(m.heights)
	foot := surface(form.bare)
	if m.level < Levels-1 {
		m.footing(s, foot, sides)
	}
	if m.level < Levels-1 && s.Moss > 0 {
		bare := len(m.heights)
		surface(form.mossy)
		for i := bare; i < len(m.heights); i++ {
			m.heights[i] += 0.08 * s.Radii[1] // it stands proud, and so overlaps the bare faces beside it
		}
	}
	for i := triangles; s.Flat && i < len(m.heights); i++ {
		m.heights[i] = min(m.heights[i], 0) // before what stands on it
	}
}

// footing extends the ring at a stone's foot downward, widening it a little.
func (m *Mesh) footing(s Stone, foot, sides int) {
	footing := m.ring(sides, func(side int) Vertex {
		v := m.Vertices[foot+side]
		v.At = s.At.Add(v.At.Sub(s.At).Mul(1.25))
		v.At[1] = s.BottomM
		v.Sheet = v.Sheet.Add(Weathered.At(0.5, 0.5).Sub(v.Sheet).Mul(0.8))
		return v
	})
	m.belt(footing, foot, sides)
}
