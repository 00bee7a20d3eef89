package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// SteppingStone is one flat stone of a path.
var SteppingStone = Register(Definition{
	Number:    1,
	Name:      "stepping stone",
	Build:     builder((*maker).steppingStone),
	Footprint: fixedFootprint(Disc{RadiusM: StepRadiusM}),
	Drawing:   Drawing{Style: Steps, UsualM: 0.62},
	Colors:    stoneColorNames,
})

const (
	// StepRadiusM is the radius of a stepping stone of size 1.
	StepRadiusM = 0.3
	// WadingM is the BaseM of a stepping stone in water. One that stands so high has no grass at its rim.
	WadingM = 0.06

	stepHeightM = 0.05
)

var stoneColorNames = []string{"grey", "sandy", "slate"}

// chosenStone is one of stoneColorNames in some shade, or else the usual colour.
func (m *maker) chosenStone(usual assets.Color, shade float32) assets.Color {
	grey := m.CoolColor.Mix(m.GraniteColor, 0.5)
	sandy := m.WarmColor.Scale(1.12)
	return m.chosen(usual, grey.Scale(shade), sandy.Scale(shade), m.drawnColors().SlateColor.Scale(shade))
}

// steppingStone is a flagstone on a footing, which shows only in water. Its length spans the footprint, and its width may not.
// Darker copies of its outline lie under its top, and make its worn side.
func (m *maker) steppingStone() {
	color := m.CoolColor.Mix(m.WarmColor, m.between(0, 1)).Mix(m.GraniteColor, 0.45*m.vary(0, 0))
	shade := m.between(0.84, 1.1)
	color = m.chosenStone(color.Scale(shade), shade)
	length := StepRadiusM * m.between(0.9, 1.1)
	radii := mgl32.Vec2{length, length * m.between(0.62, 0.95)}
	onSlope := m.BaseM > 0 && m.BaseM != WadingM
	if !m.coarse() && !onSlope {
		m.stepFooting(radii, color.Mix(m.MossColor, 0.7).Scale(0.85))
	}
	layers := []struct{ height, spread, shade, moss float32 }{
		{0.12, 1.06, 0.68, 0.8}, {0.55, 1.02, 0.8, 0.35}, {1, 0.97, 1, 0},
	}
	for _, layer := range layers[m.byLevel(0, 1, 2):] {
		m.mesh.Flagstone(model.Flagstone{
			Seed: m.Seed, At: up.Mul(m.BaseM + layer.height*stepHeightM), Radii: radii.Mul(m.Size * layer.spread),
			Color: color.Mix(m.MossColor, layer.moss).Scale(layer.shade), MossColor: m.MossColor.Scale(layer.shade),
		})
	}
	if m.fine() && m.BaseM < WadingM && m.Season != season.Winter {
		m.creepingGrass(radii)
	}
}

func (m *maker) stepFooting(radii mgl32.Vec2, color assets.Color) {
	sides := m.byLevel(8, 4, 0)
	m.tube(model.Rock, sides, 1, func(side float32, ring int) model.Vertex {
		way := model.Direction(side*scalar.Tau/float32(sides), 0)
		at := mgl32.Vec3{way[0] * max(0.9*radii[0], 0.905*StepRadiusM), m.BaseM / m.Size, way[2] * 0.9 * radii[1]}
		if ring == 0 {
			at = mgl32.Vec3{1.2 * at[0], m.bottom(), 1.2 * at[2]}
		}
		return m.vertex(at, way.Add(up).Normalize(), color)
	})
}

// creepingGrass is tufts that root beside a stone and lean over its rim.
func (m *maker) creepingGrass(radii mgl32.Vec2) {
	const tufts = 5
	for n := range int(m.Seed >> 3 % 3) {
		way := model.Direction(scalar.Tau*(float32(n)+1.4*m.vary(n, 1))/tufts, 0)
		rim := mgl32.Vec3{way[0] * radii[0], 0, way[2] * radii[1]}
		across := mgl32.Vec3{-way[2], 0, way[0]}.Mul(0.08 + 0.05*m.vary(n, 2))
		color := m.drawnColors().GrassColor.Scale(0.88 + 0.2*m.vary(n, 3))
		corner := func(u, v float32) model.Vertex {
			at := rim.Add(way.Mul(0.06 - 0.14*v)).Add(across.Mul(2*u - 1))
			made := m.vertex(at, up, color.Scale(0.85+0.25*v))
			made.At[1] = m.BaseM + scalar.Mix(0.01, stepHeightM+0.008, v)
			made.Sheet = model.Tuft.At(u, v)
			return made
		}
		m.mesh.Panel(0.095, corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1))
	}
}
