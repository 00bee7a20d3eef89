package pattern

import "nishiki/procgen/genome"

// growSpots grows the black spots of a Sanke or Bekko: small colonies on the back, none on the head.
func (c *culture) growSpots(g *genome.Genome) {
	const front, back = headEnd + 260, 3650
	count := c.near(mix(4, 11, g.Level(genome.SpotCount)), 1)
	side := c.side()
	for colony := range count {
		x := c.near(mix(front+60, back, (2*colony+1)*unit/(2*count)), 120)
		at := point{max(x, front), side * c.between(30, 300)}
		radius := mix(52, 96, g.Level(genome.SpotSize)) * c.between(170, 330) / unit * (girthAt(x) + 340) / 640
		if colony == 0 {
			radius += radius / 4 // the shoulder spot
		}
		if c.percent(80) {
			side = -side
		}
		if c.touches(at, radius+70, uint8(colony)) {
			continue
		}
		first := len(c.cells)
		h := habitat{
			front: headEnd + 100, back: back + 200, flank: lateralLine, gap: 80, radius: radius * 3 / 4,
			axis: quarterTurn + slant(g), stretch: g.Level(genome.Stretch),
		}
		c.settle(colony, newCell(at, radius, c.near(h.axis, 40), c.between(round, round*3/2)))
		for range c.between(2, 6) {
			c.divide(c.between(first, len(c.cells)-1), &h)
		}
	}
	c.fray(0, count*mix(100, 300, bold(g, genome.Ragged))/100, 30, headEnd+60)
}

// growBands grows the black of a Showa or Utsuri. It climbs from the belly in wedges, some of which cross the back.
func (c *culture) growBands(g *genome.Genome) {
	const front, back = 1150, 4000
	cover := c.sumiCover(g)
	c.growMenware(cover, c.hand(g))
	first := len(c.cells)
	count := clamp(c.near(mix(290, 420, bold(g, genome.Steps)), 50)/100, 3, 4)
	side := -c.hand(g)
	for i := range count {
		x := c.near(mix(front, back, (2*i+1)*unit/(2*count)), 100)
		girth := girthAt(x)
		radius := c.near(mix(60, 330, cover), 30) * 3 / count
		t := trail{
			from: point{x, side * 900}, heading: -side*quarterTurn + c.near(slant(g)/2, 12),
			first: radius * 3 / 2, last: radius * 4 / 10, swerve: 28, stride: 260,
			length: c.near(mix(1150, 1750, g.Level(genome.Stretch)), 400) * girth / unit,
		}
		t.from.x -= cosine(t.heading) * 900 * girth / (unit * unit)
		c.migrate(i+1, t)
		// A shorter wedge answers it from the other flank.
		t.from = point{x + c.near(260, 160)*c.side(), -side * 900}
		t.heading = c.near(side*quarterTurn, 14)
		t.length, t.last = c.between(560, 860)*girth/unit, radius/3
		c.migrate(i+1, t)
		side = -side
	}
	if c.cover() < cover {
		c.spread(first, cover, habitat{
			front: headEnd, back: bodyLength + 200, flank: 700, gap: 130, radius: 125,
			axis: quarterTurn + slant(g), stretch: unit / 2,
		})
	}
	c.fray(first, mix(16, 40, bold(g, genome.Ragged)), 52, headEnd)
	c.heal()
}

// growMenware grows the streak of lightning that divides the head. It widens from the nose to a black shoulder.
func (c *culture) growMenware(cover, side int) {
	radius := c.near(mix(50, 110, cover), 14)
	start := c.between(0, 260)
	if c.percent(60) {
		start = 0
		c.settle(0, newCell(point{40, side * c.between(0, 300)}, radius*5/4, 0, round)) // a black nose
	}
	end := c.migrate(0, trail{
		from: point{start + 60, side * c.between(100, 300)}, heading: -side * c.between(6, 16),
		length: c.between(760, 900) - start, first: radius * 5 / 10, last: radius * 5 / 4,
		swerve: c.between(14, 30), stride: c.between(200, 340),
	})
	fork := trail{from: end, heading: -side * c.between(38, 58), length: 860, first: radius, last: radius * 9 / 4, swerve: 18, stride: 200}
	c.migrate(0, fork)
	switch c.below(3) {
	case 0:
		fork.heading = side * c.between(34, 56)
		fork.first = radius * 3 / 4
		fork.last = radius * 3 / 2
		c.migrate(0, fork)
	case 1:
		c.settle(0, newCell(point{c.between(560, 760), side * c.between(380, 480)}, radius*7/4, c.near(0, 40), round*3/2))
	}
	c.fray(0, 7, 34, 100)
}

// growWaves grows the black of a Kumonryu: long billowing blocks down both sides of the back, behind a white face.
func (c *culture) growWaves(g *genome.Genome) {
	cover := c.sumiCover(g)
	radius := mix(80, 250, cover)
	wave := c.near(mix(1000, 640, bold(g, genome.Steps)), 100)
	phase := c.below(fullTurn)
	// The two sides roughly mirror each other, and meet now and then over the spine.
	for _, side := range [...]int{-1, 1} {
		phase += c.near(0, 50)
		breakAt := c.between(1600, 5200)
		for x := c.between(640, 1000); x < bodyLength; {
			swell := sine(phase + x*fullTurn/wave)
			size := c.near(radius+radius*swell/(4*unit), radius/5) * (girthAt(x) + 20) / 350
			if abs(x-breakAt) > 220 {
				c.settle(0, newCell(point{x, side * c.near(290-swell*80/unit, 25)}, size, c.near(0, 20), round*5/4))
			}
			x += size * 3 / 2
		}
	}
	for range c.between(0, 2) {
		from := point{c.between(650, 2900), c.near(0, 40)}
		c.migrate(0, trail{from: from, length: c.between(500, 1000), first: radius / 2, last: radius / 4, swerve: 12, stride: 260})
	}
	c.fray(0, mix(24, 50, bold(g, genome.Ragged)), 52, 520)
	c.heal()
}
