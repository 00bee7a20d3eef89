package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
)

// cascadeHalfM is half the gap that the cascade fills in the wall. The wall ends against its outer stones.
const cascadeHalfM = 3.05

// cascadeStones are the x and z of each stone, its radius and its height. The first three are the steps of the fall.
var cascadeStones = [...]mgl32.Vec4{
	{0, -2.6, 1.25, 1.9}, {0, -1.45, 0.9, 1.25}, {0.05, -0.6, 0.72, 0.6},
	{-1.65, -2, 1.2, 2.2}, {1.7, -2.05, 1.2, 1.95}, {-1.15, -0.55, 0.72, 1.1}, {1.2, -0.6, 0.7, 0.9},
	{-2.3, -0.15, 0.75, 1.15}, {2.3, -0.12, 0.75, 1.3}, {-1, 0.38, 0.38, 0.4}, {1.3, 0.4, 0.35, 0.35},
	{-0.75, -3.45, 1.05, 3}, {0.8, -3.5, 1, 2.75}, // the water comes out of the cleft between these two
}

// cascadeChutes are the drops of the water, each from one step to the next.
var cascadeChutes = [...]model.Chute{
	model.NewChute(mgl32.Vec3{0.05, 1.93, -3}, mgl32.Vec3{-0.12, 1.27, -1.35}, 0.5),
	model.NewChute(mgl32.Vec3{-0.1, 1.27, -1.5}, mgl32.Vec3{0.15, 0.62, -0.45}, 0.85),
	model.NewChute(mgl32.Vec3{0.12, 0.62, -0.6}, mgl32.Vec3{0, 0, 0.28}, 1.15),
}

// Chutes are the drops of a garden's cascade, in their places.
func Chutes(m *terrain.Map) []model.Chute {
	source := newLayout(m).source
	placed := make([]model.Chute, len(cascadeChutes))
	for i, chute := range cascadeChutes {
		placed[i] = chute.Placed(1, 0, mgl32.Vec3{source[0], 0, source[1]})
	}
	return placed
}

// cascade is the stream's source: water that falls toward +z between mossy rocks. Its origin is on the water.
func (m *mason) cascade() {
	stones := make([]model.Stone, len(cascadeStones))
	for i, s := range cascadeStones {
		stone := model.Stone{
			Seed: uint32(31 + i), At: mgl32.Vec3{s[0], 0, s[1]}, Radii: mgl32.Vec3{s[2], s[3], s[2]}, BottomM: -2 * footingM,
			Sides: 14, Rings: 7, Color: m.StoneColor.Scale(0.7 + 0.22*scalar.Hash(i, 0, 1)), MossColor: m.MossColor, Moss: 1,
		}
		switch {
		case i < len(cascadeChutes): // wet, and washed bare
			stone.Color, stone.Moss = stone.Color.Scale(0.85), 0
			stone.Flat, stone.Ledge, stone.Bare = true, true, true
		case s[2] < 0.5:
			stone.Rings = 5
		}
		stones[i] = stone
	}
	m.Stones(stones...)
	if m.coarse() {
		return
	}
	for _, chute := range cascadeChutes {
		m.Chute(chute, m.WaterColor, m.FoamColor)
	}
	for i, at := range [...]mgl32.Vec3{{-1.7, 2.5, -3.3}, {1.7, 2.3, -3.3}, {0, 2.9, -4.2}, {-2.7, 1.45, -1.3}, {2.8, 1.35, -1.4}} {
		light := m.OakColor.Mix(m.FreshColor, scalar.Hash(i, 1, 1))
		m.heap(at, 0.85, m.DepthColor, m.DepthColor.Mix(light, 0.7))
		m.heap(at.Add(up.Mul(0.15)), 0.6, m.DepthColor.Mix(light, 0.4), light)
	}
}

// heap adds a clump of leaves. Its normals point up, so that it shows from every side although its model is solid.
func (m *mason) heap(at mgl32.Vec3, radiusM float32, rim, top assets.Color) {
	along := level(7 * at.Len()).Mul(radiusM)
	m.Clump(model.Clump{
		Sprite: model.LeafMass, At: at, Along: along, Across: along.Cross(up), DroopM: 0.4 * radiusM, SinkM: -0.3,
		Paint: func(v *model.Vertex, out float32) { v.Normal, v.Color, v.SwayM = up, top.Mix(rim, out), 0.03*out },
	})
}
