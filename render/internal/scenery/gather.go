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

// spot is a projected point of a mesh. project_amd64.s writes its first four fields at once.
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
	g.spots = slices.Grow(g.spots[:0], len(points))[:len(points)]
	projectPoints(g.spots, points, to, &limits{margin, width + margin, margin, height + margin})
	return g.spots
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
	g.used = slices.Grow(g.used[:0], len(g.spots))
	from := 0
	for band, to := range mesh.BandEnds[:bands] {
		if to > from {
			first := len(g.bands[band])
			g.bands[band] = appendShown(g.bands[band], mesh.Indices[from:to], g.spots)
			g.number(g.bands[band][first:])
		}
		from = to
	}
	return g.Extend(len(g.used))
}

// appendShown appends the corners of the triangles that may show.
func appendShown(kept []uint32, corners []uint16, spots []spot) []uint32 {
	count := len(kept)
	kept = slices.Grow(kept, len(corners))[:count+len(corners)]
	for ; len(corners) >= 3; corners = corners[3:] {
		p, q, r := corners[0], corners[1], corners[2]
		a, b, c := spots[p].cut, spots[q].cut, spots[r].cut
		if a&b&c|(a|b|c)&cutBehind == 0 {
			triangle := (*[3]uint32)(kept[count:])
			triangle[0], triangle[1], triangle[2] = uint32(p), uint32(q), uint32(r)
			count += 3
		}
	}
	return kept[:count]
}

// number turns points into vertices, and gives a new one to each point that has none.
func (g *gatherer) number(corners []uint32) {
	spots, used := g.spots, g.used[:cap(g.used)]
	first, count := len(g.Vertices), len(g.used)
	for i, point := range corners {
		s := &spots[point]
		if s.vertex == 0 {
			used[count] = uint16(point)
			count++
			s.vertex = uint32(first + count)
		}
		corners[i] = s.vertex - 1
	}
	g.used = used[:count]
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
