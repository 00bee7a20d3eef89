package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// SteppingStone is one flat stone of a path.
var SteppingStone = Register(Definition{
	Number:    1,
	Name:      "stepping stone",
	Build:     builder((*maker).steppingStone),
	Footprint: fixedFootprint(Disc{RadiusM: stepRadiusM}),
})

const (
	stepRadiusM = 0.3
	stepHeightM = 0.028
)

// steppingStone is a flagstone on a footing, which shows only in water. Its length spans the footprint, and its width may not.
func (m *maker) steppingStone() {
	color := m.CoolColor.Mix(m.WarmColor, m.between(0, 1)).Mix(m.GraniteColor, 0.4).Scale(m.between(0.9, 1.06))
	length := stepRadiusM * m.between(0.9, 1.1)
	width := length * m.between(0.62, 0.95)
	if !m.coarse() {
		sides := m.byLevel(8, 4, 0)
		m.tube(model.Rock, sides, 1, func(side float32, ring int) model.Vertex {
			way := direction(side*scalar.Tau/float32(sides), 0)
			at := mgl32.Vec3{way[0] * max(0.9*length, 0.905*stepRadiusM), 0, way[2] * 0.9 * width}
			if ring == 0 {
				at = at.Mul(1.2).Add(up.Mul(m.bottom()))
			}
			return m.vertex(at, way, color.Mix(m.MossColor, 0.5).Scale(0.85))
		})
	}
	m.mesh.Flagstone(model.Flagstone{
		Seed: m.Seed, At: up.Mul(stepHeightM), Radii: mgl32.Vec2{length, width}.Mul(m.Size),
		Color: color, MossColor: m.MossColor,
	})
}
