// Package model is the form in which plants and items reach the renderer, and the sprites that they are cut from.
package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/scalar"
)

// Levels is how many levels of detail a Model has.
const Levels = 3

// BandTops splits triangles by height, in metres. The camera is always above, so what is higher is nearer, and
// drawing every model's lowest band first orders overlapping plants without a depth buffer.
var BandTops = [...]float32{0.1, 0.25, 0.5, 0.9, 1.5, 2.2, 3, 100}

// Model is a thing standing at the origin. It never changes.
type Model struct {
	Meshes  [Levels]Mesh // finest first
	RadiusM float32      // on the map
	HeightM float32
	Solid   bool // closed, so that its far side is hidden; else leaves, seen from both sides
	Floats  bool // on the water's surface
}

// Mesh is triangles, lowest first.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint16
	BandEnds [len(BandTops)]int // into Indices
}

// Vertex is a corner of a triangle.
type Vertex struct {
	At, Normal mgl32.Vec3
	Sheet      mgl32.Vec2 // pixels in the sprite sheet
	Color      assets.Color
	SwayM      float32 // how far a gust moves it
}

// Build makes a model by calling build for each level. Detail falls from 1 by a factor of three a level.
func Build(build func(mesh *Mesh, detail float32)) *Model {
	m := &Model{}
	detail := float32(1)
	for level := range m.Meshes {
		build(&m.Meshes[level], detail)
		m.Meshes[level].finish()
		detail /= 3
	}
	for _, v := range m.Meshes[0].Vertices {
		m.RadiusM, m.HeightM = max(m.RadiusM, scalar.Hypot(v.At[0], v.At[2])), max(m.HeightM, v.At[1])
	}
	return m
}

// Grid adds a sheet of quads. It calls corner with u and v from 0 to 1, and maps those across the sprite.
func (m *Mesh) Grid(sprite Sprite, columns, rows int, corner func(u, v float32) Vertex) {
	for row := range rows + 1 {
		for column := range columns + 1 {
			u, v := float32(column)/float32(columns), float32(row)/float32(rows)
			vertex := corner(u, v)
			vertex.Sheet = sprite.At(u, v)
			m.Vertices = append(m.Vertices, vertex)
			if row > 0 && column > 0 {
				here := uint16(len(m.Vertices) - 1)
				above := here - uint16(columns) - 1
				m.Indices = append(m.Indices, above-1, above, here, above-1, here, here-1)
			}
		}
	}
}

// finish sorts the quads, which keeps the two triangles of a leaf together.
func (m *Mesh) finish() {
	height := func(quad []uint16) float32 { return (m.Vertices[quad[0]].At[1] + m.Vertices[quad[2]].At[1]) / 2 }
	quads := slices.SortedStableFunc(slices.Chunk(m.Indices, 6), func(a, b []uint16) int { return cmp.Compare(height(a), height(b)) })
	for band, top := range BandTops {
		below, _ := slices.BinarySearchFunc(quads, top, func(quad []uint16, top float32) int { return cmp.Compare(height(quad), top) })
		m.BandEnds[band] = 6 * below
	}
	m.Indices, m.Vertices = slices.Concat(quads...), slices.Clone(m.Vertices)
}
