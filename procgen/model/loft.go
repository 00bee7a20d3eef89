package model

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Loft is a smooth surface through closed rings that have the same number of points. If the rings rise, each runs
// from x toward z. Long steps outweigh short ones in the normals, so a short step makes a soft bevel between flat faces.
type Loft struct {
	Rings [][]mgl32.Vec3
	Skin  Sprite
	SkinM mgl32.Vec2 // how much of the surface the skin covers, around the rings and across them
	// Draped lays the skin on from above, where otherwise it would gather toward a peak.
	Draped bool
	// Paint finishes a vertex that has its place, its normal and its skin.
	Paint func(v *Vertex, ring int)
}

// Loft adds a loft, sliced and ordered as faces are. Its model must be Solid.
func (m *Mesh) Loft(l Loft) {
	sides := len(l.Rings[0])
	around := l.around()
	vertices := make([]Vertex, 0, sides*len(l.Rings))
	walk := skinWalk{v: 0.12, way: 1}
	for ring, points := range l.Rings {
		walk.advance(points[0].Sub(l.Rings[max(ring-1, 0)][0]).Len() / l.SkinM[1] / skinPerM)
		peak := points[0] == points[1] && points[1] == points[sides/2]
		for side, at := range points {
			if peak && side > 0 {
				vertices = append(vertices, vertices[len(vertices)-1])
				continue
			}
			v := Vertex{At: at, Normal: l.normal(ring, side, peak), Sheet: l.Skin.At(around[side], walk.v)}
			if l.Draped {
				v.Sheet = l.draped(at)
			}
			l.Paint(&v, ring)
			vertices = append(vertices, v)
		}
	}
	m.Hull(sides, len(l.Rings)-1, func(side, ring int) Vertex { return vertices[ring*sides+side%sides] })
}

// around is the skin's u at each point of a ring. It goes to and fro, so that it has no seam.
func (l *Loft) around() []float32 {
	girth := func(ring []mgl32.Vec3) float32 { return ring[0].Sub(ring[len(ring)/2]).Len() }
	widest := slices.MaxFunc(l.Rings, func(a, b []mgl32.Vec3) int { return cmp.Compare(girth(a), girth(b)) })
	along := make([]float32, len(widest)+1)
	for i, at := range widest {
		along[i+1] = along[i] + widest[(i+1)%len(widest)].Sub(at).Len()/l.SkinM[0]
	}
	whole, start := along[len(widest)], 0.5*fraction(7*widest[0].Len())
	for i, gone := range along {
		along[i] = 1 - scalar.Abs(1-2*fraction((start+min(gone, whole-gone))/2))
	}
	return along
}

// draped is where a point lies in a skin that is spread over the last ring and hangs down the sides.
func (l *Loft) draped(at mgl32.Vec3) mgl32.Vec2 {
	last := l.Rings[len(l.Rings)-1]
	from := at.Sub(last[0].Add(last[len(last)/2]).Mul(0.5))
	out := scalar.Hypot(from[0], from[2]) + 1e-4
	spread := min((out+0.8*scalar.Abs(from[1]))/l.SkinM[0], 0.5) / out
	return l.Skin.At(0.5+from[0]*spread, 0.5+from[2]*spread)
}

// normal is that of a point. At a peak, where a ring has shrunk to one point, it is the mean of all sides.
func (l *Loft) normal(ring, side int, peak bool) mgl32.Vec3 {
	before, after := l.Rings[max(ring-1, 0)], l.Rings[min(ring+1, len(l.Rings)-1)]
	at := func(points []mgl32.Vec3, side int) mgl32.Vec3 {
		n := len(points)
		return after[side].Sub(before[side]).Cross(points[(side+1)%n].Sub(points[(side+n-1)%n]))
	}
	normal := at(l.Rings[ring], side)
	for side := 0; peak && side < len(before); side++ {
		normal = normal.Add(at(before, side)).Add(at(after, side))
	}
	if normal.LenSqr() < 1e-20 {
		return mgl32.Vec3{0, 1, 0}
	}
	return normal.Normalize()
}

// Mingle orders the faces that add makes from low to high, for parts that stand side by side or pass through each other.
func (m *Mesh) Mingle(add func()) {
	type triangle struct {
		corners       [3]uint16
		middleM, keyM float32
	}
	first := len(m.heights)
	add()
	triangles := make([]triangle, len(m.heights)-first)
	for i := range triangles {
		t := triangle{corners: [3]uint16(m.Indices[3*(first+i):]), keyM: m.heights[first+i]}
		heights := []float32{m.Vertices[t.corners[0]].At[1], m.Vertices[t.corners[1]].At[1], m.Vertices[t.corners[2]].At[1]}
		t.middleM = (slices.Min(heights) + slices.Max(heights)) / 2
		triangles[i] = t
	}
	slices.SortStableFunc(triangles, func(a, b triangle) int { return cmp.Compare(a.middleM, b.middleM) })
	for i, t := range triangles {
		copy(m.Indices[3*(first+i):], t.corners[:])
		m.heights[first+i] = t.keyM
	}
}
