package scenery

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// cut is a set of reasons why a point does not show. A triangle is left out if its corners share one.
type cut uint8

const (
	cutLeft cut = 1 << iota
	cutRight
	cutTop
	cutBottom
	cutAway     // it faces away
	cutBuried   // it lies under the ground or the water
	cutUnwanted // a reason of the pass's own
	cutBehind   // it lies behind the eye, which leaves out every triangle that has it
)

// spot is a projected point of a mesh.
type spot struct {
	x, y, nearness float32
	vertex         uint32 // its index in the batch, plus 1
	cut            cut
}

// gatherer collects the triangles of many meshes for one pass. For each mesh, call project, add cuts to the spots, call
// keep and fill in the vertices that it returns. Then call finish.
type gatherer struct {
	paint.Batch
	spots []spot   // for each point of the mesh
	used  []uint16 // for each vertex that keep returned: its point
	bands [len(model.BandTops)][]uint32
}

func (g *gatherer) reset() {
	g.Reset()
	for band := range g.bands {
		g.bands[band] = g.bands[band][:0]
	}
}

// project finds each point's spot in a picture of some size, which is given a margin.
func (g *gatherer) project(points []model.Packed, to *view.Projection, width, height, margin float32) []spot {
	const nearest = 1 / (4 * view.NearM)
	g.spots = slices.Grow(g.spots[:0], len(points))[:len(points)]
	spots := g.spots[:len(points)]
	for i := range points {
		at := &points[i].At
		x, y, nearness := to.Project(at[0], at[1], at[2])
		cuts := flag(x < -margin) | flag(x > width+margin)<<1 | flag(y < -margin)<<2 | flag(y > height+margin)<<3 | flag(nearness > nearest)<<7
		s := &spots[i]
		s.x, s.y, s.nearness = x, y, nearness
		s.vertex, s.cut = 0, cuts
	}
	return spots
}

// flag compiles to no branch.
func flag(set bool) cut {
	if set {
		return 1
	}
	return 0
}

// allBands makes keep take a whole mesh.
const allBands = len(model.BandTops)

// keep adds the triangles of a mesh's lowest bands that may show. It returns their vertices, which are not filled in.
func (g *gatherer) keep(mesh *model.Mesh, bands int) []ebiten.Vertex {
	first := len(g.Vertices)
	spots, used := g.spots, g.used[:0]
	from := 0
	for band, to := range mesh.BandEnds[:bands] {
		kept := g.bands[band]
		for ; from < to; from += 3 {
			corners := mesh.Indices[from : from+3 : from+3]
			a, b, c := spots[corners[0]].cut, spots[corners[1]].cut, spots[corners[2]].cut
			if a&b&c != 0 || (a|b|c)&cutBehind != 0 {
				continue
			}
			for _, point := range corners {
				s := &spots[point]
				if s.vertex == 0 {
					used = append(used, point)
					s.vertex = uint32(first + len(used))
				}
				kept = append(kept, s.vertex-1)
			}
		}
		g.bands[band] = kept
	}
	g.used = used
	return g.Extend(len(used))
}

// quad adds two triangles to a band.
func (g *gatherer) quad(band int, p, q, r, s uint32) {
	g.bands[band] = append(g.bands[band], p, q, r, p, r, s)
}

// finish puts the triangles in order, from the lowest band to the highest.
func (g *gatherer) finish() {
	for _, band := range g.bands {
		g.Indices = append(g.Indices, band...)
	}
}

// bandOf is the band of a height in a model.
func bandOf(heightM float32) int {
	band, _ := slices.BinarySearch(model.BandTops[:], heightM)
	return min(band, allBands-1)
}
