package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// skyline is the height of a mesh's top, in a grid that is seen from above.
type skyline struct {
	cellM float32
	side  int
	topsM []float32
}

func newSkyline(mesh *Mesh, radiusM float32, side int) *skyline {
	s := &skyline{cellM: (2*radiusM + 0.01) / float32(side), side: side, topsM: make([]float32, side*side)}
	for corners := range slices.Chunk(mesh.Indices, 3) {
		s.raise(s.inCells(mesh.Points[corners[0]].At), s.inCells(mesh.Points[corners[1]].At), s.inCells(mesh.Points[corners[2]].At))
	}
	return s
}

// inCells gives a point's x and z in cells. Its y stays in metres.
func (s *skyline) inCells(at mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{at[0]/s.cellM + float32(s.side)/2, at[1], at[2]/s.cellM + float32(s.side)/2}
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
	west, east := max(0, int(min(a[0], b[0], c[0]))+1), min(s.side-1, int(max(a[0], b[0], c[0])))
	north, south := max(0, int(min(a[2], b[2], c[2]))+1), min(s.side-1, int(max(a[2], b[2], c[2])))
	for row := north; row <= south; row++ {
		for column := west; column <= east; column++ {
			x, z := float32(column), float32(row)
			ofA, ofB := beside(&b, &c, x, z)/area, beside(&c, &a, x, z)/area
			if min(ofA, ofB, 1-ofA-ofB) >= 0 {
				top := &s.topsM[row*s.side+column]
				*top = max(*top, ofA*a[1]+ofB*b[1]+(1-ofA-ofB)*c[1])
			}
		}
	}
}

// clearance is how far the top lies over a point that is given in cells. Beyond the grid it is far below.
func (s *skyline) clearance(at mgl32.Vec3) float32 {
	column, row := scalar.Floor(at[0]+0.5), scalar.Floor(at[2]+0.5)
	if min(column, row) < 0 || max(column, row) >= s.side {
		return -MostM
	}
	return s.topsM[row*s.side+column] - max(at[1], 0)
}
