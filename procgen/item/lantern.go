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
	eaves := m.between(0.43, 0.46)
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
	m.firebox(prism, shelf+0.06, shelf+0.5)
	m.roof(shelf+0.48, eaves, m.CoolColor.Mix(m.SootColor, 0.3), granite, damp)
	m.finial(shelf+0.7, granite)
}

// finial is a jewel in a cup.
func (m *maker) finial(y float32, color assets.Color) {
	if m.fine() {
		m.disc(up.Mul(y), up, 0.12, m.SootColor)
		m.turn(turning{sprite: model.Rock, axis: up, sides: m.roundSides(), color: color.Scale(0.8)}, ring{y, 0.06}, ring{y + 0.05, 0.06})
		m.disc(up.Mul(y+0.05), up, 0.1, color.Scale(0.9))
	}
	m.bud(up.Mul(y+0.05), 0.068, color.Scale(1.1))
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

// firebox has a window in each wall.
func (m *maker) firebox(prism turning, floor, ceiling float32) {
	const radius = 0.2
	if m.coarse() {
		prism.sides = 4
		m.turn(prism, ring{floor - 0.06, radius * 1.2}, ring{ceiling, radius})
		return
	}
	m.turn(prism, ring{floor, radius}, ring{ceiling, radius})
	for side := range lanternSides {
		m.window(corner(side, radius, floor), corner(side+1, radius, floor), ceiling-floor)
	}
}

// window is paper at the back of a recess, in the wall whose foot runs from a to b. It is brightest before the flame.
func (m *maker) window(a, b mgl32.Vec3, height float32) {
	const depth = 0.02
	out := b.Sub(a).Cross(up).Normalize().Mul(-1)
	paper := m.WindowColor.Scale(m.WindowBrightness)
	amber := assets.Color{paper[0], 0.8 * paper[1], 0.6 * paper[2]}
	// point is at u and v of the opening, and a share of the depth into it.
	point := func(u, v, in float32, color assets.Color) model.Vertex {
		at := a.Add(b.Sub(a).Mul(scalar.Mix(0.2, 0.8, u))).Add(up.Mul(height * scalar.Mix(0.1, 0.8, v))).Sub(out.Mul(in * depth))
		made := m.vertex(at, out, color)
		made.Sheet, made.Glows = model.Dressed.At(0.4+0.2*u, 0.3+0.4*v), true
		return made
	}
	outline := [4]mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	var opening [4]model.Vertex
	for i, at := range outline {
		opening[i] = point(at[0], at[1], 0, m.SootColor.Mix(amber, 0.4*(1-at[1])))
	}
	m.mesh.Face(opening[:]...)
	if !m.fine() {
		for i, at := range outline {
			opening[i] = point(scalar.Mix(0.1, 0.9, at[0]), scalar.Mix(0.05, 0.9, at[1]), 0, amber)
		}
		m.mesh.Face(opening[:]...)
		return
	}
	m.mesh.Hull(len(outline), 1, func(side, ring int) model.Vertex {
		if ring == 1 {
			return point(0.5, 0.3, 1, paper)
		}
		at := outline[side%len(outline)]
		return point(scalar.Mix(0.13, 0.87, at[0]), scalar.Mix(0.03, 0.85, at[1]), 1, amber.Scale(0.72-0.2*at[1]))
	})
}

// roofRing is a ring of a roof: its share of the radius, its height, and how steeply its normal rises.
type roofRing struct{ out, y, rise float32 }

var roofRings = [model.Levels][]roofRing{
	{{0.98, -0.035, 0.1}, {1, 0, 1.3}, {0.84, 0.025, 1.25}, {0.5, 0.09, 0.95}, {0.16, 0.23, 0.75}},
	{{1, 0, 1.1}, {0, 0.25, scalar.Tau / 4}},
	{{1, 0, 0.9}, {0, 0.25, scalar.Tau / 4}},
}

// roof is hollow in its slopes, and its eaves sweep up to six horns. Pale ribs run to those, which marks it out from above.
func (m *maker) roof(y, radius float32, color, rib assets.Color, damp float32) {
	rings := roofRings[m.mesh.Level()]
	// shares are the places across a slope, from one rib to just before the next.
	shares := [model.Levels][]float32{{0, 0.11, 0.5, 0.89}, {0, 0.5}, {0}}[m.mesh.Level()]
	columns := lanternSides * len(shares)
	m.mesh.Hull(columns, len(rings)-1, func(column, ring int) model.Vertex {
		r := rings[ring]
		if r.out == 0 {
			column = 0
		}
		side, share := column%columns/len(shares), shares[column%len(shares)]
		around, facing := (float32(side)+share)*scalar.Tau/lanternSides, (float32(side)+0.5)*scalar.Tau/lanternSides
		horn := (2*share - 1) * (2*share - 1)
		tone := color.Mix(m.MossColor, 0.5*r.out*max(0, scalar.Sin(around+damp))).Scale(0.8 + 0.3*r.out)
		if share == 0 {
			tone, facing = rib, around
		}
		if ring == 1 && m.fine() { // the worn edge of the eaves
			tone = tone.Mix(rib, 0.6)
		}
		at := direction(around, 0).Mul(radius * r.out * (0.77 + 0.23*horn)).Add(up.Mul(y + r.y + 0.1*horn*r.out*r.out*r.out))
		v := m.vertex(at, direction(facing, r.rise), tone)
		v.Sheet = model.Dressed.At(0.5+at[0], 0.5+at[2])
		return v
	})
}
