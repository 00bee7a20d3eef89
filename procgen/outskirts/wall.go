package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

const (
	wallHalfThickM = 0.17
	wallBaseM      = 0.45
	wallTopM       = 1.55
)

// wall is a section that lies along x. There are many, so its faces are not sliced into the bands.
func (m *mason) wall(halfM float32) {
	if m.coarse() {
		m.tent(halfM, 2*wallHalfThickM, wallTopM+0.2)
		return
	}
	repeats := m.byLevel(2, 1)
	for _, facing := range sides {
		normal := mgl32.Vec3{0, 0, facing}
		for repeat := range repeats {
			m.Grid(model.Masonry, 1, 1, func(u, v float32) model.Vertex {
				x := halfM * (2*(float32(repeat)+u)/float32(repeats) - 1)
				at := mgl32.Vec3{x, scalar.Mix(-footingM, wallBaseM, v), facing * (wallHalfThickM + 0.2*(1-v))}
				return model.Vertex{At: at, Normal: normal.Add(up.Mul(0.2)).Normalize(), Color: m.mossyStone().Mix(m.StoneColor, v)}
			})
		}
		m.plaster(halfM, facing)
		if m.fine() {
			m.post(halfM-0.07, facing*wallHalfThickM, wallBaseM, wallTopM)
			m.wallEnd(halfM, facing)
		}
	}
	m.coping(halfM, wallTopM, repeats)
}

// plaster is one face of a section: stained at the foot, and shaded under the coping. Each row is ordered as if it were
// higher, or the leaves of a shrub behind the wall would show through.
func (m *mason) plaster(halfM, facing float32) {
	rows := m.byLevel(2, 1)
	for row := range rows {
		var corners [4]model.Vertex
		for i, at := range square {
			v := (float32(row) + at[1]) / float32(rows)
			corners[i] = model.Vertex{
				At:     mgl32.Vec3{halfM * (2*at[0] - 1), scalar.Mix(wallBaseM, wallTopM, v), facing * wallHalfThickM},
				Normal: mgl32.Vec3{0, 0, facing}, Sheet: model.Plaster.At(at[0], v),
				Color: m.PlasterColor.Mix(m.StainColor, scalar.Abs(2*v-1)*float32(rows)*0.45),
			}
		}
		m.Panel(corners[2].At[1], corners[:]...)
	}
}

// post is a strip of timber on the face of a wall or a fence that lies at z.
func (m *mason) post(x, z, lowM, highM float32) {
	var corners [4]model.Vertex
	for i, at := range square {
		corners[i] = model.Vertex{
			At:     mgl32.Vec3{x + 0.15*(at[0]-0.5), scalar.Mix(lowM, highM, at[1]), z},
			Normal: mgl32.Vec3{0, 0, z}.Normalize(), Sheet: model.Bark.At(at[0], at[1]), Color: m.TimberColor.Scale(1.25),
		}
	}
	m.Panel(highM, corners[:]...)
}

// wallEnd shows where the next section stands lower, or where there is none. It is drawn early, so that one covers it.
func (m *mason) wallEnd(halfM, facing float32) {
	corner := func(z, y float32, color assets.Color) model.Vertex {
		return model.Vertex{
			At: mgl32.Vec3{facing * halfM, y, z}, Normal: mgl32.Vec3{facing, 0, 0}, Sheet: model.Dressed.At(0.5+z, 0.3+0.4*y), Color: color,
		}
	}
	const z, footZ = wallHalfThickM, wallHalfThickM + 0.2
	m.Panel(-footingM,
		corner(-footZ, -footingM, m.mossyStone()), corner(footZ, -footingM, m.mossyStone()),
		corner(z, wallBaseM, m.StoneColor), corner(-z, wallBaseM, m.StoneColor))
	m.Panel(wallBaseM,
		corner(-z, wallBaseM, m.StainColor), corner(z, wallBaseM, m.StainColor), corner(z, wallTopM+0.08, m.StainColor),
		corner(0, wallTopM+0.17, m.StainColor), corner(-z, wallTopM+0.08, m.StainColor))
}

// coping is the little tiled roof of a wall.
func (m *mason) coping(halfM, topM float32, repeats int) {
	const eavesM = 0.38
	for _, facing := range sides {
		for repeat := range repeats {
			var corners [4]model.Vertex
			for i, at := range square {
				x := halfM * (2*(float32(repeat)+at[0])/float32(repeats) - 1)
				corners[i] = model.Vertex{
					At: mgl32.Vec3{x, topM - 0.02 + 0.2*at[1], facing * eavesM * (1 - at[1])}, Normal: mgl32.Vec3{0, 0.88, 0.47 * facing},
					Sheet: model.Tiles.At(at[0], 0.4*at[1]), Color: m.TileColor.Mix(m.MossColor, 0.18*(1-at[1])),
				}
			}
			m.Panel(topM+0.1, corners[:]...)
		}
	}
	if m.fine() {
		m.pole(straight(mgl32.Vec3{-halfM, topM + 0.2, 0}, mgl32.Vec3{halfM, topM + 0.2, 0}), 0.075, 2, m.TileColor.Scale(0.92))
	}
}

// tent stands in for a wall or a fence at the last level, and casts its shadow.
func (m *mason) tent(halfM, halfThickM, heightM float32) {
	m.Grid(model.Plaster, 1, 2, func(u, v float32) model.Vertex {
		at := mgl32.Vec3{halfM * (2*u - 1), heightM * (1 - scalar.Abs(2*v-1)), halfThickM * (2*v - 1)}
		return model.Vertex{At: at, Normal: up, Color: m.StainColor}
	})
}
