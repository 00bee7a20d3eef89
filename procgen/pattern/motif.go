package pattern

import "nishiki/procgen/genome"

// weave is how a motif is laid out, each from 0 to unit.
type weave struct {
	cover    int
	fineness int
	focus    int // where it is heaviest, from the nose to the tail
}

func (c *culture) growMotif(g *genome.Genome, layer int) {
	cover, fineness, focus := genome.MotifQuantities(layer)
	w := weave{g.Level(cover), g.Level(fineness), g.Level(focus)}
	switch g.Motif(layer) {
	case genome.Dappled:
		c.growDapples(g, w)
	case genome.Ridged:
		c.growRidge(g, w)
	case genome.Barred:
		c.growBars(g, w)
	default:
		c.growWeb(w)
	}
}

// weight falls from unit at the focus to half of it a body's length away.
func (w weave) weight(x int) int { return unit - abs(x*unit/bodyLength-w.focus)/2 }

// growDapples grows blotches from founders scattered over the back and flanks.
func (c *culture) growDapples(g *genome.Genome, w weave) {
	cover, radius := mix(24, 190, w.cover), mix(320, 70, w.fineness)
	h := habitat{
		front: 60, back: bodyLength, flank: 820, gap: radius * mix(110, 20, w.cover) / 100, radius: radius * 3 / 4,
		axis: quarterTurn, stretch: max(2*g.Level(genome.Stretch)-unit, 0) / 2,
	}
	colony := 0
	for range 120 {
		x := clamp(c.near(mix(700, 3400, w.focus), 2600), 300, bodyLength-200)
		at := point{x, c.side() * c.between(60, 420)}
		size := c.near(radius, radius/3) * w.weight(x) / unit
		if colony > 0 && c.touches(at, size+radius+h.gap, uint8(colony)) {
			continue
		}
		c.settle(colony, newCell(at, size, c.below(fullTurn), c.between(round, round*3/2)))
		colony++
		if c.cover() >= cover*2/3 {
			break
		}
	}
	c.spread(0, cover, h)
	c.fray(0, mix(6, 30, g.Level(genome.Ragged)), 52, 200)
	c.heal()
}

// growRidge grows a band down the spine, whose edges wander.
func (c *culture) growRidge(g *genome.Genome, w weave) {
	stride, side := mix(300, 170, w.fineness), c.side()
	for x := c.between(420, 640); x < bodyLength-100; x += c.near(stride, stride/4) / 2 {
		radius := max(mix(50, 190, w.cover)*w.weight(x)/unit*(girthAt(x)+120)/450, 44)
		c.settle(0, newCell(point{x, c.near(0, 30)}, radius*3/4, 0, round*3/2))
		if c.percent(60) {
			c.settle(
				0,
				newCell(point{x, 0}.toward(side*quarterTurn, c.near(radius, radius/3)), c.near(radius*6/10, 14), c.near(quarterTurn, 30), round*5/4),
			)
			side = -side
		}
	}
	c.fray(0, mix(4, 20, g.Level(genome.Ragged)), 44, 400)
}

// growBars grows bars that cross the spine, and taper and sweep back down the flanks.
func (c *culture) growBars(g *genome.Genome, w weave) {
	count, sweep := mix(3, 9, w.fineness), mix(0, 30, g.Level(genome.Slant))
	period := (bodyLength - 400) / count
	for i := range count {
		x := c.near(400+period*(2*i+1)/2, period/10)
		radius := max(period*mix(13, 24, w.cover)/100*w.weight(x)/unit, 48)
		for _, side := range [...]int{-1, 1} {
			c.migrate(i, trail{
				from: point{x, 0}.toward(side*quarterTurn, radius/2), heading: side * c.near(quarterTurn-sweep, 6), length: 800 * girthAt(x) / unit,
				first: radius, last: radius * 6 / 10, swerve: mix(4, 22, g.Level(genome.Ragged)), stride: 260,
			})
		}
	}
}

// growWeb floods the skin with pigment, in which clear cells open holes until only lines are left between them.
func (c *culture) growWeb(w weave) {
	c.flood = 2 * threshold
	c.reset(MaskHeight, c.flood)
	largest, line := mix(280, 130, w.fineness), mix(20, 90, w.cover)
	const tries = 700
	colony := uint8(0)
	for try := 0; try < tries && colony < 200; try++ {
		radius := mix(largest, largest*4/10, try*unit/tries)
		at := point{c.below(bodyLength), c.between(-900, 900)}
		heading := c.below(fullTurn)
		// A hole is a few cells in a bent row, which is what makes the lines wind.
		for range 3 {
			if c.touches(at, radius+line, colony) {
				break
			}
			hole := newCell(at, radius, heading, round*9/8)
			hole.clear = true
			c.settle(int(colony), hole)
			at, heading = at.toward(heading, radius*5/4), c.near(heading, 60)
			radius -= radius / 8
		}
		if n := len(c.colonies); n > 0 && c.colonies[n-1] == colony {
			colony++
		}
	}
}
