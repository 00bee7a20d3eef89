package pattern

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
	const generations = 6
	var born [256]int // in each colony
	largest := h.radius
	smallest := h.radius * 6 / 10
	tries := cover*cover/320 + 30
	for generation := 0; generation < generations && first < len(c.cells); generation++ {
		h.radius = mix(largest, smallest, generation*unit/(generations-1))
		for range tries {
			// Cells divide sooner in a colony that lags. Otherwise an early lead would override the layout that the
			// genes set.
			mother := c.between(first, len(c.cells)-1)
			for range 3 {
				if rival := c.between(first, len(c.cells)-1); born[c.colonies[rival]] < born[c.colonies[mother]] && c.percent(70) {
					mother = rival
				}
			}
			if !c.divide(mother, &h) {
				continue
			}
			born[c.colonies[mother]]++
			if len(c.cells)%2 == 0 && c.cover() >= cover {
				return
			}
		}
	}
}
