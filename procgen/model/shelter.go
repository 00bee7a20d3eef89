package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// FindShelter measures how much of the sky a built model hides from each of its own points, as a roof does from a floor.
func (m *Model) FindShelter() {
	tops := newSkyline(&m.Meshes[0], m.RadiusM)
	for level := range m.Meshes {
		mesh := &m.Meshes[level]
		mesh.shelter = make([]uint8, len(mesh.Points))
		for i := range mesh.Points {
			mesh.shelter[i] = toByte(tops.over(&mesh.Points[i]))
		}
	}
}

// Shelter is how much of the sky is hidden from a point, from 0 to 1. It is 0 until FindShelter is called.
func (m *Mesh) Shelter(point uint16) float32 { return fromByte(m.shelter, point) }

// Worn is as in a point's Vertex.
func (m *Mesh) Worn(point uint16) float32 { return fromByte(m.worn, point) }

func toByte(share float32) uint8 { return uint8(255*scalar.Clamp(share, 0, 1) + 0.5) }

func fromByte(shares []uint8, point uint16) float32 {
	if int(point) >= len(shares) {
		return 0
	}
	return float32(shares[point]) * (1.0 / 255)
}

const skylineSide = 64

// skyline is the height of a mesh's top, in a grid that is seen from above.
type skyline struct {
	cellM float32
	topsM [skylineSide * skylineSide]float32
}

func newSkyline(mesh *Mesh, radiusM float32) *skyline {
	s := &skyline{cellM: (2*radiusM + 0.01) / skylineSide}
	for corners := range slices.Chunk(mesh.Indices, 3) {
		s.raise(s.inCells(mesh.Points[corners[0]].At), s.inCells(mesh.Points[corners[1]].At), s.inCells(mesh.Points[corners[2]].At))
	}
	return s
}

// inCells gives a point's x and z in cells. Its y stays in metres.
func (s *skyline) inCells(at mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{at[0]/s.cellM + skylineSide/2, at[1], at[2]/s.cellM + skylineSide/2}
}

// raise lifts the cells whose corners lie under a triangle.
func (s *skyline) raise(a, b, c mgl32.Vec3) {
	beside := func(from, to *mgl32.Vec3, x, z float32) float32 {
		return (to[0]-from[0])*(z-from[2]) - (to[2]-from[2])*(x-from[0])
	}
	area := beside(&a, &b, c[0], c[2])
	if scalar.Abs(area) < 1e-4 {
		return
	}
	west, east := max(0, int(min(a[0], b[0], c[0]))+1), min(skylineSide-1, int(max(a[0], b[0], c[0])))
	north, south := max(0, int(min(a[2], b[2], c[2]))+1), min(skylineSide-1, int(max(a[2], b[2], c[2])))
	for row := north; row <= south; row++ {
		for column := west; column <= east; column++ {
			x, z := float32(column), float32(row)
			ofA, ofB := beside(&b, &c, x, z)/area, beside(&c, &a, x, z)/area
			if min(ofA, ofB, 1-ofA-ofB) >= 0 {
				top := &s.topsM[row*skylineSide+column]
				*top = max(*top, ofA*a[1]+ofB*b[1]+(1-ofA-ofB)*c[1])
			}
		}
	}
}

// over is how much of the air just outside a point has something above it.
func (s *skyline) over(p *Packed) (shelter float32) {
	const outCells = 1.6
	around := [...]mgl32.Vec2{{-0.8, -0.8}, {0.8, -0.8}, {-0.8, 0.8}, {0.8, 0.8}}
	at := s.inCells(p.At.Add(p.Normal().Mul(outCells * s.cellM)))
	for _, off := range around {
		column, row := scalar.Floor(at[0]+off[0]+0.5), scalar.Floor(at[2]+off[1]+0.5)
		if min(column, row) < 0 || max(column, row) >= skylineSide {
			continue
		}
		clearM := s.topsM[row*skylineSide+column] - max(at[1], 0)
		shelter += scalar.Smoothstep(s.cellM, 2*s.cellM+0.08, clearM) / float32(len(around))
	}
	return shelter
}
