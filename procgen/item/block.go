package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// plane bounds a block, whose points p all have normal·p ≤ reach.
type plane struct {
	normal mgl32.Vec3
	reach  float32
}

func planeThrough(at, normal mgl32.Vec3) plane {
	normal = normal.Normalize()
	return plane{normal, normal.Dot(at)}
}

func (p plane) above(at mgl32.Vec3) float32 { return p.normal.Dot(at) - p.reach }

// block is a convex piece of stone. Its first plane is its underside, which is never seen, and its second its top.
type block []plane

// face returns the polygon that remains of plane i after the other planes have clipped it. It may be empty.
func (b block) face(i int) []mgl32.Vec3 {
	const wide = 8
	across, other := frame(b[i].normal)
	middle := b[i].normal.Mul(b[i].reach)
	polygon := []mgl32.Vec3{
		middle.Add(across.Mul(wide)),
		middle.Add(other.Mul(wide)),
		middle.Sub(across.Mul(wide)),
		middle.Sub(other.Mul(wide)),
	}
	for j, p := range b {
		if j != i {
			polygon = p.clip(polygon)
		}
	}
	var corners []mgl32.Vec3
	for j, at := range polygon {
		if at.Sub(polygon[(j+1)%len(polygon)]).Len() > 0.02 {
			corners = append(corners, at)
		}
	}
	if len(corners) < 3 {
		return nil
	}
	return corners
}

func (p plane) clip(polygon []mgl32.Vec3) (kept []mgl32.Vec3) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		overA, overB := p.above(a), p.above(b)
		if overA <= 0 {
			kept = append(kept, a)
		}
		if (overA <= 0) != (overB <= 0) {
			kept = append(kept, a.Add(b.Sub(a).Mul(overA/(overA-overB))))
		}
	}
	return kept
}

// rounded is the mean normal of the planes that meet at a corner.
func (b block) rounded(at mgl32.Vec3) (normal mgl32.Vec3) {
	for _, p := range b[1:] {
		if p.above(at) > -0.03 {
			normal = normal.Add(p.normal)
		}
	}
	return normal.Normalize()
}

// stone is the look of a block.
type stone struct {
	color  assets.Color
	moss   float32 // 0 for none, 1 for some on every face that looks up
	shadeM float32 // how far up from its underside it is dark
}

func (m *maker) block(b block, s stone) {
	// Moss keeps to one side of a stone, so that the patches on its faces join.
	damp := direction(scalar.Tau*scalar.Hash(0, 0, m.Seed), 0.9)
	var mossy [][]model.Vertex
	for i := 1; i < len(b); i++ {
		polygon := b.face(i)
		if polygon == nil {
			continue
		}
		color := s.color.Scale(0.95 + 0.1*scalar.Hash(i, 1, m.Seed))
		paint := func(at, normal mgl32.Vec3) model.Vertex {
			stain := scalar.Noise(at[0]*1.7+at[1], at[2]*1.7-at[1], m.Seed)
			foot := scalar.Smoothstep(s.shadeM, 0, -b[0].above(at))
			green := s.moss * (0.45*stain*foot + 0.4*scalar.Smoothstep(0.6, 1, normal.Dot(damp)))
			return m.vertex(at, normal, color.Mix(m.MossColor, green).Scale((0.88+0.24*stain)*(1-0.27*foot)))
		}
		first := 0
		for j, at := range polygon {
			if at.Dot(damp) > polygon[first].Dot(damp) {
				first = j
			}
		}
		corners := make([]model.Vertex, len(polygon))
		for j := range corners {
			at := polygon[(first+j)%len(polygon)]
			corners[j] = paint(at, b[i].normal.Add(b.rounded(at).Mul(0.8)).Normalize())
		}
		m.mesh.Facet(model.Weathered, paint(model.Middle(corners).At.Mul(1/m.Size), b[i].normal), corners)
		if b[i].normal.Dot(damp) > 1.1-0.6*s.moss && !m.coarse() {
			mossy = append(mossy, corners)
		}
	}
	for _, corners := range mossy {
		m.moss(corners)
	}
}

// moss grows over part of a face. It repaints the corners.
func (m *maker) moss(corners []model.Vertex) {
	for i := range corners {
		corners[i].Color = m.MossColor.Scale(0.9 + 0.2*corners[i].Normal[1])
	}
	m.mesh.Facet(model.Mossy, model.Middle(corners), corners)
}

// footing extends an outline down to the bed of the pond, widening it a little.
func (m *maker) footing(outline []mgl32.Vec3, color assets.Color) {
	foot := func(at mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{at[0] * 1.3, m.bottom(), at[2] * 1.3} }
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		m.board(model.Rock, [4]mgl32.Vec3{a, b, foot(b), foot(a)}, mgl32.Vec3{a[0] + b[0], 0, a[2] + b[2]}, color.Scale(0.72))
	}
}
