package pattern

// fray roughens the edge of a marking. Cells on the rim bud daughters, each smaller than the one before. Some make a
// tongue of pigment, and the others become clear cells that cut an inlet.
func (c *culture) fray(first, count, radius, front int) {
	mothers := len(c.cells) - first
	for made, tries := 0, 0; mothers > 0 && made < count && tries < 5*count; tries++ {
		mother := first + c.below(mothers)
		heading := c.below(fullTurn)
		size := c.near(mix(radius*5/4, radius*5/8, made*unit/count), radius/4)
		at, onRim := c.rim(c.cells[mother], heading)
		if !onRim || at.x-2*size < front || abs(at.y) > lateralLine {
			continue
		}
		daughter := newCell(at, size, c.near(heading, quarterTurn/2), c.between(round, round*7/4))
		daughter.clear = c.percent(45)
		c.settle(int(c.colonies[mother]), daughter)
		made++
	}
}

// rim finds the edge of the marking on a heading from a cell, if the cell is near it.
func (c *culture) rim(from cell, heading int) (point, bool) {
	for distance := int(from.radius) * 3 / 4; distance < int(from.radius)*5/2; distance += 24 {
		if at := from.at().toward(heading, distance); c.at(at) < threshold/4 {
			return at, true
		}
	}
	return point{}, false
}

// heal closes the pinholes that are left where cells have grown round a speck of bare skin.
func (c *culture) heal() {
	const step, faint = around / MaskHeight, threshold / 2
	for i := 2; i < MaskWidth-2; i++ {
		front := c.column(i - 2)
		column := c.column(i)
		back := c.column(i + 2)
		for j := MaskHeight/4 - 2; j < MaskHeight*3/4+2; j++ {
			if column[j] < faint && min(front[j], back[j], column[j-2], column[j+2]) > faint &&
				min(front[j-1], front[j+1], back[j-1], back[j+1]) > 0 {
				c.settle(0, newCell(point{i*step + step/2, j*step + step/2 - around/2}, step*5/4, 0, round))
			}
		}
	}
}
