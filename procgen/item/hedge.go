package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Hedge is a length of clipped evergreen hedge.
var Hedge = Register(Definition{
	Number:  34,
	Name:    "hedge",
	Build:   buildHedge,
	Drawing: Drawing{Style: Barrier, UsualM: 0.8, Footprint: rowOfDiscs(hedgeHalfWidthM)},
	Depths:  inland(0.05),
	Colors:  []string{"green", "golden", "red"},
})

const hedgeHalfWidthM = 0.27

func buildHedge(s Specimen, tuning *assets.Tuning) *model.Model {
	m := builder((*maker).hedge)(s, tuning)
	m.Solid = false // it is lit as leaves are
	return m
}

// hedge is clumps of leaves over a dark core. They reach past its ends, and so grow into its neighbours.
func (m *maker) hedge() {
	colors := m.drawnColors()
	shoots := m.chosen(colors.ShootColor, colors.ShootColor, colors.GoldenShootColor, colors.RedShootColor)
	if m.Season == season.Winter {
		shoots = shoots.Mix(colors.HedgeColor, 0.5)
	}
	a := m.arch(0, 0)
	height := [...]float32{0.62, 0.8, 0.98}[m.design(3)]
	m.hedgeCore(a, height, colors.HedgeColor.Scale(0.6))

	count := 0
	clump := func(at, out, along mgl32.Vec3, radius, young float32) {
		count++
		n := count
		sin, cos := scalar.Sincos(scalar.Tau * m.vary(n, 0))
		across := out.Cross(along)
		radius *= (0.94 + 0.14*m.vary(n, 1)) * m.Size
		color := colors.HedgeColor.Mix(shoots, young*(0.75+0.25*m.vary(n, 2))).Scale(0.96 + 0.08*m.vary(n, 3))
		m.mesh.Clump(model.Clump{
			Sprite: model.LeafMass, At: at.Mul(m.Size), DroopM: 0.08 * out[1] * m.Size,
			Across: along.Mul(cos).Add(across.Mul(sin)).Mul(radius), Along: across.Mul(cos).Sub(along.Mul(sin)).Mul(radius),
			Paint: func(v *model.Vertex, rim float32) {
				high := scalar.Clamp((v.At[1]-m.BaseM)/(height*m.Size), 0, 1)
				v.Normal, v.Color = out.Add(up.Mul(0.25)).Normalize(), color.Scale(0.68+0.38*high-0.04*rim)
			},
		})
	}
	east, south := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 0, 1}
	columns := m.byLevel(3, 2, 0)
	for column := range columns {
		t := (2*float32(column)+1)/float32(columns) - 1
		for _, side := range bothWays {
			if m.fine() {
				clump(a.at(t, 0.27*height, side*hedgeHalfWidthM), mgl32.Vec3{0, 0.1, side}.Normalize(), east, 0.2+0.16*height, 0.05)
			}
			clump(a.at(t, 0.66*height, side*0.25), mgl32.Vec3{0, 0.25, side}.Normalize(), east, 0.2+0.14*height, 0.3)
			if m.fine() {
				clump(a.at(t, height-0.06, side*0.15), mgl32.Vec3{0, 1, 0.6 * side}.Normalize(), east, 0.26, 0.8)
			}
		}
		clump(a.at(t, height+0.01, 0), up, east, 0.3, 1)
	}
	for _, end := range bothWays[:m.byLevel(2, 0, 0)] {
		clump(a.at(end, 0.3*height, 0), mgl32.Vec3{end, 0.1, 0}.Normalize(), south, 0.34, 0.05)
		clump(a.at(end, 0.72*height, 0), mgl32.Vec3{end, 0.6, 0}.Normalize(), south, 0.34, 0.5)
	}
}

// hedgeCore keeps the ground from showing through the leaves. It is ordered under all of them.
func (m *maker) hedgeCore(a arch, height float32, color assets.Color) {
	outline := [...]mgl32.Vec2{{-0.2, 0}, {-0.16, 0.86 * height}, {0.16, 0.86 * height}, {0.2, 0}}
	m.mesh.Sleeve(len(outline), 0.05, func(side, end int) model.Vertex {
		made := m.vertex(a.at(bothWays[end], outline[side][1], outline[side][0]), up, color)
		made.Sheet = model.Dressed.At(float32(end), float32(side)/3)
		return made
	})
}
