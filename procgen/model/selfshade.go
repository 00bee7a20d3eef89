package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// compass is the level directions in which a leaf looks for the sky.
var compass = [...]mgl32.Vec3{{1, 0, 0}, {0.5, 0, 0.866}, {-0.5, 0, 0.866}, {-1, 0, 0}, {-0.5, 0, -0.866}, {0.5, 0, -0.866}}

// ShadeLeaves makes a built plant shade itself, so that its masses stand apart. Each leaf's normal is bent toward the
// sky that it sees, and shortened where it sees little. That holds for any sun, and costs nothing in a frame.
// depth is how much richer and darker the deepest leaves get, from 0 to 1.
func (m *Model) ShadeLeaves(depth float32) {
	tops := newSkyline(&m.Meshes[0], m.RadiusM, 28)
	for level := range m.Meshes {
		for i := range m.Meshes[level].Points {
			p := &m.Meshes[level].Points[i]
			if p.Closed() {
				continue
			}
			open, toward := tops.skyFrom(p.At)
			p.setNormal(p.Normal().Mul(0.25 + 0.75*open).Add(toward.Mul(0.7)))
			p.deepen(depth * (1 - open))
		}
	}
}

// skyFrom gives the share of the sky that a point sees, and the level way in which most of it lies.
func (s *skyline) skyFrom(point mgl32.Vec3) (open float32, toward mgl32.Vec3) {
	const slope = 0.4 // of a ray that just gets out
	at := s.inCells(point)
	for _, way := range compass {
		seen := float32(1)
		for _, cells := range [...]float32{2.2, 5, 9} {
			riseM := slope * cells * s.cellM
			seen *= 1 - 0.7*scalar.Smoothstep(riseM-s.cellM, riseM+2.5*s.cellM, s.clearance(at.Add(way.Mul(cells))))
		}
		open += seen / float32(len(compass))
		toward = toward.Add(way.Mul(2 * seen / float32(len(compass))))
	}
	return open, toward
}
