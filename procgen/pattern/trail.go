package pattern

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
	heading := t.heading + side*t.swerve
	turnAt := c.between(t.stride/4, t.stride*3/4)
	for gone := 0; ; {
		radius := mix(t.first, t.last, gone*unit/max(t.length, 1))
		c.settle(colony, newCell(at, c.near(radius, radius/4), heading, round*5/4))
		step := radius * 5 / 4
		gone += step
		if gone > t.length {
			return at
		}
		if gone > turnAt {
			side = -side
			heading = t.heading + side*c.near(t.swerve, t.swerve/2)
			turnAt = gone + c.near(t.stride, t.stride/2)
		}
		at = at.toward(heading, step)
	}
}

// bridge joins two patches with a neck.
func (c *culture) bridge(colony int, from, to point, radius int) {
	count := max(abs(to.x-from.x)/radius, 2)
	for i := 1; i < count; i++ {
		share := i * unit / count
		at := point{mix(from.x, to.x, share), c.near(mix(from.y, to.y, share), 60)}
		c.settle(colony, newCell(at, c.near(radius, radius/3), c.below(fullTurn), round*5/4))
	}
}
