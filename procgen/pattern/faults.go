package pattern

import "nishiki/procgen/genome"

// After the first generator, patches have the faults that judges name. Luck decides each, and a layout gene sets its odds.

// prone reports whether a fault appears. Its odds go from least to most percent as a quantity rises.
func (c *culture) prone(g *genome.Genome, q genome.Quantity, least, most int) bool {
	return c.percent(mix(least, most, bold(g, q)))
}

// overrun lets the patches of a Kohaku run onto the nose, over the eyes and into the tail.
func (c *culture) overrun(g *genome.Genome) {
	if len(c.cells) == 0 {
		return
	}
	brow, last := c.cells[0], c.cells[0]
	for _, other := range c.cells {
		if !other.clear && other.x > last.x {
			last = other
		}
	}
	hooded := brow.x < headEnd
	if hooded && c.prone(g, genome.Hood, 0, 30) {
		length := int(brow.x) - c.between(20, 170)
		c.migrate(0, trail{from: brow.at(), heading: c.near(fullTurn/2, 14), length: length, first: 130, last: 80, swerve: 8, stride: 300})
	}
	for _, side := range [...]int{-1, 1} {
		if hooded && c.prone(g, genome.Stretch, 0, 18) {
			eye := point{c.near(480, 50), side * c.between(300, 420)}
			c.settle(0, newCell(eye, c.near(135, 25), c.near(quarterTurn, 30), round*5/4))
		}
	}
	if last.x > bodyLength*3/4 && c.prone(g, genome.Balance, 0, 36) {
		length := c.between(3950, 4250) - int(last.x)
		c.migrate(0, trail{from: last.at(), heading: c.near(0, 8), length: length, first: 105, last: c.between(70, 130), swerve: 10, stride: 260})
	}
	c.heal()
}

// growStrayCrown is growCrown with a spot that may be of any size, off centre, misshapen, or too far back.
func (c *culture) growStrayCrown(g *genome.Genome) {
	radius := clamp(c.near(mix(195, 320, c.patchCover(g)), 75), 150, 325)
	aside := c.hand(g) * c.near(mix(-5, 35, bold(g, genome.Sway)), mix(15, 85, bold(g, genome.Sway)))
	aspect := max(c.near(mix(round-1, round+3, bold(g, genome.Stretch)), 4), round)
	radius = radius * 2 * round / (round + aspect)
	rear := c.near(mix(890, 850, bold(g, genome.Hood)), 45)
	if c.prone(g, genome.Balance, 2, 26) {
		rear = c.between(960, 1040)
	}
	middle := point{rear - radius, aside}
	c.settle(0, newCell(middle, radius, c.near(quarterTurn+slant(g), 30), aspect))
	for range 3 {
		heading := c.below(fullTurn)
		if !c.prone(g, genome.Ragged, 4, 44) {
			continue
		}
		lobe := newCell(middle.toward(heading, radius*9/10), c.near(radius*4/10, radius/8), heading, round*5/4)
		// A lobe on the nape would make a Kohaku of it, so there the spot is notched.
		lobe.clear = int(lobe.x) > headEnd-150 || c.percent(30)
		c.settle(0, lobe)
	}
}

// growStrayFlanks is growFlanks with red that may be high or low, lopsided, broken, or up on the head.
func (c *culture) growStrayFlanks(g *genome.Genome) {
	top := clamp(c.near(mix(350, 140, c.patchCover(g)), 100), 160, 380)
	lean := c.near(slant(g)*2/3, 60)
	rise := c.near(mix(-40, 40, bold(g, genome.Balance)), 70)
	for x := 500; x < bodyLength; x += 420 {
		c.settle(0, newCell(point{x, around / 2}, girthAt(x)*3/2, 0, round))
	}
	first := len(c.cells)
	for _, side := range [...]int{-1, 1} {
		cheek := point{c.near(560, 50), side * (c.near(mix(590, 470, bold(g, genome.Hood)), 60) + side*lean/2)}
		c.settle(0, newCell(cheek, c.near(170, 25), 0, round*3/2))
		c.lineFlank(g, side, top+side*lean, rise)
	}
	lined := len(c.cells)
	if c.prone(g, genome.Hood, 0, 44) {
		from := point{c.between(380, 760), c.side() * c.between(180, 320)}
		radius := c.between(70, 125)
		c.migrate(0, trail{
			from: from, heading: c.near(-from.y/abs(from.y)*quarterTurn, 40), length: c.between(60, 260),
			first: radius, last: radius * 2 / 3, swerve: 20, stride: 160,
		})
	}
	c.fray(first, mix(8, 30, bold(g, genome.Ragged)), 50, headEnd)
	// Red that climbs high still reaches down to the belly, or the koi would be no Asagi.
	for _, high := range c.cells[first:lined] {
		if at := high.at(); abs(at.y) < 380 {
			c.settle(0, newCell(point{at.x, at.y / abs(at.y) * (lateralLine + 90)}, int(high.radius), 0, round*5/4))
		}
	}
	c.heal()
}

// lineFlank lays the red of one flank, whose edge lies at top from the spine, and nearer by rise at the tail.
func (c *culture) lineFlank(g *genome.Genome, side, top, rise int) {
	gapAt, gap := c.between(1400, 3200), 0
	if c.prone(g, genome.Steps, 0, 44) {
		gap = c.between(230, 420)
	}
	for x := c.near(1200, 80); x < bodyLength-100; {
		radius := c.near(girthAt(x)*13/20, 40)
		edge := c.near(top+mix(rise, -rise, x*unit/bodyLength), mix(20, 100, bold(g, genome.Ragged)))
		if abs(x-gapAt) >= gap {
			c.settle(0, newCell(point{x, side * (clamp(edge, 115, 430) + radius*unit/girthAt(x))}, radius, c.near(0, 20), round*5/4))
		}
		x += radius * 2
	}
}
