package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

const wicketHalfM = 0.75

// wicket is a small roofed gate in the fence, with flagstones that lead out through it toward +z. One door stands ajar.
func (m *mason) wicket() {
	const postM, doorM, eavesM = 0.07, 1.15, 1.8
	for i := range m.byLevel(5, 5, 0) {
		m.Flagstone(model.Flagstone{
			Seed: uint32(i), At: mgl32.Vec3{0.1 * float32(i%2*2-1), 0.06, 0.62*float32(i) - 0.38},
			Radii: mgl32.Vec2{0.46 - 0.05*float32(i), 0.25}, Color: m.StoneColor.Scale(0.85), MossColor: m.MossColor,
		})
	}
	if m.coarse() {
		m.tent(wicketHalfM, postM, doorM)
	}
	for _, end := range sides[:m.byLevel(2, 2, 0)] {
		hinge := mgl32.Vec2{end * (wicketHalfM - postM), 0}
		sin, cos := scalar.Sincos(0.55 * (1 + end))
		latch := hinge.Add(mgl32.Vec2{-end * cos, sin}.Mul(wicketHalfM - postM))
		for _, door := range [...]side{{hinge, latch, 0.12, doorM}, {latch, hinge, 0.12, doorM}} {
			m.cover(door, model.Palings, 1, m.DeckColor, m.FenceColor)
			for _, railM := range []float32{0.3, 0.9}[:m.byLevel(2, 0)] {
				m.board(door.part(0, 1, railM, railM+0.06), model.Lacquer, m.TimberColor)
			}
		}
		m.block(box{hinge, mgl32.Vec2{postM, postM}, -footingM, eavesM}, model.Lacquer, m.TimberColor.Scale(1.2))
	}
	m.roof(roof{middle: up.Mul(eavesM), halfX: wicketHalfM + 0.3, halfZ: 0.42, riseM: 0.26, liftM: 0.05, ridgesM: 0.06})
}
