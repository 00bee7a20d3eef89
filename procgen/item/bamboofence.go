package item

import (
	"nishiki/assets"
	"nishiki/procgen/model"
)

// BambooFence is a length of fence in one of three weaves.
var BambooFence = Register(Definition{
	Number:  32,
	Name:    "bamboo fence",
	Build:   builder((*maker).bambooFence),
	Drawing: Drawing{Style: Barrier, UsualM: 1.1, Footprint: fencePosts},
	Depths:  inland(0.05),
	Colors:  []string{"straw", "green", "black"},
})

func (m *maker) bambooFence() {
	colors := m.drawnColors()
	straw := m.DryBambooColor.Scale(0.94)
	color := m.chosen(straw, straw, m.GreenBambooColor, colors.BlackColor.Mix(colors.PostColor, 0.35))
	a := m.arch(0, 0)
	switch m.design(3) {
	case 0:
		m.squareWeave(a, color)
		m.endPosts(a, 0.88, colors.PostColor)
	case 1:
		m.diamondWeave(a, color)
		m.endPosts(a, 0.66, colors.PostColor)
	default:
		m.closedWeave(a, color)
		m.endPosts(a, 1.16, colors.PostColor)
	}
}

// caneTone is one cane's own shade.
func (m *maker) caneTone(n int, color assets.Color) assets.Color {
	return color.Mix(m.GreenBambooColor.Scale(color[1]), 0.3*m.vary(n, 1)).Scale(0.88 + 0.2*m.vary(n, 2))
}

// squareWeave is yotsume-gaki: upright canes, tied before and behind the rails in turn.
func (m *maker) squareWeave(a arch, color assets.Color) {
	heights := []float32{0.68, 0.22, 0.48}
	for n, height := range heights[:m.byLevel(3, 2, 2)] {
		m.slenderPole(model.Cane, a.at(-1, height, 0), a.at(1, height, 0), 0.017, m.caneTone(n+20, color))
	}
	canes := min(max(int(2*a.half/0.17), 1), m.byLevel(6, 6, 1))
	for n := range canes {
		t, z := 2*float32(n+1)/float32(canes+1)-1, 0.025*bothWays[n%2]
		top := a.at(t+0.02*(m.vary(n, 3)-0.5), 0.8+0.04*m.vary(n, 4), z)
		m.slenderPole(model.Cane, a.at(t, -0.08, z), top, 0.018, m.caneTone(n, color))
		if m.fine() {
			m.disc(a.at(t, heights[0]+0.03, z/2), up, 0.026, m.RopeColor)
		}
	}
}

// diamondWeave is Ryoanji-gaki: a low lattice under a heavy rail.
func (m *maker) diamondWeave(a arch, color assets.Color) {
	const height = 0.54
	m.slenderPole(model.Cane, a.at(-1, 0.08, 0), a.at(1, 0.08, 0), 0.026, m.caneTone(20, color))
	crosses := min(max(int(2*a.half/0.27+0.5), 1), 4)
	for n := range m.byLevel(crosses, crosses, 0) {
		left, right := 2*float32(n)/float32(crosses)-1, 2*float32(n+1)/float32(crosses)-1
		m.slenderPole(model.Cane, a.at(left, 0.08, 0.01), a.at(right, height, 0.01), 0.015, m.caneTone(n, color))
		m.slenderPole(model.Cane, a.at(right, 0.08, -0.01), a.at(left, height, -0.01), 0.015, m.caneTone(n+8, color))
	}
	m.slenderPole(model.Cane, a.at(-1, height, 0), a.at(1, height, 0), 0.04, m.caneTone(21, color))
	for _, t := range bothWays[:m.byLevel(2, 0, 0)] {
		m.slenderPole(model.Lacquer, a.at(t/2-0.014/a.half, height+0.002, 0), a.at(t/2+0.014/a.half, height+0.002, 0), 0.046, m.RopeColor)
	}
}

// closedWeave is Kenninji-gaki: split canes side by side, between battens.
func (m *maker) closedWeave(a arch, color assets.Color) {
	const height = 1.08
	for _, side := range bothWays {
		m.screenFace(a, model.Palings, height, 0.015*side, color)
		for _, above := range []float32{0.24, 0.55, 0.84}[:m.byLevel(3, 0, 0)] {
			m.batten(a, above, 0.035*side, color.Scale(0.8))
		}
	}
	if !m.coarse() {
		m.slenderPole(model.Cane, a.at(-1, height, 0), a.at(1, height, 0), 0.036, m.caneTone(0, color))
	}
}
