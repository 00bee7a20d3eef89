package landscape

import (
	"slices"

	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// The cover has cells of about coverCellPx, but no more of them than this. Software OpenGL shades the pixels along
// every edge twice, so smaller ones would cost more than they save.
const coverCellPx, mostColumns, mostRows = 20, 64, 36

// cover is a grid over the picture, for the last pass. Its cells take the costly water shader only where water may show.
type cover struct {
	columns, rows int // both even
	grid, copies  paint.Batch
	water, dry    part      // between them they cover the picture once
	bank          []float32 // Shore.Distance at each vertex
	wet           []bool    // for the cell that ends at each vertex
	veil          Veil      // that the vertices carry
}

func (c *cover) lay(lens *view.Lens, shore *terrain.Shore, look *Ground) {
	c.columns = min(mostColumns, 2+int(lens.Width/coverCellPx)&^1)
	c.rows = min(mostRows, 2+int(lens.Height/coverCellPx)&^1)
	c.grid.Reset()
	c.bank, c.wet, c.veil = c.bank[:0], c.wet[:0], Veil{}
	c.water.indices, c.dry.indices = c.water.indices[:0], c.dry.indices[:0]
	for row := range c.rows + 1 {
		y := float32(row) / float32(c.rows) * lens.Height
		// Along a row, the ground runs evenly from its first place to its last.
		first := lens.Under(0, y, 0)
		step := lens.Under(lens.Width, y, 0).Sub(first).Mul(1 / float32(c.columns))
		widthM := max(step.Len(), lens.Under(0, y-lens.Height/float32(c.rows), 0).Sub(first).Len())
		for column := range c.columns + 1 {
			at := first.Add(step.Mul(float32(column)))
			bankM := shore.Distance(at)
			v := vertex(lens, at, 0, terrain.Depth(max(bankM, 0)))
			v.DstX, v.DstY = float32(column)/float32(c.columns)*lens.Width, y // exactly, so that cells of two sizes meet
			v.ColorG = look.Haze(shore.Beyond(at))
			c.grid.Vertices = append(c.grid.Vertices, v)
			c.bank = append(c.bank, bankM)
			c.wet = append(c.wet, row > 0 && column > 0 && c.mayBeWet(len(c.bank)-1, widthM))
			if row > 0 && column > 0 && row%2 == 0 && column%2 == 0 {
				c.addBlock(uint32(len(c.bank) - 1))
			}
		}
	}
	c.water.Of(&c.grid, c.water.indices)
	c.dry.Of(&c.grid, c.dry.indices)
}

// mayBeWet tests the cell that ends at a vertex. Waves wet a little way up the bank, and a large cell may hide a whole
// channel between its corners.
func (c *cover) mayBeWet(last int, widthM float32) bool {
	driestM := -0.26 - widthM*min(widthM, 1)/2
	return c.bank[last] > driestM || c.bank[last-1] > driestM || c.bank[last-c.columns-1] > driestM || c.bank[last-c.columns-2] > driestM
}

// addBlock adds the four cells that end at a vertex to the water or the dry land, as one if they are alike.
func (c *cover) addBlock(last uint32) {
	row := uint32(c.columns + 1)
	add := func(last, side uint32) {
		cells := &c.dry
		if c.wet[last] {
			cells = &c.water
		}
		first := last - side*row - side
		cells.indices = append(cells.indices, first, first+side, last, first, last, last-side)
	}
	cells := [...]uint32{last - row - 1, last - row, last - 1, last}
	if !slices.ContainsFunc(cells[:], func(cell uint32) bool { return c.wet[cell] != c.wet[last] }) {
		add(last, 2)
		return
	}
	for _, cell := range cells {
		add(cell, 1)
	}
}
