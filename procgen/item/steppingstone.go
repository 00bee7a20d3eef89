package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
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
	stepHeightM = 0.035
)

// steppingStone is a few copies of one outline, from a mossy seam at the ground up to the worn top.
func (m *maker) steppingStone() {
	color := m.stoneColor().Mix(m.GraniteColor, 0.2)
	sprite := [...]model.Sprite{model.RoundFlag, model.SquareFlag, model.PointedFlag}[m.rng.IntN(3)]
	narrow, turn := m.between(0.86, 1), m.between(0, scalar.Tau)
	layer := func(y, radius float32, color assets.Color) {
		// Close up, the sprite's empty corners are cut off.
		corners := make([]model.Vertex, m.byLevel(8, 4, 4))
		half := scalar.Tau / 2 / float32(len(corners))
		for i := range corners {
			way := direction(float32(2*i+1)*half, 0)
			at := mgl32.Vec2{way[0], way[2]}.Mul(0.499 / direction(half, 0)[0])
			out := mgl32.Rotate2D(turn).Mul2x1(at).Mul(radius / 0.425)
			corners[i] = m.vertex(mgl32.Vec3{out[0], y, out[1] * narrow}, up, color.Scale(1+0.12*at[0]))
			corners[i].Sheet = sprite.At(0.5+at[0], 0.5+at[1])
		}
		m.mesh.Face(corners...)
	}
	side := color.Mix(m.MossColor, 0.3).Scale(0.6)
	if !m.coarse() {
		footing := turning{sprite: model.Rock, axis: up, sides: m.byLevel(8, 4, 0), color: side}
		m.turn(footing, ring{m.bottom(), 1.1 * stepRadiusM}, ring{0, 0.905 * stepRadiusM})
	}
	if m.fine() {
		layer(0.1*stepHeightM, 1.07*stepRadiusM, side.Mix(m.MossColor.Scale(0.6), 0.6))
		layer(0.55*stepHeightM, 1.035*stepRadiusM, side.Mix(color, 0.45))
	}
	layer(stepHeightM, stepRadiusM, color)
}
