package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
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

// rock is a standing stone, a low slab, a long ridge, a leaning stone or a boulder. The larger it is, the finer it is divided.
func (m *maker) rock() {
	height, width, lean := m.between(0.55, 0.85), rockNarrowness(m.Size), m.between(0, 0.15)
	form := m.between(0, 1)
	switch {
	case Upright(m.Seed):
		height, lean = m.between(1.3, 1.6), m.between(0.05, 0.4)
		width *= 0.85
	case form < 0.35:
		height = m.between(0.26, 0.4)
	case form < 0.6:
		height, lean = m.between(0.42, 0.62), 0.3
		width *= 0.7
	case form < 0.82:
		height, lean = m.between(0.7, 1), m.between(0.4, 0.55)
		width *= 0.85
	}
	s := m.stone(mgl32.Vec3{0.98, height, 0.98 * width})
	s.Lean = mgl32.Vec2{1, m.between(-0.4, 0.4)}.Mul(lean * m.Size)
	s.Sides, s.Rings = 16, 6
	if m.Size >= 0.35 {
		s.Sides, s.Rings = 24, 9
	}
	m.mesh.Stone(s)
}

// stone is a stone of the item's own colour, with radii for an item of size 1.
func (m *maker) stone(radii mgl32.Vec3) model.Stone {
	return model.Stone{
		Seed: m.Seed, Radii: radii.Mul(m.Size), BottomM: -footingM,
		Color: m.stoneColor(), MossColor: m.MossColor, Moss: m.between(0.02, 1) * m.between(0.3, 1),
	}
}

func (m *maker) stoneColor() assets.Color {
	return m.CoolColor.Mix(m.WarmColor, m.between(0, 1)).Scale(m.between(0.68, 1.12))
}

// plinth is a low, flat stone for an ornament to stand on.
func (m *maker) plinth(radius float32) {
	s := m.stone(mgl32.Vec3{radius, plinthHeightM, radius})
	s.Flat = true
	s.Sides, s.Rings = 20, 3
	s.Moss *= 0.2
	m.mesh.Stone(s)
}
