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
	c.fray(0, count*mix(100, 300, g.Level(genome.Ragged))/100, 30, headEnd+60)
}

func (c *culture) sumiCover(g *genome.Genome) int {
	return c.near(mix(50, 165, g.Level(genome.SumiCover)), 24)
}

// growBands grows the black of a Showa or Utsuri. It climbs from the belly in wedges, some of which cross the back.
func (c *culture) growBands(g *genome.Genome) {
	const front, back = 1150, 4000
	cover := c.sumiCover(g)
	c.growMenware(cover)
	first := len(c.cells)
	count := clamp(c.near(mix(290, 460, g.Level(genome.Steps)), 50)/100, 3, 4)
	side := c.side()
	for i := range count {
		x := c.near(mix(front, back, (2*i+1)*unit/(2*count)), 130)
		girth := girthAt(x)
		radius := c.near(mix(60, 330, cover), 30) * 3 / count
		t := trail{
			from: point{x, side * 900}, heading: -side*quarterTurn + c.near(slant(g)/2, 12),
			first: radius * 5 / 4, last: radius * 6 / 10, swerve: 24, stride: 260,
			length: c.near(mix(1100, 1900, g.Level(genome.Stretch)), 400) * girth / unit,
		}
		t.from.x -= cosine(t.heading) * 900 * girth / (unit * unit)
		c.migrate(i+1, t)
		// A shorter wedge answers it from the other flank.
		t.from, t.heading = point{x + c.near(260, 160)*c.side(), -side * 900}, c.near(side*quarterTurn, 14)
		t.length, t.last = c.between(500, 800)*girth/unit, radius/2
		c.migrate(i+1, t)
		side = -side
	}
	if c.cover() < cover {
		c.spread(first, cover, habitat{
			front: headEnd, back: bodyLength + 200, flank: 700, gap: 130, radius: 125,
			axis: quarterTurn + slant(g), stretch: unit / 2,
		})
	}
	c.fray(first, mix(16, 40, g.Level(genome.Ragged)), 52, headEnd)
}

// growMenware grows the streak of lightning that divides the head, and the black on one cheek or the shoulder.
func (c *culture) growMenware(cover int) {
	side := c.side()
	radius := c.near(mix(44, 96, cover), 10)
	end := c.migrate(0, trail{
		from: point{c.between(20, 120), side * c.between(60, 260)}, heading: -side * c.between(2, 12),
		length: c.between(850, 1050), first: radius, last: radius * 5 / 4, swerve: 26, stride: 240,
	})
	fork := trail{from: end, heading: -side * c.between(36, 56), length: 560, first: radius, last: 2 * radius, swerve: 16, stride: 200}
	c.migrate(0, fork)
	if c.percent(45) {
		fork.heading, fork.last = side*c.between(30, 50), radius*3/2
		c.migrate(0, fork)
	} else {
		c.settle(0, newCell(point{c.between(450, 750), side * c.between(430, 540)}, radius*7/4, c.near(0, 30), round*3/2))
	}
}

// growWaves grows the black of a Kumonryu: long billowing blocks down both flanks and the spine, behind a white face.
func (c *culture) growWaves(g *genome.Genome) {
	cover := c.sumiCover(g)
	radius := mix(70, 190, cover)
	flank := c.near(400, 30)
	wave := c.between(520, 760)
	phase := c.below(fullTurn)
	for _, side := range [...]int{-1, 1} {
		phase += c.near(0, 60)
		breakAt := c.between(1500, 5000)
		for x := c.between(680, 1000); x < bodyLength; {
			size := c.near(radius, radius/5) * (girthAt(x) + 100) / 420
			swell := sine(phase + x*fullTurn/wave)
			if abs(x-breakAt) > 200 {
				c.settle(1, newCell(point{x, side * (flank - swell*55/unit)}, size+size*swell/(4*unit), c.near(0, 16), round*3/2))
			}
			x += size * 3 / 2
		}
	}
	for x := c.between(750, 1300); x < 3300; x += c.between(300, 500) {
		size := radius * (girthAt(x) + 100) / 700
		x = c.migrate(0, trail{
			from: point{x, c.near(0, 30)}, length: min(c.between(700, 1700), 3900-x),
			first: size, last: size * 2 / 3, swerve: 11, stride: 300,
		}).x
	}
	c.fray(0, mix(10, 30, g.Level(genome.Ragged)), 46, 600)
}
