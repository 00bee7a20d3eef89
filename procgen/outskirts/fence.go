package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// fence is a low section of split bamboo that lies along x.
func (m *mason) fence(halfM float32) {
	const heightM, railM = 0.95, 0.62
	if m.coarse() {
		m.tent(halfM, 0.04, heightM)
		return
	}
	for _, facing := range sides {
		normal := mgl32.Vec3{0, 0.2, 0.97 * facing}
		for half := range 2 {
			m.Grid(model.Palings, 1, m.byLevel(2, 1), func(u, v float32) model.Vertex {
				at := mgl32.Vec3{halfM * (float32(half) + u - 1), scalar.Mix(-footingM, heightM, v), 0}
				return model.Vertex{At: at, Normal: normal, Color: m.mossyStone().Mix(m.FenceColor, v)}
			})
		}
		if m.fine() {
			m.Grid(model.Cane, 1, 1, func(u, v float32) model.Vertex {
				return model.Vertex{At: mgl32.Vec3{halfM * (2*v - 1), railM + 0.14*(u-0.5), 0}, Normal: normal, Color: m.FenceColor.Scale(1.1)}
			})
			m.post(0, 0.05*facing, -0.1, heightM)
		}
	}
	m.pole(straight(mgl32.Vec3{-halfM, heightM, 0}, mgl32.Vec3{halfM, heightM, 0}), 0.05, m.byLevel(3, 2), m.FenceColor)
	if m.fine() {
		top := up.Mul(heightM + 0.2)
		m.pole(straight(up.Mul(heightM-0.05), top), 0.07, 2, m.TimberColor)
		m.Patch(model.Vertex{At: top, Normal: up, Color: m.DeckColor}, mgl32.Vec3{0.065, 0, 0}, mgl32.Vec3{0, 0, 0.065})
	}
}
