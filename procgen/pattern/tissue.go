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
	chance
	lattice
	colonies []uint8 // which colony each cell descends from
}

func (c *culture) start(seed chance) {
	c.cells, c.colonies, c.flood, c.chance = c.cells[:0], c.colonies[:0], 0, seed
	c.reset(MaskHeight, 0)
}

func (c *culture) settle(colony int, daughter cell) {
	c.cells, c.colonies = append(c.cells, daughter), append(c.colonies, uint8(colony))
	c.add(daughter)
}

// cover is the coloured share of the back, as seen from above.
func (c *culture) cover() int {
	back := c.mask(MaskHeight/4, MaskHeight*3/4)
	return back.Area(^uint64(0)) * unit / backArea
}

// trail is the way of a founder cell that divides as it migrates. A short trail leaves a spot, a long one a band.
type trail struct {
	from        point
	heading     int
	length      int
	first, last int // the radius of its cells at each end
	swerve      int // how far it turns off its heading, to either side by turns
	stride      int // how far it goes between two turns
}

// migrate lays a trail and returns where it ends.
func (c *culture) migrate(colony int, t trail) point {
	at, side := t.from, c.side()
	heading, turnAt := t.heading+side*t.swerve, c.between(t.stride/4, t.stride*3/4)
	for gone := 0; ; {
		radius := mix(t.first, t.last, gone*unit/max(t.length, 1))
		c.settle(colony, newCell(at, c.near(radius, radius/4), heading, round*5/4))
		step := radius * 5 / 4
		if gone += step; gone > t.length {
			return at
		}
		if gone > turnAt {
			side = -side
			heading, turnAt = t.heading+side*c.near(t.swerve, t.swerve/2), gone+c.near(t.stride, t.stride/2)
		}
		at = at.toward(heading, step)
	}
}

// habitat is where daughter cells can live, and how they divide there.
type habitat struct {
	front, back int // the least and greatest x
	flank       int // the greatest distance from the spine, in y
	gap         int // the skin that cells leave bare between colonies
	radius      int
	axis        int // the heading along which cells prefer to divide
	stretch     int // how strongly they prefer it
}

// divide lets one cell try to put a daughter on bare skin beside it.
func (c *culture) divide(mother int, h *habitat) bool {
	heading := c.below(fullTurn)
	if c.below(unit) < h.stretch {
		heading = c.near(h.axis, quarterTurn/3) + c.below(2)*fullTurn/2
	}
	radius := c.near(h.radius, h.radius/3)
	at := c.cells[mother].at().toward(heading, int(c.cells[mother].radius)*7/8+radius/2)
	colony := c.colonies[mother]
	if at.x-radius < h.front || at.x+radius > h.back || abs(at.y)+radius*unit/girthAt(at.x) > h.flank ||
		c.at(at) > threshold/2 || c.touches(at, radius+h.gap, colony) {
		return false
	}
	c.settle(int(colony), newCell(at, radius, c.near(heading, quarterTurn), c.between(round, round*3/2)))
	return true
}

// touches reports whether a cell of another colony is within distance.
func (c *culture) touches(at point, distance int, colony uint8) bool {
	girth := girthAt(at.x)
	for i, other := range c.cells {
		dx, limit := int(other.x)-at.x, distance+int(other.radius)
		if abs(dx) >= limit || c.colonies[i] == colony {
			continue
		}
		if dy := wrap(int(other.y)-at.y) * girth / unit; dx*dx+dy*dy < limit*limit {
			return true
		}
	}
	return false
}

// spread lets the cells from first on divide until the back has the cover or they have no room left.
// Each generation is smaller than the last, so late cells fill bays that early ones could not.
func (c *culture) spread(first, cover int, h habitat) {
	const generations, tries = 6, 70
	smallest := h.radius * 6 / 10
	for generation, largest := 0, h.radius; generation < generations && first < len(c.cells); generation++ {
		h.radius = mix(largest, smallest, generation*unit/(generations-1))
		for range tries {
			if c.divide(c.between(first, len(c.cells)-1), &h) && len(c.cells)%2 == 0 && c.cover() >= cover {
				return
			}
		}
	}
}

// fray has cells on the rim bud small last daughters. Some make a tongue of pigment; the others specialise as
// clear cells and cut an inlet.
func (c *culture) fray(first, count, radius, front int) {
	mothers := len(c.cells) - first
	if mothers == 0 {
		return
	}
	for tries := 4 * count; count > 0 && tries > 0; tries-- {
		mother := first + c.below(mothers)
		heading, size := c.below(fullTurn), c.near(radius, radius/2)
		at, onRim := c.rim(c.cells[mother], heading)
		if !onRim || at.x-2*size < front || abs(at.y) > lateralLine*5/4 {
			continue
		}
		daughter := newCell(at, size, c.near(heading, quarterTurn/2), c.between(round*5/4, round*2))
		daughter.clear = c.percent(45)
		c.settle(int(c.colonies[mother]), daughter)
		count--
	}
}

// rim finds the edge of the marking on a heading from a cell, if the cell is near it.
func (c *culture) rim(from cell, heading int) (point, bool) {
	for distance := int(from.radius) * 3 / 4; distance < 2*int(from.radius); distance += 24 {
		if at := from.at().toward(heading, distance); c.at(at) < threshold/4 {
			return at, true
		}
	}
	return point{}, false
}
