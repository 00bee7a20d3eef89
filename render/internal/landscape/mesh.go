package landscape

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// mesh is the projected ground. Each pass takes only the cells that matter to it.
type mesh struct {
	// These have the same vertices, with the values for tile.kage and for the shaders that need a place on the map.
	pictured, placed paint.Batch
	heights          []float32

	land, bed        layer
	wet, edge, deep  part // the bed, and that split by whether the waterline is near
	shore            part // the land by the water
	upright, flipped paint.Batch
}

// part is some cells of the mesh.
type part struct {
	indices []uint32
	paint.Excerpt
}

// layer is cells to draw from the atlas. Those that blend two pictures need a costlier shader.
type layer struct{ plain, blended part }

func (l *layer) add(start uint32, blends bool) {
	if blends {
		addCell(&l.blended.indices, start)
	} else {
		addCell(&l.plain.indices, start)
	}
}

func (m *mesh) lay(t *tiles, light *paint.Light) {
	pictured := [...]*part{&m.land.plain, &m.land.blended, &m.bed.plain, &m.bed.blended}
	placed := [...]*part{&m.wet, &m.edge, &m.deep, &m.shore}
	for i := range pictured {
		pictured[i].indices, placed[i].indices = pictured[i].indices[:0], placed[i].indices[:0]
	}
	m.pictured.Reset()
	m.placed.Reset()
	m.heights = m.heights[:0]
	for _, leaf := range t.leaves {
		if leaf.pictured() != nil && t.lens.SeesBox(leaf.area(), leaf.lowM, leaf.highM, 0) {
			first := uint32(len(m.heights))
			m.addPoints(t, leaf, light)
			m.addCells(&t.lens, leaf, first)
		}
	}
	for i := range pictured {
		pictured[i].Of(&m.pictured, pictured[i].indices)
		placed[i].Of(&m.placed, placed[i].indices)
	}
	m.mirrorShore(&t.lens)
}

func (m *mesh) addPoints(t *tiles, leaf *tile, light *paint.Light) {
	front := leaf.pictured()
	back := front.parent.pictured()
	// A tint keeps the picture matched to the light until it is baked again.
	tint := paint.Over(light.Ambient, front.light.Ambient)
	for i, point := range leaf.points {
		x, z := leaf.place(i)
		coarseness := t.coarseness(leaf, x, z)
		y := scalar.Mix(point.heightM, leaf.coarseHeightM(i), coarseness)
		v := vertex(&t.lens, mgl32.Vec2{x, z}, y, terrain.Depth(max(point.bankM, 0)))
		m.placed.Vertices = append(m.placed.Vertices, v)
		m.heights = append(m.heights, y)

		v = ebiten.Vertex{DstX: v.DstX, DstY: v.DstY, ColorR: tint[0], ColorG: tint[1], ColorB: tint[2]}
		v.SrcX, v.SrcY = front.texel(x, z)
		v.Custom0, v.Custom1 = v.SrcX, v.SrcY
		if back != nil && back.lastAim == front.lastAim {
			v.Custom0, v.Custom1 = back.texel(x, z)
			v.Custom2 = 1 - front.shown
			if front == leaf {
				v.Custom2 = max(v.Custom2, coarseness)
			}
		}
		m.pictured.Vertices = append(m.pictured.Vertices, v)
	}
}

func (m *mesh) addCells(lens *view.Lens, leaf *tile, first uint32) {
	const (
		refractedM = 0.3  // refraction looks a little way under the bank
		reliefM    = 0.44 // further from the waterline, the relief is flat
		mirroredM  = 0.6  // the land beyond hides its own reflection
	)
	for _, cell := range cellStarts {
		start := first + cell
		shows, blends := m.testCell(lens, start)
		if !shows {
			continue
		}
		driestM, wettestM := leaf.banks(int(cell))
		if driestM < reliefM {
			m.land.add(start, blends)
		}
		if wettestM > -refractedM {
			m.bed.add(start, blends)
			addCell(&m.wet.indices, start)
		}
		if driestM > reliefM/2 {
			addCell(&m.deep.indices, start)
		} else if wettestM > -reliefM {
			addCell(&m.edge.indices, start)
		}
		if driestM < 0 && wettestM > -mirroredM {
			addCell(&m.shore.indices, start)
		}
	}
}

func (m *mesh) testCell(lens *view.Lens, start uint32) (shows, blends bool) {
	const unseen = 0.03
	var left, right, top, bottom bool // some corner lies inside that side
	for _, step := range [...]uint32{0, 1, tileCells + 1, tileCells + 2} {
		v := &m.pictured.Vertices[start+step]
		left, right = left || v.DstX > 0, right || v.DstX < lens.Width
		top, bottom = top || v.DstY > 0, bottom || v.DstY < lens.Height
		blends = blends || v.Custom2 > unseen
	}
	return left && right && top && bottom, blends
}

// mirrorShore lays the land by the water for the reflection buffer, as it is and upside down.
func (m *mesh) mirrorShore(lens *view.Lens) {
	m.upright.Vertices, m.flipped.Vertices = m.upright.Vertices[:0], m.flipped.Vertices[:0]
	m.upright.Indices, m.flipped.Indices = m.shore.Indices, m.shore.Indices
	for _, source := range m.shore.Sources {
		v := &m.placed.Vertices[source]
		at := mgl32.Vec3{v.Custom0 / v.Custom2, m.heights[source], v.Custom1 / v.Custom2}
		m.upright.Vertices = append(m.upright.Vertices, Mirrored(lens, at, 1))
		m.flipped.Vertices = append(m.flipped.Vertices, Mirrored(lens, at, -1))
	}
}

// vertex carries its place times its nearness, which the shader divides out again to keep perspective.
func vertex(lens *view.Lens, at mgl32.Vec2, y, depthM float32) ebiten.Vertex {
	px, py, nearness := lens.Project(at[0], y, at[1])
	return ebiten.Vertex{DstX: px, DstY: py, ColorR: depthM, Custom0: at[0] * nearness, Custom1: at[1] * nearness, Custom2: nearness}
}
