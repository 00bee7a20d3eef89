package pattern

import "nishiki/procgen/genome"

// patchCover is the share of the back that a koi's patches aim for. As in real broods, it runs from none to all.
func (c *culture) patchCover(g *genome.Genome) int {
	return c.near(mix(-70, 310, g.Level(genome.PatchCover)), 44)
}

// growSteps grows the patches of a Kohaku: one on the head, and the others in steps down the back.
func (c *culture) growSteps(g *genome.Genome) {
	cover := c.patchCover(g)
	switch {
	case cover < 12:
		return
	case cover > 236:
		c.flood = 2 * threshold
		return
	}
	// Only a very red koi loses its white nose, tail root and flanks.
	excess := max(cover-165, 0) * unit / 71
	h := habitat{
		front: mix(headEnd-100, 0, excess), back: mix(3720, 4300, excess), flank: mix(590, 1000, excess),
		gap: mix(230, -60, excess), radius: mix(120, 190, min(cover*unit/150, unit)),
		axis: quarterTurn + slant(g), stretch: g.Level(genome.Stretch) / 2,
	}
	hood := mix(470, 190, g.Level(genome.Hood)) - excess
	if c.near(g.Level(genome.Hood)+cover, 60) > 130 {
		c.growHood(c.near(hood, 50), cover)
	}
	c.foundSteps(g, cover, &h)
	c.spread(0, cover, h)
	c.fray(0, mix(8, 30, g.Level(genome.Ragged)), 62, hood+150)
}

// slant is how far a koi's markings lean from straight across the back.
func slant(g *genome.Genome) int { return mix(-40, 40, g.Level(genome.Slant)) }

// growHood grows the head's patch, which comes down between the eyes in a U.
func (c *culture) growHood(front, cover int) {
	radius := c.near(mix(150, 235, min(cover*unit/140, unit)), 20)
	brow := point{front + radius, c.near(0, 50)}
	c.settle(0, newCell(brow, radius, 0, round))
	side := c.side()
	for range 2 {
		size := c.near(radius*3/4, radius/5)
		c.settle(0, newCell(brow.toward(side*c.between(14, 44), c.near(radius, radius/4)), size, c.below(fullTurn), round*9/8))
		side = -side
	}
}

// foundSteps shares the back out among the founders of the patches behind the head.
func (c *culture) foundSteps(g *genome.Genome, cover int, h *habitat) {
	const front, back = 1120, 3700
	count := clamp(c.near(mix(130, 400, g.Level(genome.Steps)), 50)/100, 1, 4)
	sway := mix(-60, 300, g.Level(genome.Sway))
	side := 1
	if c.near(g.Level(genome.Slant), 40) < unit/2 {
		side = -1
	}
	for i := range count {
		share := (2*i + 1) * unit / (2 * count)
		share += mix(-110, 70, g.Level(genome.Balance)) * share * (unit - share) / (unit * unit / 2)
		middle := point{c.near(mix(front, back, share), 130), c.near(side*max(sway, 0), 90)}
		radius := h.radius * mix(unit, unit*3/4, share) / unit
		t := trail{first: radius, last: radius, swerve: 20, stride: 300}
		// Few patches lie along the back; many have room only across it.
		t.heading, t.length = c.near(h.axis, 16), mix(60, 420, g.Level(genome.Stretch))*cover/128
		if count < 3 {
			t.heading, t.length = c.near(slant(g)/3, 10), (back-front)/count*min(cover, 180)/300
			t.swerve, t.stride = 30, 420
		}
		t.from = middle.toward(t.heading, -t.length/2)
		colony := i + 1
		if i == 0 && c.near(g.Level(genome.Balance), 60) < 120 {
			colony = 0 // the head's patch runs on over the shoulder
		}
		c.migrate(colony, t)
		side = -side
	}
}

// growCrown grows the lone head spot of a Tancho.
func (c *culture) growCrown(g *genome.Genome) {
	radius := c.near(mix(190, 280, g.Level(genome.PatchCover)), 14)
	middle := point{c.near(mix(620, 540, g.Level(genome.Hood)), 20), c.near(0, 14)}
	c.settle(0, newCell(middle, radius, 0, c.between(round, round+2)))
	// Faint daughters deep inside the spot keep it from being a perfect circle.
	for range mix(1, 5, g.Level(genome.Ragged)) {
		heading := c.below(fullTurn)
		c.settle(0, newCell(middle.toward(heading, radius*4/10), radius/2, heading, round))
	}
}

// growFlanks grows the red of an Asagi, which climbs from the belly up the cheeks and flanks.
func (c *culture) growFlanks(g *genome.Genome) {
	top := clamp(mix(380, 170, c.patchCover(g)), 200, 380)
	for x := 500; x < bodyLength; x += 420 {
		c.settle(0, newCell(point{x, around / 2}, girthAt(x)*3/2, 0, round))
	}
	first := len(c.cells)
	for _, side := range [...]int{-1, 1} {
		cheek := point{c.near(560, 40), side * (top + 190)}
		c.settle(0, newCell(cheek, c.near(175, 20), 0, round*3/2))
		for x := c.near(1200, 80); x < bodyLength-100; {
			radius := c.near(girthAt(x)*13/20, 40)
			edge := c.near(top, mix(50, 130, g.Level(genome.Ragged)))
			c.settle(0, newCell(point{x, side * (edge + radius*unit/girthAt(x))}, radius, c.near(0, 20), round*5/4))
			x += radius * 2
		}
	}
	c.fray(first, mix(8, 30, g.Level(genome.Ragged)), 50, headEnd)
}

// growStripe grows the stripe of the design gene, with its ornament on the head.
func (c *culture) growStripe(g *genome.Genome) {
	radius := mix(70, 130, g.Level(genome.SpotSize))
	c.migrate(0, trail{from: point{headEnd + 150, 0}, length: 2800, first: radius, last: radius / 2, swerve: 5, stride: 300})
	c.fray(0, mix(4, 20, g.Level(genome.Ragged)), 40, headEnd)
	for _, side := range [...]int{-1, 1} {
		c.settle(0, newCell(point{c.near(620, 30), side * 110}, radius*6/10, side*c.between(10, 26), round*5/2))
	}
}
