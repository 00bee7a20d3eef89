package pattern

import "nishiki/procgen/genome"

// growSteps grows the patches of a Kohaku: one on the head, and the others in steps down the back.
func (c *culture) growSteps(g *genome.Genome) {
	cover := c.patchCover(g)
	switch {
	case cover < 12:
		return
	case cover > 236:
		c.flood = 2 * threshold
		c.reset(MaskHeight, c.flood)
		return
	}
	// Only a very red koi loses its white nose, tail root and flanks.
	excess := max(cover-165, 0) * unit / 71
	h := habitat{
		front: mix(headEnd-100, 0, excess), back: mix(3720, 4300, excess), flank: mix(590, 1000, excess),
		gap: mix(230, -60, excess), radius: mix(130, 200, min(cover*unit/150, unit)),
		axis: quarterTurn + slant(g), stretch: bold(g, genome.Stretch) / 2,
	}
	hood := mix(470, 250, bold(g, genome.Hood)) - excess
	if c.near(g.Level(genome.Hood)+cover, 60) > 130 {
		c.growHood(c.near(hood, 30), cover)
	}
	c.foundSteps(g, cover, &h)
	c.spread(0, cover, h)
	c.fray(0, mix(16, 52, bold(g, genome.Ragged)), 58, hood+110)
	c.heal()
}

// growHood grows the head's patch, which comes down between the eyes in a U.
func (c *culture) growHood(front, cover int) {
	radius := c.near(mix(140, 220, min(cover*unit/140, unit)), 20)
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
	const front, back = 1100, 3850
	most := 395
	if g.Banded() {
		most = 330 // the black will cut them up further
	}
	count := max(c.near(mix(195, most, bold(g, genome.Steps)), 20)/100, 2)
	sway := max(mix(-60, 280, bold(g, genome.Sway)), 0)
	side := c.hand(g)
	// The head's patch may run on over the shoulder, and patches that sway far may all join in one lightning bolt.
	hooded := len(c.cells) > 0
	lightning := c.near(bold(g, genome.Sway), 30) > 225
	joined := hooded && (lightning || c.near(bold(g, genome.Balance), 30) < 135)
	previous := point{headEnd - 150, 0}
	for i := range count {
		share := (2*i + 1) * unit / (2 * count)
		share += mix(-70, 50, bold(g, genome.Balance)) * share * (unit - share) / (unit * unit / 2)
		middle := point{c.near(mix(front, back, share), 70), c.near(side*sway, 50)}
		radius := h.radius * mix(unit, unit*3/4, share) / unit
		t := trail{first: radius, last: radius, swerve: 20, stride: 300}
		// Few patches lie along the back; many have room only across it.
		t.heading = c.near(h.axis, 10)
		t.length = mix(60, 420, bold(g, genome.Stretch)) * cover / 128
		if count < 3 {
			t.heading = c.near(slant(g)/3, 10)
			t.length = (back - front) / count * min(cover+20, 180) / 300
			t.swerve, t.stride = 32, 420
		}
		t.from = middle.toward(t.heading, -t.length/2)
		c.migrate(i+1, t)
		if i == 0 && joined {
			c.bridge(0, point{previous.x, side * c.between(60, 200)}, middle, radius*7/8)
		} else if i > 0 && lightning {
			c.bridge(i+1, previous, middle, radius*2/3)
		}
		previous, side = middle, -side
	}
}

// growCrown grows the lone head spot of a Tancho.
func (c *culture) growCrown(g *genome.Genome) {
	radius := c.near(mix(185, 260, c.patchCover(g)), 14)
	middle := point{c.near(mix(660, 590, bold(g, genome.Hood)), 20), c.near(0, 14)}
	c.settle(0, newCell(middle, radius, quarterTurn, c.between(round, round+2)))
	// Faint daughters deep inside the spot keep it from being a perfect circle.
	for range mix(1, 5, bold(g, genome.Ragged)) {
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
			edge := c.near(top, mix(50, 130, bold(g, genome.Ragged)))
			c.settle(0, newCell(point{x, side * (edge + radius*unit/girthAt(x))}, radius, c.near(0, 20), round*5/4))
			x += radius * 2
		}
	}
	c.fray(first, mix(8, 30, bold(g, genome.Ragged)), 50, headEnd)
	c.heal()
}

// growStripe grows the stripe of the design gene, with its ornament on the head.
func (c *culture) growStripe(g *genome.Genome) {
	radius := mix(70, 130, g.Level(genome.SpotSize))
	c.migrate(0, trail{from: point{headEnd + 150, 0}, length: 2800, first: radius, last: radius / 2, swerve: 5, stride: 300})
	c.fray(0, mix(4, 20, bold(g, genome.Ragged)), 40, headEnd)
	for _, side := range [...]int{-1, 1} {
		c.settle(0, newCell(point{c.near(620, 30), side * 110}, radius*6/10, side*c.between(10, 26), round*5/2))
	}
}
