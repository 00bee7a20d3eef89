package landscape

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// The cover has no more rows than this, unless that would make them lower than leastRowPx.
const mostRows, leastRowPx = 46, 8

// cover is a grid over the picture, for the last pass. Its cells take the costly water shader only where water may show.
//
// Software OpenGL shades blocks of 4×2 pixels, once for each triangle that touches them. So cells are whole blocks, and
// twice as wide as high, which takes their diagonals through the blocks' corners.
type cover struct {
	columns, rows int // both even
	rowPx         int
	points        []coverPoint
	water, dry    coverPart // between them they cover the picture once
	veil          Veil      // that the vertices carry
	shownVeils    []float32 // for each dry triangle: the sum of its veil when it was last drawn
	redrawn       []uint32
	shades, mists []float32 // at every other point of every other row
}

// coverPoint is a corner of the cover's cells, on the level of the water.
type coverPoint struct {
	x, z, nearness float32
	bankM          float32 // Shore.Distance
	wet            bool    // water may show near it
}

// coverPart is some of the cover's triangles.
type coverPart struct {
	paint.Batch
	points []uint32 // for each vertex
	slots  []uint32 // for each point: the index of its vertex, plus 1
}

func (c *cover) lay(lens *view.Lens, shore *terrain.Shore, look *Ground) {
	evenlyOver := func(length, step int) int { return 2 * ((length + 2*step - 1) / (2 * step)) }
	c.rowPx = max(leastRowPx, evenlyOver(int(lens.Height), mostRows))
	c.rows = evenlyOver(int(lens.Height), c.rowPx)
	c.columns = evenlyOver(int(lens.Width), 2*c.rowPx)
	c.veil = Veil{}
	c.findPoints(lens, shore)
	c.water.reset(len(c.points))
	c.dry.reset(len(c.points))
	for row := 0; row < c.rows; row += 2 {
		for column := 0; column < c.columns; column += 2 {
			c.addBlock(uint32(row*(c.columns+1) + column))
		}
	}
	c.addVertices(&c.water, shore, look, lens.DistanceM)
	c.addVertices(&c.dry, shore, look, lens.DistanceM)
	for i := range c.dry.Vertices {
		v := &c.dry.Vertices[i]
		v.Custom0, v.Custom1 = v.DstX, v.DstY
	}
}

func (c *cover) findPoints(lens *view.Lens, shore *terrain.Shore) {
	// How far inland waves wet the bank, and how far they cover it.
	const wettedM, coveredM = 0.26, 0.13
	rowPx := float32(c.rowPx)
	c.points = slices.Grow(c.points[:0], (c.rows+1)*(c.columns+1))[:(c.rows+1)*(c.columns+1)]
	for row := range c.rows + 1 {
		y := float32(row) * rowPx
		// Along a row, the ground runs evenly from its first place to its last.
		first := lens.Under(0, y, 0)
		step := lens.Under(float32(c.columns)*2*rowPx, y, 0).Sub(first).Mul(1 / float32(c.columns))
		_, _, nearness := lens.Project(first[0], 0, first[1])
		// A large cell may hide a whole channel between its corners.
		cellM := mgl32.Vec2{step.Len(), lens.Under(0, y-rowPx, 0).Sub(first).Len()}.Len()
		driestM := -max(wettedM, coveredM+cellM*min(cellM, 1)/2)
		for column := range c.columns + 1 {
			p := &c.points[row*(c.columns+1)+column]
			p.x, p.z = first[0]+step[0]*float32(column), first[1]+step[1]*float32(column)
			p.nearness = nearness
			p.bankM = shore.Distance(mgl32.Vec2{p.x, p.z})
			p.wet = p.bankM > driestM
		}
	}
}

// addBlock adds the four cells that start at a point, as one if they are alike.
func (c *cover) addBlock(first uint32) {
	row := uint32(c.columns + 1)
	wet := 0
	for _, start := range [...]uint32{first, first + row, first + 2*row} {
		for i := range c.points[start : start+3] {
			if c.points[start+uint32(i)].wet {
				wet++
			}
		}
	}
	if wet == 0 || wet == 9 {
		c.addCell(first, 2)
		return
	}
	for _, start := range [...]uint32{first, first + 1, first + row, first + row + 1} {
		c.addCell(start, 1)
	}
}

// addCell adds two triangles. If only one corner is wet, only one triangle has it.
func (c *cover) addCell(first, side uint32) {
	below := first + side*uint32(c.columns+1)
	p, q, r, s := first, first+side, below+side, below
	if c.points[p].wet || c.points[r].wet {
		p, q, r, s = q, r, s, p
	}
	c.addTriangle(p, q, r)
	c.addTriangle(p, r, s)
}

func (c *cover) addTriangle(p, q, r uint32) {
	part := &c.dry
	if c.points[p].wet || c.points[q].wet || c.points[r].wet {
		part = &c.water
	}
	part.Indices = append(part.Indices, part.vertexOf(p), part.vertexOf(q), part.vertexOf(r))
}

func (c *cover) addVertices(part *coverPart, shore *terrain.Shore, look *Ground, distanceM float32) {
	row, rowPx := uint32(c.columns+1), float32(c.rowPx)
	for _, point := range part.points {
		p := &c.points[point]
		part.Vertices = append(part.Vertices, ebiten.Vertex{
			DstX: float32(point%row) * 2 * rowPx, DstY: float32(point/row) * rowPx,
			ColorR: terrain.Depth(max(p.bankM, 0)), ColorG: max(look.Haze(shore.Beyond(mgl32.Vec2{p.x, p.z})), look.farHaze(1/p.nearness-distanceM)),
			Custom0: p.x * p.nearness, Custom1: p.z * p.nearness, Custom2: p.nearness,
		})
	}
}

// staleLand lists the dry triangles that are damaged, or whose veil has changed enough to show. With no damage to go by,
// it lists them all.
func (c *cover) staleLand(damage *paint.Damage) []uint32 {
	const unseen = 4.0 / 255
	count := len(c.dry.Indices) / 3
	c.shownVeils = slices.Grow(c.shownVeils[:0], count)[:count]
	c.redrawn = c.redrawn[:0]
	for i := range count {
		triangle := c.dry.Indices[3*i : 3*i+3]
		var veil float32
		for _, index := range triangle {
			v := &c.dry.Vertices[index]
			veil += v.ColorB + v.ColorA + v.Custom3 - 3*v.SrcX
		}
		if damage == nil || scalar.Abs(veil-c.shownVeils[i]) > unseen || damage.Touches(c.dry.bounds(triangle)) {
			c.shownVeils[i] = veil
			c.redrawn = append(c.redrawn, triangle...)
		}
	}
	return c.redrawn
}

// bounds is the cell of a triangle.
func (p *coverPart) bounds(triangle []uint32) image.Rectangle {
	a, b, c := &p.Vertices[triangle[0]], &p.Vertices[triangle[1]], &p.Vertices[triangle[2]]
	xs, ys := [...]int{int(a.DstX), int(b.DstX), int(c.DstX)}, [...]int{int(a.DstY), int(b.DstY), int(c.DstY)}
	return image.Rect(slices.Min(xs[:]), slices.Min(ys[:]), slices.Max(xs[:]), slices.Max(ys[:]))
}

func (p *coverPart) reset(points int) {
	p.Reset()
	p.points = p.points[:0]
	p.slots = append(p.slots[:0], make([]uint32, points)...)
}

// vertexOf is the index that a point's vertex will have.
func (p *coverPart) vertexOf(point uint32) uint32 {
	if p.slots[point] == 0 {
		p.points = append(p.points, point)
		p.slots[point] = uint32(len(p.points))
	}
	return p.slots[point] - 1
}
