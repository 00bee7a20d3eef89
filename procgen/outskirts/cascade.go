package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// cascadeHalfM is half the gap that the cascade fills in the wall.
const cascadeHalfM = 2.3

// cascadeStones are the x and z of each stone, its radius and its height. The first three are the steps of the fall.
var cascadeStones = [...]mgl32.Vec4{
	{0, -3, 1.9, 1.95}, {0, -1.45, 0.95, 1.22}, {0.05, -0.6, 0.72, 0.55},
	{-1.75, -1.9, 1.3, 2.15}, {1.8, -2, 1.3, 1.8}, {-1.2, -0.45, 0.78, 1.05}, {1.25, -0.5, 0.76, 0.85},
	{-2.3, -0.2, 0.8, 0.9}, {2.25, -0.15, 0.8, 1.1}, {-1, 0.42, 0.38, 0.4}, {1.3, 0.45, 0.35, 0.35},
}

// falls are the drops of the water, each from one step to the next.
var falls = [...]model.Curve{
	{{0, 2.08, -2.6}, {0, 2.15, -1.8}, {0, 2.1, -1.5}, {0, 1.34, -1.3}},
	{{0, 1.36, -1.4}, {0, 1.42, -0.8}, {0.05, 1.3, -0.6}, {0.05, 0.64, -0.48}},
	{{0.05, 0.66, -0.55}, {0.05, 0.7, -0.05}, {0, 0.6, 0.15}, {0, 0.02, 0.25}},
}

// cascade is the stream's source: water that falls toward +z between mossy rocks. Its origin is on the water.
func (m *mason) cascade() {
	for i, s := range cascadeStones {
		stone := model.Stone{
			Seed: uint32(31 + i), At: mgl32.Vec3{s[0], 0, s[1]}, Radii: mgl32.Vec3{s[2], s[3], s[2]}, BottomM: -2 * footingM,
			Sides: 13, Rings: 7, Color: m.StoneColor.Scale(0.7 + 0.22*scalar.Hash(i, 0, 1)), MossColor: m.MossColor, Moss: 1,
		}
		switch {
		case i < len(falls): // wet, and washed bare
			stone.Color, stone.Moss = stone.Color.Scale(0.6), 0
		case s[2] < 0.5:
			stone.Sides, stone.Rings = 11, 4
		}
		m.Stone(stone)
	}
	if m.coarse() {
		return
	}
	for i, fall := range falls {
		widthM := 0.6 + 0.2*float32(i)
		m.strand(fall, 0, 1.25*widthM, m.WaterColor)
		for strand := range m.byLevel(3, 1) {
			asideM := [...]float32{0, -0.3, 0.33}[strand] * widthM
			m.strand(fall, asideM, widthM*(0.75-0.17*float32(strand)), m.FoamColor)
		}
		m.boil(fall[3], 0.6*widthM, m.byLevel(7, 2))
	}
	// Foam drifts off down the stream.
	for i := range m.byLevel(7, 2) {
		far := float32(i) / 6
		at := mgl32.Vec3{1.3 * (scalar.Hash(i, 4, 1) - 0.5), 0.03, 0.3 + 0.35*far}
		m.froth(at, 0.45-0.27*far, m.FoamColor.Mix(m.WaterColor, 0.2+0.5*far).Scale(0.88), 0)
	}
	// Shrubs hang over the head of the fall, and hide where it starts.
	for i, at := range [...]mgl32.Vec3{{-0.6, 2.3, -3}, {0.65, 2.25, -2.9}, {0, 2.55, -2.75}, {-2.7, 1.45, -1.3}, {2.8, 1.35, -1.4}} {
		light := m.OakColor.Mix(m.FreshColor, scalar.Hash(i, 1, 1))
		m.heap(at, 0.85, m.DepthColor, m.DepthColor.Mix(light, 0.7))
		m.heap(at.Add(up.Mul(0.15)), 0.6, m.DepthColor.Mix(light, 0.4), light)
	}
}

// strand is a ribbon of water along a fall, some way to its side. It spreads and whitens as it drops.
func (m *mason) strand(fall model.Curve, asideM, widthM float32, color assets.Color) {
	rows := m.byLevel(5, 2)
	for row := range rows {
		var corners [4]model.Vertex
		for i, at := range square {
			v := (float32(row) + at[1]) / float32(rows)
			corners[i] = model.Vertex{
				At: fall.At(v).Add(mgl32.Vec3{(asideM + (at[0]-0.5)*widthM) * (0.85 + 0.25*v), 0, 0}), Normal: up,
				Sheet: model.Torrent.At(at[0], v), Color: m.WaterColor.Mix(color, min(1, 0.3+1.4*v)).Scale(0.86), SwayM: 0.03 * v,
			}
		}
		m.Panel(fall[0][1]+0.3, corners[:]...) // after the stone that it runs over
	}
}

// boil is the foam where a fall lands.
func (m *mason) boil(at mgl32.Vec3, halfM float32, puffs int) {
	for i := range puffs {
		aside := 2*(float32(i)+0.5)/float32(puffs) - 1
		off := mgl32.Vec3{aside * halfM, 0.06 + 0.14*scalar.Hash(i, 2, 1), 0.22 * scalar.Hash(i, 3, 1)}
		m.froth(at.Add(off), halfM*(0.75-0.3*scalar.Abs(aside)), m.FoamColor.Scale(0.92), 1.1)
	}
}

// froth adds a patch of foam, which is drawn as if it were higher by aheadM.
func (m *mason) froth(at mgl32.Vec3, radiusM float32, color assets.Color, aheadM float32) {
	along := level(40 * at.Len()).Mul(radiusM)
	m.Clump(model.Clump{
		Sprite: model.Foam, At: at, Along: along, Across: along.Cross(up), SinkM: -aheadM,
		Paint: func(v *model.Vertex, rim float32) {
			v.Normal, v.Color, v.SwayM = up, color.Mix(m.WaterColor, 0.4*rim), 0.05*rim
		},
	})
}

// heap adds a clump of leaves. Its normals point up, so that it shows from every side although its model is solid.
func (m *mason) heap(at mgl32.Vec3, radiusM float32, rim, top assets.Color) {
	along := level(7 * at.Len()).Mul(radiusM)
	m.Clump(model.Clump{
		Sprite: model.LeafMass, At: at, Along: along, Across: along.Cross(up), DroopM: 0.4 * radiusM, SinkM: -0.3,
		Paint: func(v *model.Vertex, out float32) { v.Normal, v.Color, v.SwayM = up, top.Mix(rim, out), 0.03*out },
	})
}
