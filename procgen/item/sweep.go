package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// section is the outline of a beam or a pole, across and up.
type section []mgl32.Vec2

// squared is a section with worn corners.
func (c *carver) squared(halfWidth, halfHeight float32) section {
	w, h := halfWidth, halfHeight
	if !c.fine() {
		return section{{w, h}, {-w, h}, {-w, -h}, {w, -h}}
	}
	b := min(0.018, 0.45*min(w, h))
	return section{{w, h - b}, {w - b, h}, {b - w, h}, {-w, h - b}, {-w, b - h}, {b - w, -h}, {w - b, -h}, {w, b - h}}
}

// rounded is a round section, with as many points as its size needs.
func (c *carver) rounded(radius float32) section {
	points := make(section, c.byLevel(min(10, 4+int(radius*40)*2), 4, 3))
	for i := range points {
		way := model.Direction((float32(i)+0.5)*scalar.Tau/float32(len(points)), 0)
		points[i] = mgl32.Vec2{way[0], way[2]}.Mul(radius)
	}
	return points
}

// sweep draws a section along a path. Each stop is a point and the section's scale there. If closed, its ends have faces.
func (c *carver) sweep(s stuff, outline section, closed bool, stops ...mgl32.Vec4) {
	thick := outline[0].Len()
	if thick < [model.Levels]float32{0, 0.026, 0.06}[c.mesh.Level()] {
		return
	}
	if !c.fine() && len(stops) > 3 {
		stops = []mgl32.Vec4{stops[0], stops[len(stops)/2], stops[len(stops)-1]}
	}
	var rings [][]mgl32.Vec3
	var across mgl32.Vec3
	for i, stop := range stops {
		way := stops[min(i+1, len(stops)-1)].Sub(stops[max(i-1, 0)]).Vec3().Normalize()
		if i == 0 {
			across = way.Cross(up.Add(forward.Mul(0.3 * scalar.Smoothstep(0.9, 0.95, scalar.Abs(way[1])))))
		}
		across = across.Sub(way.Mul(way.Dot(across))).Normalize()
		add := func(along, scale float32) {
			ring := make([]mgl32.Vec3, len(outline))
			for n, at := range outline {
				off := across.Mul(at[0]).Add(across.Cross(way).Mul(at[1]))
				ring[n] = stop.Vec3().Add(off.Mul(scale * stop[3])).Add(way.Mul(along))
			}
			rings = append(rings, ring)
		}
		// end adds the ring that a bevel leaves of an end face, and then its middle. A thin end is simply blunt.
		bevelled, bevel := c.fine() && thick > 0.03, min(0.014, 0.5*thick)
		if closed && i == 0 && !c.coarse() {
			add(-bevel, 0)
			if bevelled {
				add(-bevel, 0.8)
			}
		}
		add(0, 1)
		if closed && i == len(stops)-1 && !c.coarse() {
			if bevelled {
				add(bevel, 0.8)
			}
			add(bevel, 0)
		}
	}
	c.loft(s, false, rings, make([]float32, len(rings)))
}

func stopsAt(points []mgl32.Vec3) []mgl32.Vec4 {
	stops := make([]mgl32.Vec4, len(points))
	for i, at := range points {
		stops[i] = at.Vec4(1)
	}
	return stops
}

// beam is squared timber or stone through some points.
func (c *carver) beam(s stuff, halfWidth, halfHeight float32, points ...mgl32.Vec3) {
	c.sweep(s, c.squared(halfWidth, halfHeight), true, stopsAt(points)...)
}

// rod is a round pole through some points.
func (c *carver) rod(s stuff, radius float32, points ...mgl32.Vec3) {
	c.sweep(s, c.rounded(radius), true, stopsAt(points)...)
}

// post is an upright beam whose ends are hidden.
func (c *carver) post(s stuff, half, x, z, low, high float32) {
	c.sweep(s, c.squared(half, half), false, mgl32.Vec4{x, low, z, 1}, mgl32.Vec4{x, high, z, 1})
}

// drift is the snow that lies in winter along a beam, whose top runs through some points.
func (c *carver) drift(halfWidth float32, points ...mgl32.Vec3) {
	if !c.snowy() || !c.fine() {
		return
	}
	w, h := 1.08*halfWidth, min(0.75*c.look.SnowDepth, 1.2*halfWidth)
	mound := section{{w, 0.35 * h}, {0.6 * w, 0.9 * h}, {0, 1.05 * h}, {-0.6 * w, 0.9 * h}, {-w, 0.35 * h}, {-0.8 * w, 0}, {0.8 * w, 0}}
	var stops []mgl32.Vec4
	end := func(at, next mgl32.Vec3) (tip, shoulder mgl32.Vec4) {
		return at.Vec4(0.7), at.Add(next.Sub(at).Normalize().Mul(0.6 * h)).Vec4(1)
	}
	last := len(points) - 1
	tip, shoulder := end(points[0], points[1])
	stops = append(append(stops, tip, shoulder), stopsAt(points[1:last])...)
	tip, shoulder = end(points[last], points[last-1])
	c.sweep(c.snow(), mound, true, append(stops, shoulder, tip)...)
}

// bowed is a row of points along x whose ends lie higher than its middle, or lower if rise is negative.
func bowed(middle mgl32.Vec3, half, rise float32, count int) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, count)
	for i := range points {
		t := 2*float32(i)/float32(count-1) - 1
		points[i] = middle.Add(mgl32.Vec3{t * half, rise * t * t, 0})
	}
	return points
}

// along is a row of points on a curve.
func along(curve model.Curve, count int) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, count)
	for i := range points {
		points[i] = curve.At(float32(i) / float32(count-1))
	}
	return points
}
