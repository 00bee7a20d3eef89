package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// The faces of a solid are sliced at the heights of the bands. Within a band they are drawn in the order in which they
// were added, so add a part after whatever it stands on.
var cuts = [Levels][]float32{BandTops[:], {0.25, 0.9, 3, 100}, {100}}

// overlapM is how far a face reaches past its edges: two smooth edges that only meet let the ground show between.
func (m *Mesh) overlapM() float32 { return 0.0035 * float32(int(1)<<m.level) }

// Board adds a flat face with four smooth edges. The sprite's u runs from the first corner to the second.
func (m *Mesh) Board(sprite Sprite, corners [4]Vertex) {
	var past, edge [2]float32 // along u and v: how far the quad reaches past the face, and where in the sprite that is
	for axis := range past {
		lengthM := (corners[1+2*axis].At.Sub(corners[0].At).Len()+corners[2].At.Sub(corners[3-2*axis].At).Len())/2 + 1e-4
		outlinedM := lengthM + 2*m.overlapM()
		marginM := min(6*m.overlapM(), outlinedM/2)
		past[axis] = (m.overlapM() + marginM) / lengthM
		edge[axis] = boardMargin - (1-2*boardMargin)*marginM/outlinedM
	}
	var quad [4]Vertex
	for i, side := range [4][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		u := scalar.Mix(-past[0], 1+past[0], side[0])
		v := scalar.Mix(-past[1], 1+past[1], side[1])
		quad[i] = corners[i]
		quad[i].At = between(between(corners[0], corners[1], u), between(corners[3], corners[2], u), v).At
		quad[i].Sheet = sprite.At(scalar.Mix(edge[0], 1-edge[0], side[0]), scalar.Mix(edge[1], 1-edge[1], side[1]))
	}
	m.slice(quad[:], len(m.Vertices))
}

// Face adds a convex polygon whose corners have their own places in the sheet.
func (m *Mesh) Face(corners ...Vertex) { m.slice(corners, len(m.Vertices)) }

// Panel is like Face, but saves vertices by staying whole. All of it takes its place in the order at one height.
func (m *Mesh) Panel(heightM float32, corners ...Vertex) {
	first := m.ring(len(corners), func(i int) Vertex { return corners[i] })
	for i := 2; i < len(corners); i++ {
		m.triangle(first, first+i-1, first+i, heightM)
	}
}

// Hull adds a curved surface of a solid. It is like Grid, but sliced and ordered as faces are, and corner sets Sheet.
func (m *Mesh) Hull(columns, rows int, corner func(column, row int) Vertex) {
	first := len(m.Vertices)
	for row := range rows {
		for column := range columns {
			m.slice([]Vertex{corner(column, row), corner(column+1, row), corner(column+1, row+1), corner(column, row+1)}, first)
		}
	}
}

// Patch adds a round face. across and along reach from its middle to its rim.
func (m *Mesh) Patch(middle Vertex, across, along mgl32.Vec3) {
	var quad [4]Vertex
	for i, side := range [4][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		const outline = 0.38
		quad[i] = middle
		quad[i].At = middle.At.Add(across.Mul((side[0] - 0.5) / outline)).Add(along.Mul((side[1] - 0.5) / outline))
		quad[i].Sheet = Disc.At(side[0], side[1])
	}
	m.slice(quad[:], len(m.Vertices))
}

// slice adds a convex polygon, sharing the vertices from first on.
func (m *Mesh) slice(polygon []Vertex, first int) {
	lowM, highM := polygon[0].At[1], polygon[0].At[1]
	for i := range polygon {
		lowM, highM = min(lowM, polygon[i].At[1]), max(highM, polygon[i].At[1])
	}
	var floor float32
	for _, cut := range cuts[m.level] {
		heightM := floor + min(cut-floor, 0.4)/3
		floor = cut
		if highM < cut {
			m.polygon(polygon, first, heightM)
			return
		}
		if lowM < cut {
			var below []Vertex
			below, polygon = split(polygon, cut)
			m.polygon(below, first, heightM)
		}
	}
}

// leastNormal is the shortest that a normal between two others may be.
const leastNormal = 0.6

// split divides a convex polygon at a height.
func split(polygon []Vertex, cut float32) (below, above []Vertex) {
	for i, a := range polygon {
		if a.At[1] < cut {
			below = append(below, a)
		} else {
			above = append(above, a)
		}
		if b := polygon[(i+1)%len(polygon)]; (a.At[1] < cut) != (b.At[1] < cut) {
			if a.At[1] > b.At[1] { // so that both sides of an edge find the very same point
				a, b = b, a
			}
			crossing := between(a, b, (cut-a.At[1])/(b.At[1]-a.At[1]))
			crossing.At[1] = cut
			if crossing.Normal.Len() < leastNormal && a.Normal != b.Normal { // across a thin part, the two nearly cancel
				crossing.Normal = crossing.Normal.Add(a.Normal.Mul(1e-3)).Normalize().Mul(leastNormal)
			}
			below, above = append(below, crossing), append(above, crossing)
		}
	}
	return below, above
}

// polygon adds the triangles of a convex polygon, at one height in the order.
func (m *Mesh) polygon(corners []Vertex, first int, heightM float32) {
	for i := 2; i < len(corners); i++ {
		a, b, c := m.share(&corners[0], first), m.share(&corners[i-1], first), m.share(&corners[i], first)
		if a != b && b != c && c != a {
			m.triangle(a, b, c, heightM)
		}
	}
}

// share finds a vertex among those from first on, or adds it. The newest are the likeliest.
func (m *Mesh) share(v *Vertex, first int) int {
	for i := len(m.Vertices) - 1; i >= first; i-- {
		if m.Vertices[i].At[0] == v.At[0] && m.Vertices[i] == *v {
			return i
		}
	}
	m.Vertices = append(m.Vertices, *v)
	return len(m.Vertices) - 1
}

func between(a, b Vertex, t float32) Vertex {
	return Vertex{
		At: a.At.Add(b.At.Sub(a.At).Mul(t)), Normal: a.Normal.Add(b.Normal.Sub(a.Normal).Mul(t)),
		Sheet: a.Sheet.Add(b.Sheet.Sub(a.Sheet).Mul(t)), Color: a.Color.Mix(b.Color, t), Glows: a.Glows,
		SwayM: scalar.Mix(a.SwayM, b.SwayM, t),
	}
}
