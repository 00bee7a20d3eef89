package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// layCourses covers a roof with straw or shingles, from the eaves up. Each patch has a piece of the sprite to itself, so
// nothing is stretched toward the peak.
func (c *carver) layCourses(r roof) {
	const courseM, lap = 0.3, 0.3
	sprite := model.ShingleCourse
	if r.thatched() {
		sprite = model.StrawCourse
	}
	p := r.plan
	p.points /= 2
	outline := c.outline(p, r.radius)
	ring := func(in, lift float32) []mgl32.Vec3 {
		points := p.ring(outline, r.radius, r.radius*(1-in), r.eaves+r.height(in)+lift)
		for i := range points {
			points[i] = c.place(points[i], 0)
		}
		return points
	}
	courses := 1 + int(r.radius/courseM)
	for course := range courses {
		from := (float32(course) - 0.12) / float32(courses)
		to := min(0.995, (float32(course+1)+lap)/float32(courses))
		low, high := ring(from, 0.035), ring(to, 0.02)
		for side := range low {
			next := (side + 1) % len(low)
			c.patch(sprite, &r.stuff, [4]mgl32.Vec3{low[side], low[next], high[next], high[side]}, scalar.Hash(course, side, c.Seed))
		}
	}
}

// patch adds one piece of a course, whose first two corners are its lower edge. own is a number from 0 to 1.
func (c *carver) patch(sprite model.Sprite, s *stuff, corners [4]mgl32.Vec3, own float32) {
	const spriteM = 1.25
	edge := corners[1].Sub(corners[0])
	along := edge.Normalize()
	least, most := min(0, corners[3].Sub(corners[0]).Dot(along)), max(edge.Len(), corners[2].Sub(corners[0]).Dot(along))
	widthM := max(spriteM, most-least)
	start := own * (widthM - (most - least))
	normal := normalOf(corners, up)
	var face [4]model.Vertex
	for i, at := range corners {
		face[i] = c.weather(at, normal, s, 0.1*float32(i/2)-0.06)
		face[i].Sheet = sprite.At((start+at.Sub(corners[0]).Dot(along)-least)/widthM, float32(i/2))
	}
	c.mesh.Face(face[:]...)
}
