package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Lantern is a stone lantern. Its windows have vertices that glow, which makes it a lamp at night.
var Lantern = Register(Definition{
	Number:    2,
	Name:      "lantern",
	Build:     builder((*maker).lantern),
	Footprint: fixedFootprint(Disc{RadiusM: plinthRadiusM}),
	Rarity:    variety.Uncommon,
})

const (
	plinthRadiusM = 0.38
	plinthHeightM = 0.08
	lanternSides  = 6
)

// lantern is six-sided, on splayed legs (yukimi) or on a pillar (kasuga).
func (m *maker) lantern() {
	granite := m.GraniteColor.Mix(m.WarmColor, m.between(0, 0.3)).Scale(m.between(0.96, 1.05))
	legged := m.rng.IntN(2) == 0
	shelf := m.between(0.5, 0.56)
	eaves := m.between(0.34, 0.37)
	moss := m.rng.IntN(lanternSides)
	m.slab(plinthRadiusM, plinthHeightM, stone{color: m.CoolColor.Scale(0.88), moss: 0.4, shadeM: 0.1})

	prism := turning{sprite: model.Rock, axis: up, sides: lanternSides, flat: true, color: granite}
	if legged {
		m.legs(shelf, granite)
	} else {
		shelf += 0.14
		m.turn(prism, ring{plinthHeightM, 0.22}, ring{0.15, 0.22})
		m.hexagon(0.15, 0.22, granite)
		m.turn(turning{sprite: model.Rock, axis: up, sides: m.roundSides(), color: granite}, ring{0.15, 0.11}, ring{shelf, 0.1})
	}
	m.turn(prism, ring{shelf - 0.07, 0.18}, ring{shelf, 0.28}, ring{shelf + 0.06, 0.28})
	m.hexagon(shelf+0.06, 0.28, granite)
	m.firebox(prism, shelf+0.06, shelf+0.45)
	m.roof(shelf+0.43, eaves, granite.Mix(m.CoolColor, 0.15), moss)

	m.bud(up.Mul(shelf+0.64), 0.075, granite)
}

func (m *maker) legs(top float32, color assets.Color) {
	knees := []ring{{plinthHeightM, 0.27}, {top * 0.6, 0.245}, {top - 0.04, 0.16}}
	for i := range len(knees) - 1 {
		for leg := range 4 {
			out := direction((float32(leg)+0.5)*scalar.Tau/4, 0)
			from := out.Mul(knees[i].radius).Add(up.Mul(knees[i].along))
			to := out.Mul(knees[i+1].radius).Add(up.Mul(knees[i+1].along))
			m.turn(turning{sprite: model.Rock, from: from, axis: to.Sub(from).Normalize(), sides: 4, flat: true, color: color},
				ring{0, 0.05 + 0.01*float32(i)}, ring{to.Sub(from).Len() + 0.01, 0.06 + 0.01*float32(i)})
		}
	}
}

// corner is a point on a six-sided ring.
func corner(side int, radius, y float32) mgl32.Vec3 {
	return direction(float32(side)*scalar.Tau/lanternSides, 0).Mul(radius).Add(up.Mul(y))
}

func (m *maker) hexagon(y, radius float32, color assets.Color) {
	corners := make([]model.Vertex, lanternSides)
	for side := range corners {
		corners[side] = m.vertex(corner(side, radius, y), up, color)
	}
	m.mesh.Facet(model.Dressed, m.vertex(up.Mul(y), up, color.Scale(0.6)), corners)
}

// firebox has a paper window behind a lattice in each wall.
func (m *maker) firebox(prism turning, floor, ceiling float32) {
	const radius = 0.2
	m.turn(prism, ring{floor, radius}, ring{ceiling, radius})
	for side := range lanternSides {
		a, b := corner(side, radius, floor), corner(side+1, radius, floor)
		pane := func(left, right, low, high float32, color assets.Color) {
			at := func(u, v float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(u)).Add(up.Mul(v * (ceiling - floor))) }
			m.board(model.Lacquer, [4]mgl32.Vec3{at(left, low), at(right, low), at(right, high), at(left, high)}, a, color)
		}
		paper := func(left, right, low, high float32) {
			first := len(m.mesh.Vertices)
			pane(left, right, low, high, m.WindowColor.Scale(m.WindowBrightness))
			for i := first; i < len(m.mesh.Vertices); i++ {
				m.mesh.Vertices[i].Glows = true
			}
		}
		if !m.fine() {
			paper(0.28, 0.72, 0.17, 0.75)
			continue
		}
		pane(0.19, 0.81, 0.11, 0.8, m.SootColor)
		paper(0.27, 0.73, 0.15, 0.76)
		pane(0.495, 0.505, 0.15, 0.76, m.SootColor)
		pane(0.27, 0.73, 0.365, 0.37, m.SootColor)
	}
}

// roof is hollow in its slopes, and turns up at its corners.
func (m *maker) roof(y, radius float32, color assets.Color, mossySide int) {
	const thickness, lift = 0.045, 0.04
	eave := func(side int, half bool) mgl32.Vec3 {
		if half {
			return corner(side, radius*0.96, y+thickness).Add(corner(side+1, radius*0.96, y+thickness)).Mul(0.5)
		}
		return corner(side, radius, y+thickness+lift)
	}
	slope := func(color assets.Color, mossy bool, corners ...mgl32.Vec3) {
		normal := normalOf([4]mgl32.Vec3{corners[0], corners[len(corners)-3], corners[len(corners)-2], corners[len(corners)-1]}, up)
		face := make([]model.Vertex, len(corners))
		for i, at := range corners {
			face[i] = m.vertex(at, normal, color)
		}
		m.mesh.Facet(model.Dressed, model.Middle(face), face)
		if mossy && !m.coarse() {
			m.moss(face)
		}
	}
	for side := range lanternSides {
		for _, tip := range []mgl32.Vec3{eave(side, false), eave(side+1, false)} {
			middle, down := eave(side, true), up.Mul(-thickness)
			m.board(model.Rock, [4]mgl32.Vec3{tip, middle, middle.Add(down), tip.Add(down)}, mgl32.Vec3{middle[0], 0, middle[2]}, color)
		}
	}
	for side := range lanternSides {
		a := corner(side, radius*0.52, y+0.125)
		b := corner(side+1, radius*0.52, y+0.125)
		shade := color.Scale(0.9 + 0.1*float32(side%2))
		slope(shade, side == mossySide, eave(side, false), eave(side, true), eave(side+1, false), b, a)
		slope(shade, false, a, b, corner(side+1, 0.06, y+0.21), corner(side, 0.06, y+0.21))
	}
	m.disc(up.Mul(y+0.205), up, 0.09, color.Scale(0.6))
	m.disc(up.Mul(y+0.225), up, 0.09, color.Scale(1.1))
}
