package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Stone is a boulder whose faces have worn round. It is widest at its foot, so it looks half buried.
type Stone struct {
	Seed    uint32
	At      mgl32.Vec3 // the middle of its foot
	Radii   mgl32.Vec3 // along x and z at its foot, and its height
	BottomM float32    // the y that its footing reaches down to
	Lean    mgl32.Vec2 // how far its top lies from over its foot, along x and z
	Flat    bool       // its top is level, to stand something on
	Ledge   bool       // it is Flat, but stands among other stones and not under them
	Bare    bool       // water runs over it, so it holds no snow
	// Sides and Rings divide it at the finest level.
	Sides, Rings     int
	Color, MossColor assets.Color
	Moss             float32 // from 0 for none to 1
}

// Stone adds a stone. Its model must be Solid.
func (m *Mesh) Stone(s Stone) { m.Stones(s) }

// Stones adds stones that may have grown into each other. Each ends where it enters another, or it would show through.
func (m *Mesh) Stones(stones ...Stone) {
	forms := make([]*stoneForm, len(stones))
	for i, s := range stones {
		forms[i] = newStoneForm(s)
	}
	for _, form := range forms {
		m.stone(form, func(at mgl32.Vec3) bool {
			return slices.ContainsFunc(forms, func(other *stoneForm) bool { return other != form && other.holds(at) })
		})
	}
}

func (m *Mesh) stone(form *stoneForm, buried func(mgl32.Vec3) bool) {
	s := form.Stone
	sides := [Levels]int{s.Sides, max(6, s.Sides/2+s.Rings/4-1), max(4, s.Sides*2/5)}[m.level]
	rings := [Levels]int{s.Rings, (s.Rings + 1) / 2, 2}[m.level]
	// share is how far a ring is from the foot to the top.
	share := func(ring int) float32 { return float32(ring) / (float32(rings) - 0.15) }
	points := make([]stonePoint, 0, sides*rings+1)
	for i := range sides * rings {
		points = append(points, form.point(float32(i%sides)*scalar.Tau/float32(sides), share(i/sides)))
	}
	points = append(points, form.point(0, 1))
	unearth(points, sides, buried)

	triangles := len(m.heights)
	foot := m.ring(sides*rings, func(i int) Vertex { return form.bare(points[i]) })
	for ring := 1; ring < rings; ring++ {
		m.belt(foot+(ring-1)*sides, foot+ring*sides, sides)
	}
	top := form.bare(points[sides*rings])
	m.fan(foot+(rings-1)*sides, sides, top, top.At[1])
	m.drop(triangles, func(vertex uint16) bool { return points[int(vertex)-foot].buried })
	if m.level == 0 && s.Moss > 0 {
		m.mossOver(form, points, foot, triangles)
	}
	if m.level < Levels-1 {
		m.footing(s, foot, sides)
	}
	for i := triangles; s.Flat && !s.Ledge && i < len(m.heights); i++ {
		m.heights[i] = min(m.heights[i], 0) // before what stands on it
	}
}

// unearth marks the points of a stone that are buried in another. It moves those at the joint out to it, and darkens them.
func unearth(points []stonePoint, sides int, buried func(mgl32.Vec3) bool) {
	for i := range points {
		points[i].buried = buried(points[i].At)
	}
	for i := range points {
		p, ring := &points[i], i/sides*sides
		from, shortestM := p.At, float32(MostM)
		for _, n := range [...]int{i - sides, i + sides, ring + (i+1)%sides, ring + (i+sides-1)%sides} {
			beside := &points[max(0, min(n, len(points)-1))]
			if !p.buried || n < 0 || beside.buried {
				continue
			}
			in, out := from, beside.At
			for range 4 {
				if middle := in.Add(out).Mul(0.5); buried(middle) {
					in = middle
				} else {
					out = middle
				}
			}
			if movedM := in.Sub(from).Len(); movedM < shortestM {
				p.At, p.hollow, shortestM = in, 2, movedM
			}
		}
	}
}

// drop removes the triangles, from first on, whose corners are all hidden.
func (m *Mesh) drop(first int, hidden func(vertex uint16) bool) {
	kept := first
	for triangle := first; triangle < len(m.heights); triangle++ {
		if corners := m.Indices[3*triangle:][:3]; !hidden(corners[0]) || !hidden(corners[1]) || !hidden(corners[2]) {
			copy(m.Indices[3*kept:], corners)
			m.heights[kept] = m.heights[triangle]
			kept++
		}
	}
	m.Indices, m.heights = m.Indices[:3*kept], m.heights[:kept]
}

// mossOver lays moss on those of a stone's triangles that have any. Its vertices begin at foot, and its triangles at first.
func (m *Mesh) mossOver(form *stoneForm, points []stonePoint, foot, first int) {
	added := make([]int, len(points))
	for triangle, end := first, len(m.heights); triangle < end; triangle++ {
		var corners [3]int
		for i := range corners {
			corners[i] = int(m.Indices[3*triangle+i]) - foot
		}
		if max(points[corners[0]].moss, points[corners[1]].moss, points[corners[2]].moss) < -mossFringe {
			continue
		}
		for i, point := range corners {
			if added[point] == 0 {
				added[point] = len(m.Vertices)
				m.Vertices = append(m.Vertices, form.mossy(points[point]))
			}
			corners[i] = added[point]
		}
		m.triangle(corners[0], corners[1], corners[2], m.heights[triangle])
	}
}

// footing extends the ring at a stone's foot downward, widening it a little.
func (m *Mesh) footing(s Stone, foot, sides int) {
	footing := m.ring(sides, func(side int) Vertex {
		v := m.Vertices[foot+side]
		v.At = s.At.Add(v.At.Sub(s.At).Mul(1.06))
		v.At[1] = s.BottomM
		v.Sheet = v.Sheet.Add(Weathered.At(0.5, 0.5).Sub(v.Sheet).Mul(0.8))
		return v
	})
	m.belt(footing, foot, sides)
}
