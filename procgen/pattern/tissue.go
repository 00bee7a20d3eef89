package pattern

// tissue is the cells of one pigment.
type tissue struct {
	cells []cell
	flood int32 // stain that lies evenly over the whole skin
}

func (t *tissue) sample(l *lattice, height int) {
	l.reset(height, t.flood)
	for _, c := range t.cells {
		l.add(c)
	}
}

// culture is a tissue while it grows. Cells sense the stain around them on a coarse lattice.
type culture struct {
	tissue
	splitMix
	lattice
	colonies []uint8 // which colony each cell descends from
}

func (c *culture) start(seed splitMix) {
	c.cells = c.cells[:0]
	c.colonies = c.colonies[:0]
	c.flood = 0
	c.splitMix = seed
	c.reset(MaskHeight, 0)
}

func (c *culture) settle(colony int, daughter cell) {
	c.cells = append(c.cells, daughter)
	c.colonies = append(c.colonies, uint8(colony))
	c.add(daughter)
}

// cover is the coloured share of the back, as seen from above.
func (c *culture) cover() int {
	back := c.mask(MaskHeight/4, MaskHeight*3/4)
	return back.Area(^uint64(0)) * unit / backArea
}
