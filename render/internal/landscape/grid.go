package landscape

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

const (
	gridColumns, gridRows = 80, 56
	// gridMargin is the share of the picture added on each side, as hills and depths pull the grid inward.
	gridMargin = 0.14
)

// grid is a mesh laid evenly over the picture and dropped onto the garden. So the world has no edge, and the mesh
// is as fine as the zoom needs. Shaders find the shore from each pixel's place, not from the mesh.
type grid struct {
	bed, land  paint.Batch
	water, dry paint.Batch // between them they cover the picture once
	// The land by the water at half size, as it is and upside down, for the reflection buffer.
	shore, mirrored paint.Batch
	bank            []float32    // Shore.Distance at each vertex
	places          []mgl32.Vec3 // on the land or the water
	mirrorAt        []uint32     // each vertex in shore and mirrored, counted from 1; 0 if it is in neither
	wet             []bool       // for the cell that ends at each vertex
	veil            Veil         // that the water's vertices carry
}

func (g *grid) lay(lens *view.Lens, shore *terrain.Shore, look *Ground, flattening float32) {
	for _, mesh := range [...]*paint.Batch{&g.bed, &g.water, &g.dry, &g.land, &g.shore, &g.mirrored} {
		mesh.Reset()
	}
	g.bank = g.bank[:0]
	g.wet = g.wet[:0]
	g.places = g.places[:0]
	g.veil = Veil{}
	g.mirrorAt = append(g.mirrorAt[:0], make([]uint32, (gridColumns+1)*(gridRows+1))...)
	spread := func(i, n int, side float32) float32 {
		return (float32(i)/float32(n)*(1+2*gridMargin) - gridMargin) * side
	}
	var west mgl32.Vec2
	for row := range gridRows + 1 {
		for column := range gridColumns + 1 {
			px, py := spread(column, gridColumns, lens.Width), spread(row, gridRows, lens.Height)
			at := lens.Under(px, py, 0)
			height := shore.Height(at)
			depth := max(-height, 0)
			g.bed.Vertices = append(g.bed.Vertices, vertex(lens, at, -depth*flattening, depth))
			surface := vertex(lens, at, 0, depth)
			surface.DstX, surface.DstY = px, py // exactly, so that cells of two sizes meet
			surface.ColorG = look.Haze(at, shore.Half())
			g.water.Vertices = append(g.water.Vertices, surface)
			g.land.Vertices = append(g.land.Vertices, vertex(lens, at, max(height, 0), 0))
			g.bank, g.wet = append(g.bank, shore.Distance(at)), append(g.wet, false)
			g.places = append(g.places, mgl32.Vec3{at[0], max(height, 0), at[1]})
			if row > 0 && column > 0 {
				g.join(lens, uint32(len(g.bank)-1), at.Sub(west).Len(), shore.Half().Sub(abs(at)))
			}
			if row > 0 && column > 0 && row%2 == 0 && column%2 == 0 {
				g.cover(uint32(len(g.bank) - 1))
			}
			west = at
		}
	}
	g.dry.Vertices = g.water.Vertices
}

// join adds the cell that ends at a vertex to the meshes that it may show in.
func (g *grid) join(lens *view.Lens, last uint32, widthM float32, toRim mgl32.Vec2) {
	a := last - gridColumns - 2
	b := last - gridColumns - 1
	c := last
	d := last - 1
	wettest := max(g.bank[a], g.bank[b], g.bank[c], g.bank[d])
	driest := min(g.bank[a], g.bank[b], g.bank[c], g.bank[d])
	if wettest > -widthM/2-0.4 { // refraction looks a little way under the bank
		g.bed.Quad(a, b, c, d)
	}
	// Waves wet a little way up it, and a large cell may hide a whole channel between its corners.
	g.wet[last] = wettest > -0.14-widthM*min(widthM, 1)/2
	if wettest > -widthM-0.8 && driest < widthM+0.6 {
		a := g.mirror(lens, a)
		b := g.mirror(lens, b)
		c := g.mirror(lens, c)
		d := g.mirror(lens, d)
		g.shore.Quad(a, b, c, d)
		g.mirrored.Quad(a, b, c, d)
	}
	if driest < widthM || min(toRim[0], toRim[1]) < widestHazeM {
		g.land.Quad(a, b, c, d)
	}
}

// mirror adds a vertex to the two meshes for the reflection buffer. Only a few vertices need that.
func (g *grid) mirror(lens *view.Lens, vertex uint32) uint32 {
	if g.mirrorAt[vertex] == 0 {
		g.shore.Vertices = append(g.shore.Vertices, Mirrored(lens, g.places[vertex], 1))
		g.mirrored.Vertices = append(g.mirrored.Vertices, Mirrored(lens, g.places[vertex], -1))
		g.mirrorAt[vertex] = uint32(len(g.shore.Vertices))
	}
	return g.mirrorAt[vertex] - 1
}

// cover adds the four cells that end at a vertex to the water or the dry land: as one if they are alike, because
// software OpenGL shades the pixels along each edge twice.
func (g *grid) cover(last uint32) {
	const row = gridColumns + 1
	add := func(last, side uint32) {
		mesh := &g.dry
		if g.wet[last] {
			mesh = &g.water
		}
		mesh.Quad(last-side*row-side, last-side*row, last, last-side)
	}
	cells := [...]uint32{last - row - 1, last - row, last - 1, last}
	if !slices.ContainsFunc(cells[:], func(cell uint32) bool { return g.wet[cell] != g.wet[last] }) {
		add(last, 2)
		return
	}
	for _, cell := range cells {
		add(cell, 1)
	}
}

func abs(v mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{mgl32.Abs(v[0]), mgl32.Abs(v[1])} }

// vertex carries its place times its nearness, which the shader divides out again to keep perspective.
func vertex(lens *view.Lens, at mgl32.Vec2, y, depthM float32) ebiten.Vertex {
	px, py, nearness := lens.Project(at[0], y, at[1])
	return ebiten.Vertex{DstX: px, DstY: py, ColorR: depthM, Custom0: at[0] * nearness, Custom1: at[1] * nearness, Custom2: nearness}
}

// MirrorScale is the reflection buffer's size against the picture's.
const MirrorScale = 0.5

// Mirrored is a vertex for the reflection buffer: at a point with its y multiplied by flip, and carrying the point's
// own place in the picture. That is weighted by the ratio of the two depths, which makes it exact across a triangle.
func Mirrored(lens *view.Lens, at mgl32.Vec3, flip float32) ebiten.Vertex {
	sourceX, sourceY, sourceNearness := lens.Project(at[0], at[1], at[2])
	x, y, nearness := lens.Project(at[0], at[1]*flip, at[2])
	weight := nearness / sourceNearness
	return ebiten.Vertex{
		DstX:   x * MirrorScale,
		DstY:   y * MirrorScale,
		ColorG: sourceX / lens.Width * weight,
		ColorB: sourceY / lens.Height * weight,
		ColorA: weight,
	}
}
