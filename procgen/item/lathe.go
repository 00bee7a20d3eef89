package item

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// plan is the outline of a part, seen from above.
type plan struct {
	corners int // of a polygon with worn corners, one of whose sides faces +z; 0 for a circle
	points  int // round a circle, or between the corners of a polygon

	longer float32 // how much farther it reaches along x than along z
	narrow float32 // scales it along z; 0 means 1
	curl   float32 // how far its corners turn up, where it is widest
	lobes  float32 // how deeply a circle is fluted, as a share of its radius
	gable  float32 // the radius below which it no longer shrinks along x
	square float32 // the radius below which a circle becomes a square
	// shape bends a circle's point, and says how much of the curl it takes.
	shape func(at mgl32.Vec2) (bent mgl32.Vec2, curl float32)
}

func circle(points int) plan { return plan{points: points} }

var squarePlan, hexagonPlan = plan{corners: 4}, plan{corners: 6}

// profile lists a part's rings from the bottom up. Each is a radius, a height, and how much it is shaded.
type profile []mgl32.Vec3

func (p profile) widest() float32 {
	return slices.MaxFunc(p, func(a, b mgl32.Vec3) int { return cmp.Compare(a[0], b[0]) })[0]
}

// simplified lacks the rings that change the outline by less than a tolerance.
func (p profile) simplified(tolerance float32) profile {
	p = slices.Clone(p)
	for {
		least, drop := tolerance, 0
		for i := 1; i < len(p)-1; i++ {
			chord, off := p[i+1].Sub(p[i-1]).Vec2(), p[i].Sub(p[i-1]).Vec2()
			if aside := scalar.Abs(chord[0]*off[1]-chord[1]*off[0]) / (chord.Len() + 1e-6); aside < least {
				least, drop = aside, i
			}
		}
		if drop == 0 {
			return p
		}
		p = slices.Delete(p, drop, drop+1)
	}
}

// outline is a plan's points at a radius of 1: x, how much of the curl each takes, and z.
func (c *carver) outline(p plan, radius float32) (points []mgl32.Vec3) {
	if p.corners == 0 {
		count := c.byLevel(p.points, max(4, p.points/4*2), max(4, p.points/8*2))
		for i := range count {
			at := model.Direction(float32(i)*scalar.Tau/float32(count), 0)
			if c.fine() {
				at = at.Mul(1 - p.lobes*float32(i%2))
			}
			if p.shape != nil {
				bent, curl := p.shape(mgl32.Vec2{at[0], at[2]})
				at = mgl32.Vec3{bent[0], curl, bent[1]}
			}
			points = append(points, at)
		}
		return points
	}
	shares := []float32{0}
	if bevel := min(0.14, 0.012/radius+0.025); c.fine() {
		shares = shares[:0]
		for i := range p.points + 2 {
			shares = append(shares, scalar.Mix(bevel, 1-bevel, float32(i)/float32(p.points+1)))
		}
	} else if p.points > 1 && !c.coarse() {
		shares = append(shares, 0.5)
	}
	step := scalar.Tau / float32(p.corners)
	corner := func(i int) mgl32.Vec3 {
		return model.Direction(scalar.Tau/4+(float32(i)+0.5)*step, 0).Mul(1 / model.Direction(step/2, 0)[0])
	}
	for side := range p.corners {
		for _, share := range shares {
			at := corner(side).Mul(1 - share).Add(corner(side + 1).Mul(share))
			at[1] = (2*share - 1) * (2*share - 1)
			points = append(points, at)
		}
	}
	return points
}

// ring is the plan's outline at a radius and a height, on a part that is widest at another radius.
func (p plan) ring(outline []mgl32.Vec3, widest, radius, height float32) []mgl32.Vec3 {
	out := radius / widest
	length := max(radius, scalar.Mix(p.gable, radius, 0.12)) + p.longer
	if radius == 0 {
		length = 0
	}
	points := make([]mgl32.Vec3, len(outline))
	for i, way := range outline {
		if radius < p.square {
			way = way.Mul(1 / max(scalar.Abs(way[0]), scalar.Abs(way[2])))
		}
		points[i] = mgl32.Vec3{way[0] * length, height + p.curl*way[1]*out*out*out, way[2] * radius * cmp.Or(p.narrow, 1)}
	}
	return points
}

// lathe adds a part that has one plan at every height.
func (c *carver) lathe(at mgl32.Vec3, p plan, s stuff, rings profile) {
	level, widest := c.mesh.Level(), rings.widest()
	if widest+p.longer < [model.Levels]float32{0, 0.05, 0.1}[level] && rings[0][1] >= 0 {
		return
	}
	rings = rings.simplified([model.Levels]float32{0, 0.035, 0.11}[level])
	outline := c.outline(p, widest)
	points, dims := make([][]mgl32.Vec3, len(rings)), make([]float32, len(rings))
	for i, ring := range rings {
		points[i] = p.ring(outline, widest, ring[0], ring[1])
		for n := range points[i] {
			points[i][n] = points[i][n].Add(at)
		}
		dims[i] = ring[2]
	}
	squat := scalar.Abs(rings[len(rings)-1][1]-rings[0][1]) < 1.3*widest
	c.loft(s, s.skin == model.Pleats || s.skin == model.Lichened && squat && widest+p.longer < s.skinM[0]/2, points, dims)
}

// capped is a lathed part on which snow settles. It returns the height of its top, with the snow.
func (c *carver) capped(at mgl32.Vec3, p plan, s stuff, rings profile) (top float32) {
	top = at[1] + rings[len(rings)-1][1]
	if !c.snowy() {
		c.lathe(at, p, s, rings)
		return top
	}
	widest, lip := rings.widest(), 0
	for i, ring := range rings {
		if ring[0] > 0.95*widest {
			lip = i
		}
	}
	depth := c.look.SnowDepth * min(1, 0.2+0.9*widest)
	r, y := rings[lip][0], rings[lip][1]
	cover := profile{{r - 0.2*depth, y - 0.1*depth, 0.2}, {r + 0.05*depth, y + 0.45*depth, 0.05}, {r - 0.55*depth, y + 1.05*depth}}
	for _, ring := range rings[lip+1:] {
		if ring[0] < r-1.2*depth {
			cover = append(cover, mgl32.Vec3{ring[0], max(ring[1]+depth, y+1.15*depth)})
		}
	}
	if !c.coarse() {
		c.lathe(at, p, s, rings[:lip+1])
	}
	c.lathe(at, p, c.snow(), cover)
	return top + depth
}

// slab is the profile of a block with worn edges.
func slab(radius, low, high float32) profile {
	bevel := min(0.022, 0.3*(high-low), 0.3*radius)
	return profile{{radius, low, 0.22}, {radius, high - bevel}, {radius - bevel, high, -0.07}, {0, high, 0.1}}
}

// egg adds an ellipsoid.
func (c *carver) egg(middle, radii mgl32.Vec3, points int, s stuff) {
	steps := max(3, points/2)
	rings := make(profile, steps+1)
	for i := range rings {
		way := model.Direction(0, (float32(i)/float32(steps)-0.5)*scalar.Tau/2)
		rings[i] = mgl32.Vec3{way[0] * radii[0], way[1] * radii[1], 0.25 * max(0, -way[1])}
	}
	rings[0][0], rings[steps][0] = 0, 0
	if radii[0] >= [model.Levels]float32{0, 0.07, 0.14}[c.mesh.Level()] {
		c.lathe(middle, plan{points: points, narrow: radii[2] / radii[0]}, s, rings)
	}
}

// footStone is a rounded stone that reaches down to the bed, for a post to stand on.
func (c *carver) footStone(x, radius, height float32, s stuff) {
	if c.coarse() {
		return
	}
	s.rough = 0.25 * min(radius, 0.2)
	rings := profile{{radius, c.bottom(), 0.2}, {radius, 0.01, 0.1}, {0.9 * radius, 0.65 * height}, {0.62 * radius, height}, {0, height, 0.2}}
	c.lathe(mgl32.Vec3{x, 0, 0}, circle(8+int(20*radius)/2*2), s, rings)
}
