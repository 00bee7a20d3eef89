package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// BrushFence is a length of twigs bound between canes. It has a ragged top, or a small roof of bark.
var BrushFence = Register(Definition{
	Number:  33,
	Name:    "brush fence",
	Build:   builder((*maker).brushFence),
	Drawing: Drawing{Style: Barrier, UsualM: 1.1, Footprint: fencePosts},
	Rarity:  variety.Uncommon,
	Depths:  inland(0.05),
	Colors:  []string{"brown", "straw", "weathered"},
})

func (m *maker) brushFence() {
	const height = 1.1
	colors := m.drawnColors()
	twigs := m.chosen(colors.BrushwoodColor, colors.BrushwoodColor, m.DryBambooColor.Scale(0.85), colors.DriftwoodColor.Scale(0.85))
	twigs = twigs.Scale(m.between(0.96, 1.04))
	a := m.arch(0, 0)
	roofed := m.design(2) == 0
	if !roofed && !m.coarse() { // the cut ends, between the two faces
		top := [4]mgl32.Vec3{a.at(-1, height-0.1, -0.05), a.at(-1, height-0.1, 0.05), a.at(1, height-0.1, 0.05), a.at(1, height-0.1, -0.05)}
		m.board(model.Rock, top, up, twigs.Scale(0.62))
	}
	for _, side := range bothWays {
		m.screenFace(a, model.Brushwood, height, 0.05*side, twigs)
		for _, above := range []float32{0.28, 0.72, 0.8}[:m.byLevel(3, 0, 0)] {
			m.batten(a, above, 0.07*side, m.DryBambooColor)
		}
	}
	if !roofed {
		m.endPosts(a, height+0.06, colors.PostColor)
		return
	}
	m.endPosts(a, height-0.08, colors.PostColor)
	if m.coarse() {
		return
	}
	// The roof reaches past the posts, which closes the wedge that a bend would leave.
	reach := 1 + 0.05/a.half
	for _, side := range bothWays {
		corner := func(t, down float32) model.Vertex {
			made := m.vertex(a.at(t*reach, height+0.08-0.11*down, 0.17*side*down), mgl32.Vec3{0, 0.87, 0.48 * side}, twigs.Scale(0.8+0.25*down))
			made.Sheet = model.Brushwood.At((t+1)/2, 0.7+0.3*down)
			return made
		}
		m.mesh.Panel(a.at(0, height+0.02, 0)[1]*m.Size, corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1))
	}
	m.slenderPole(model.Cane, a.at(-reach, height+0.09, 0), a.at(reach, height+0.09, 0), 0.026, m.DryBambooColor)
}
