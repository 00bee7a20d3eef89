// Package model defines the meshes of plants and items, and the sprites that texture them.
package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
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
	ReachM  float32 // of the sphere that holds it, around the point at half its height
	SwayM   float32 // the most that a gust moves any of it
	FlameM  float32 // the height of its flame, if it has one
	Solid   bool    // closed, so that its far side is hidden; else leaves, seen from both sides
	Papered bool    // what glows is paper that daylight reaches, and not the back of a window
	Floats  bool    // on the water's surface

	// Likeness is the same for models that can pass for each other in a crowd. At 0 no other can.
	Likeness  uint32
	MeanColor assets.Color // of a plant

	Submerged bool // it stands under the water, unless it is carried or shown by itself
}

// Mesh is one level of detail of a model. Its triangles are sorted from low to high.
type Mesh struct {
	Vertices []Vertex // while it is built
	Points   []Packed // once it is built
	Indices  []uint16
	BandEnds [len(BandTops)]int // into Indices

	// For each point, or nil. Few meshes have these, so they are not in Packed.
	shelter, worn []uint8

	level   int
	heights []float32 // while it is built: where each triangle goes in the order
}

// Vertex is a corner of a triangle.
type Vertex struct {
	At, Normal mgl32.Vec3
	Sheet      mgl32.Vec2 // pixels in the sprite sheet
	Color      assets.Color
	SwayM      float32 // how far a gust moves it
	Worn       float32 // how much of a solid's skin is gone, from 0 to 1; its dark parts go first
	Bare       bool    // no snow lies on it, as on running water or a blade of grass
	Glows      bool    // when lanterns are lit
	Closed     bool    // on a limb, whose far side is hidden although its model is not Solid
	Part       uint8   // which of a guest's moving parts it is on, below MostParts; 0 for the body
}

// MostParts is how many parts a model can have, its body included.
const MostParts = 64

// Build makes a model by calling build for each level. Detail falls from 1 by a factor of three a level.
func Build(build func(mesh *Mesh, detail float32)) *Model {
	m := &Model{}
	detail := float32(1)
	for level := range m.Meshes {
		m.Meshes[level].level = level
		build(&m.Meshes[level], detail)
		m.Meshes[level].finish()
		detail /= 3
	}
	low, high := BandTops[len(BandTops)-1], float32(0)
	for _, v := range m.Meshes[0].Points {
		if v.At[1] >= 0 { // roots and footings spread unseen
			m.RadiusM = max(m.RadiusM, scalar.Hypot(v.At[0], v.At[2]))
			m.HeightM = max(m.HeightM, v.At[1])
		}
		if v.Glows() {
			low, high = min(low, v.At[1]), max(high, v.At[1])
			m.FlameM = (low + high) / 2
		}
	}
	for level := range Levels - 1 { // the coarsest only casts shadows
		for _, v := range m.Meshes[level].Points {
			m.SwayM = max(m.SwayM, v.SwayM())
			m.ReachM = max(m.ReachM, mgl32.Vec3{v.At[0], max(v.At[1], 0) - m.HeightM/2, v.At[2]}.Len())
		}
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
				height := (m.Vertices[above-1].At[1] + vertex.At[1]) / 2
				m.heights = append(m.heights, height, height)
			}
		}
	}
}

// AsOne gives all that add adds one place in the order, so that what is added later covers what came before.
func (m *Mesh) AsOne(heightM float32, add func()) {
	first := len(m.heights)
	add()
	for i := first; i < len(m.heights); i++ {
		m.heights[i] = heightM
	}
}

// Level is the level of detail that is being built, from 0 for the finest.
func (m *Mesh) Level() int { return m.level }

// ring adds n vertices, and returns the index of the first.
func (m *Mesh) ring(n int, vertex func(i int) Vertex) int {
	for i := range n {
		m.Vertices = append(m.Vertices, vertex(i))
	}
	return len(m.Vertices) - n
}

// triangle joins three vertices, and takes its place in the order at a height.
func (m *Mesh) triangle(a, b, c int, heightM float32) {
	m.Indices = append(m.Indices, uint16(a), uint16(b), uint16(c))
	m.heights = append(m.heights, heightM)
}

// belt joins two rings of n vertices.
func (m *Mesh) belt(from, to, n int) {
	for i := range n {
		next := (i + 1) % n
		heightM := (m.Vertices[from+i].At[1] + m.Vertices[from+next].At[1] + m.Vertices[to+i].At[1] + m.Vertices[to+next].At[1]) / 4
		m.triangle(from+i, from+next, to+next, heightM)
		m.triangle(from+i, to+next, to+i, heightM)
	}
}

// fan joins a ring of n vertices to one more.
func (m *Mesh) fan(ring, n int, middle Vertex, heightM float32) {
	m.Vertices = append(m.Vertices, middle)
	for i := range n {
		m.triangle(ring+i, ring+(i+1)%n, len(m.Vertices)-1, heightM)
	}
}

// finish sorts the triangles. Those of equal height stay in the order in which they were added.
func (m *Mesh) finish() {
	order := make([]int, len(m.heights))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(m.heights[a], m.heights[b]) })
	sorted := make([]uint16, 0, len(m.Indices))
	for _, triangle := range order {
		sorted = append(sorted, m.Indices[3*triangle:][:3]...)
	}
	for band, top := range BandTops {
		below, _ := slices.BinarySearchFunc(order, top, func(triangle int, top float32) int { return cmp.Compare(m.heights[triangle], top) })
		m.BandEnds[band] = 3 * below
	}
	m.Points = make([]Packed, len(m.Vertices))
	for i := range m.Vertices {
		m.Points[i] = m.Vertices[i].pack()
	}
	m.worn = m.shares(func(v *Vertex) float32 { return v.Worn })
	m.shelter = m.shares(func(v *Vertex) float32 {
		if v.Bare {
			return 1
		}
		return 0
	})
	m.Indices = sorted
	m.Vertices = nil
	m.heights = nil
}
