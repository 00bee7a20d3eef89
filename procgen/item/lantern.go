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
	damp := float32(m.rng.IntN(lanternSides))
	m.plinth(plinthRadiusM, plinthHeightM)

	prism := turning{sprite: model.Rock, axis: up, sides: lanternSides, flat: true, color: granite}
	pillar := turning{sprite: model.Rock, axis: up, sides: m.roundSides(), color: granite}
	switch {
	case legged && !m.coarse():
		m.legs(shelf, granite)
	case legged:
		m.turn(pillar, ring{plinthHeightM, 0.3}, ring{shelf, 0.2})
	case m.fine():
		shelf += 0.14
		m.turn(prism, ring{plinthHeightM, 0.22}, ring{0.15, 0.22})
		m.hexagon(0.15, 0.22, granite)
		m.turn(pillar, ring{0.15, 0.12}, ring{shelf, 0.105})
	default:
		shelf += 0.14
		m.turn(pillar, ring{plinthHeightM, 0.15}, ring{shelf, 0.11})
	}
	prism.flat = m.fine()
	if !m.coarse() {
		m.turn(prism, ring{shelf - 0.02, 0.27}, ring{shelf + 0.06, 0.28})
		m.hexagon(shelf+0.06, 0.28, granite)
	}
	m.firebox(prism, shelf+0.06, shelf+0.45)
	m.roof(shelf+0.43, eaves, granite.Mix(m.CoolColor, 0.25), damp)
	m.bud(up.Mul(shelf+0.64), 0.075, granite)
}

func (m *maker) legs(top float32, color assets.Color) {
	lengths, sides := m.byLevel(3, 1, 1), m.byLevel(5, 3, 3)
	for leg := range 4 {
		out := direction((float32(leg)+0.5)*scalar.Tau/4, 0)
		m.tube(model.Rock, sides, lengths, func(side float32, ring int) model.Vertex {
			t := float32(ring) / float32(lengths)
			normal := direction(side*scalar.Tau/float32(sides), 0)
			at := out.Mul(0.26 - 0.1*t*t).Add(up.Mul(scalar.Mix(0.5*plinthHeightM, top, t)))
			return m.vertex(at.Add(normal.Mul(0.05+0.02*t)), normal, color.Mix(m.MossColor, 0.3*(1-t)))
		})
	}
}

// corner is a point on a six-sided ring.
func corner(side int, radius, y float32) mgl32.Vec3 {
	return direction(float32(side)*scalar.Tau/lanternSides, 0).Mul(radius).Add(up.Mul(y))
}

func (m *maker) hexagon(y, radius float32, color assets.Color) {
	corners := make([]model.Vertex, lanternSides)
	for side := range corners {
		at := corner(side, radius, y)
		corners[side] = m.vertex(at, up, color.Scale(0.85))
		corners[side].Sheet = model.Dressed.At(0.5+at[0], 0.5+at[2])
	}
	m.mesh.Face(corners...)
}

// firebox has a paper window behind a lattice in each wall.
func (m *maker) firebox(prism turning, floor, ceiling float32) {
	const radius = 0.2
	if m.coarse() {
		prism.sides = 4
		m.turn(prism, ring{floor - 0.06, radius * 1.2}, ring{ceiling, radius})
		return
	}
	m.turn(prism, ring{floor, radius}, ring{ceiling, radius})
	for side := range lanternSides {
		a, b := corner(side, radius, floor), corner(side+1, radius, floor)
		var paper [4]model.Vertex
		var frame [4]mgl32.Vec3
		for i, at := range [4]mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
			place := func(margin float32) mgl32.Vec3 {
				height := scalar.Mix(0.15-margin/2, 0.76+margin/2, at[1]) * (ceiling - floor)
				return a.Add(b.Sub(a).Mul(scalar.Mix(0.25-margin, 0.75+margin, at[0]))).Add(up.Mul(height))
			}
			frame[i] = place(0.05)
			paper[i] = m.vertex(place(0), direction((float32(side)+0.5)*scalar.Tau/lanternSides, 0), m.WindowColor.Scale(m.WindowBrightness))
			// Four panes of a door's paper.
			paper[i].Sheet = model.Screen.At(scalar.Mix(0.06, 0.61, at[0]), scalar.Mix(0.35, 0.65, at[1]))
			paper[i].Glows = true
		}
		if m.fine() {
			m.board(model.Lacquer, frame, a, m.SootColor)
		}
		m.mesh.Face(paper[:]...)
	}
}

// roofRing is a ring of a roof: its share of the radius, its height, and how steeply its normal rises.
type roofRing struct{ out, y, rise float32 }

var roofRings = [model.Levels][]roofRing{
	{{1, 0, 0}, {0.99, 0.045, 0.45}, {0.88, 0.075, 1.2}, {0.5, 0.125, 1.05}, {0, 0.235, scalar.Tau / 4}},
	{{1, 0.01, 0.7}, {0.5, 0.125, 1.05}, {0, 0.235, scalar.Tau / 4}},
	{{1, 0.01, 0.9}, {0, 0.235, scalar.Tau / 4}},
}

// roof is hollow in its slopes and turns up at its corners. Moss creeps in from its eaves on the damp side.
func (m *maker) roof(y, radius float32, color assets.Color, damp float32) {
	rings, sides := roofRings[m.mesh.Level()], m.byLevel(2*lanternSides, lanternSides, lanternSides)
	layer := func(sprite model.Sprite, rings []roofRing, color assets.Color) {
		m.mesh.Hull(sides, len(rings)-1, func(side, ring int) model.Vertex {
			r := rings[ring]
			if r.out == 0 {
				side = 0
			}
			around := float32(side%sides) * scalar.Tau / float32(sides)
			out, lift, shade := r.out, 0.04*r.out*r.out, float32(1.04)
			if side*lanternSides%sides != 0 { // between two corners
				out, lift, shade = 0.85*r.out, 0, 0.9
			}
			v := m.vertex(direction(around, 0).Mul(out*radius).Add(up.Mul(y+r.y+lift)), direction(around, r.rise), color.Scale(shade))
			in := direction(around+damp, 0).Mul(0.49 * r.out)
			v.Sheet = sprite.At(0.5+in[0], 0.5+in[2])
			return v
		})
	}
	layer(model.Dressed, rings, color)
	if m.fine() {
		layer(model.Moss, rings[1:], m.MossColor)
	}
}
