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
	vertex         uint32 // its index in the batch, if it is used
	cut            cut
	used           uint8 // 1 if a triangle that was kept has it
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
		s.cut, s.used = cuts, 0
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
	// Which triangles show follows no pattern that a processor could predict, so these loops have no branches.
	spots := g.spots
	var starts [allBands]int
	from := 0
	for band, to := range mesh.BandEnds[:bands] {
		count := len(g.bands[band])
		starts[band] = count
		kept := slices.Grow(g.bands[band], to-from)[:count+to-from]
		for ; from < to; from += 3 {
			corners, out := mesh.Indices[from:from+3:from+3], kept[count:count+3:count+3]
			out[0], out[1], out[2] = uint32(corners[0]), uint32(corners[1]), uint32(corners[2])
			a, b, c := spots[corners[0]].cut, spots[corners[1]].cut, spots[corners[2]].cut
			count += 3 * int(flag(a&b&c|(a|b|c)&cutBehind == 0))
		}
		g.bands[band] = kept[:count]
		for _, point := range kept[starts[band]:count] {
			spots[point].used = 1
		}
	}
	g.numberUsed()
	for band := range bands {
		kept := g.bands[band][starts[band]:]
		for i, point := range kept {
			kept[i] = spots[point].vertex
		}
	}
	return g.Extend(len(g.used))
}

// numberUsed lists the used spots, and gives them the batch's next vertices.
func (g *gatherer) numberUsed() {
	spots := g.spots
	used := slices.Grow(g.used[:0], len(spots))[:len(spots)]
	first, count := len(g.Vertices), 0
	for i := range spots {
		used[count] = uint16(i)
		spots[i].vertex = uint32(first + count)
		count += int(spots[i].used)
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
