package landscape

import (
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// mesh is the projected ground. Each pass takes only the cells that matter to it.
type mesh struct {
	land, bed        layer
	wet, edge, deep  paint.Batch // the bed, and that split by whether the waterline is near
	upright, flipped paint.Batch // the land by the water, for the reflection buffer
}

// layer is cells to draw from the atlas. Those that blend two pictures need a costlier shader.
type layer struct{ plain, blended paint.Batch }

// cellSet has a bit for each of a tile's cells.
type cellSet uint16

// zones sorts a tile's cells by how near they are to the water.
type zones struct{ land, wet, edge, deep, shore cellSet }

// corners has a vertex for each of a tile's points.
type corners [tilePoints]ebiten.Vertex

// places has where each of a tile's points is drawn.
type places [tilePoints]projected

// projected is a point in the garden and in the picture.
type projected struct{ x, y, z, px, py, nearness float32 }

func (p *projected) project(lens *view.Lens, x, y, z float32) {
	p.x, p.y, p.z = x, y, z
	p.px, p.py, p.nearness = lens.Project(x, y, z)
}

// place makes a vertex carry the point's place times its nearness, which the shader divides out again to keep perspective.
func (p *projected) place(v *ebiten.Vertex) {
	v.DstX, v.DstY = p.px, p.py
	v.Custom0, v.Custom1, v.Custom2 = p.x*p.nearness, p.z*p.nearness, p.nearness
}

func (t *tile) findZones() (z zones) {
	const (
		refractedM = 0.3  // refraction looks a little way under the bank
		reliefM    = 0.44 // further from the waterline, the relief is flat
		raggedM    = 0.08 // ground.kage moves the waterline by up to this
		mirroredM  = 0.6  // the land beyond hides its own reflection
	)
	for i, s := range t.spans {
		cell := cellSet(1) << i
		if s.driestM < reliefM {
			z.land |= cell
		}
		if s.wettestM > -refractedM {
			z.wet |= cell
		}
		if s.driestM > reliefM/2 {
			z.deep |= cell
		} else if s.wettestM > -reliefM {
			z.edge |= cell
		}
		if s.driestM < raggedM && s.wettestM > -mirroredM {
			z.shore |= cell
		}
	}
	return z
}

func (m *mesh) lay(t *tiles, light *paint.Light) {
	for _, b := range [...]*paint.Batch{
		&m.land.plain, &m.land.blended, &m.bed.plain, &m.bed.blended, &m.wet, &m.edge, &m.deep, &m.upright, &m.flipped,
	} {
		b.Reset()
	}
	for _, leaf := range t.leaves {
		if t.shows(leaf) {
			m.add(t, leaf, light)
		}
	}
}

func (m *mesh) add(t *tiles, leaf *tile, light *paint.Light) {
	var vertices corners
	var at places
	vertices.picture(t, leaf, light, &at)
	shown, blending := vertices.test(&t.lens)
	in := leaf.zones
	vertices.addTo(&m.land.plain, in.land&shown&^blending)
	vertices.addTo(&m.land.blended, in.land&shown&blending)
	vertices.addTo(&m.bed.plain, in.wet&shown&^blending)
	vertices.addTo(&m.bed.blended, in.wet&shown&blending)
	if (in.wet|in.edge)&shown != 0 {
		vertices.place(leaf, &at)
		vertices.addTo(&m.wet, in.wet&shown)
		vertices.addTo(&m.edge, in.edge&shown)
		vertices.addTo(&m.deep, in.deep&shown)
	}
	if in.shore&shown != 0 {
		vertices.mirror(&t.lens, &at, 1)
		vertices.addTo(&m.upright, in.shore&shown)
		vertices.mirror(&t.lens, &at, -1)
		vertices.addTo(&m.flipped, in.shore&shown)
	}
}

// picture sets the values for tile.kage, and tells where the points are drawn.
func (c *corners) picture(t *tiles, leaf *tile, light *paint.Light, at *places) {
	front := leaf.pictured()
	back := front.parent.pictured()
	// A tint keeps the picture matched to the light until it is baked again.
	tint := paint.Over(light.Ambient, front.light.Ambient)
	coarsens := t.coarsens(leaf)
	for i := range c {
		v := &c[i]
		x, z := leaf.place(i)
		y := leaf.points[i].heightM
		var coarseness float32
		if coarsens {
			coarseness = t.coarseness(leaf, x, z)
			y = scalar.Mix(y, leaf.coarseHeightM(i), coarseness)
		}
		at[i].project(&t.lens, x, y, z)
		v.DstX, v.DstY = at[i].px, at[i].py
		v.ColorR, v.ColorG, v.ColorB = tint[0], tint[1], tint[2]
		v.SrcX, v.SrcY = front.texel(x, z)
		v.Custom0, v.Custom1 = v.SrcX, v.SrcY
		if back != nil && back.lastAim == front.lastAim {
			v.Custom0, v.Custom1 = back.texel(x, z)
			v.Custom2 = 1 - front.shown
			if front == leaf && coarseness > v.Custom2 {
				v.Custom2 = coarseness
			}
		}
	}
}

// place sets the values for the shaders that need a place on the map, and the water's depth.
func (c *corners) place(leaf *tile, at *places) {
	for i := range c {
		at[i].place(&c[i])
		c[i].ColorR = leaf.points[i].depthM
	}
}

func (c *corners) mirror(lens *view.Lens, at *places, flip float32) {
	for i := range c {
		at[i].mirror(&c[i], lens, flip)
	}
}

// test finds the cells that are in the picture, and those that blend two pictures.
func (c *corners) test(lens *view.Lens) (shown, blending cellSet) {
	const unseen = 0.03
	var left, right, top, bottom cellSet // some corner lies inside that side
	for i := range c {
		v, around := &c[i], cellsAround[i]
		if v.DstX > 0 {
			left |= around
		}
		if v.DstX < lens.Width {
			right |= around
		}
		if v.DstY > 0 {
			top |= around
		}
		if v.DstY < lens.Height {
			bottom |= around
		}
		if v.Custom2 > unseen {
			blending |= around
		}
	}
	return left & right & top & bottom, blending
}

// cellsAround has the cells of which each point is a corner.
var cellsAround = func() (around [tilePoints]cellSet) {
	for cell, start := range cellStarts {
		for _, step := range [...]uint32{0, 1, tileCells + 1, tileCells + 2} {
			around[start+step] |= 1 << cell
		}
	}
	return around
}()

// addTo adds some cells to a batch, with only the vertices that they use.
func (c *corners) addTo(b *paint.Batch, cells cellSet) {
	const row = tileCells + 1
	if cells == 0 {
		return
	}
	var indices [tilePoints]uint32
	for i := range c {
		if cellsAround[i]&cells != 0 {
			indices[i] = uint32(len(b.Vertices))
			b.Vertices = append(b.Vertices, c[i])
		}
	}
	for ; cells != 0; cells &= cells - 1 {
		start := cellStarts[bits.TrailingZeros16(uint16(cells))]
		b.Quad(indices[start], indices[start+1], indices[start+row+1], indices[start+row])
	}
}
