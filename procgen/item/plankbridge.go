package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// PlankBridge is one length of a low walk. In a row, the lengths lie to the left and right in turn.
var PlankBridge = Register(Definition{
	Number:  30,
	Name:    "plank bridge",
	Build:   builder((*maker).plankBridge),
	Drawing: Drawing{Style: Crossing, UsualM: 2, LongestM: 2.6, StaggerM: 0.17, Footprint: trestlePosts},
	Rarity:  variety.Uncommon,
	Colors:  []string{"brown", "weathered", "black"},
})

const trestleZ, trestleInsetM, trestleRadiusM = 0.42, 0.14, 0.05

func trestlePosts(halfM, size float32) []Disc {
	return fourPiers(halfM-trestleInsetM*size, trestleZ*size, trestleRadiusM*size)
}

// plankBridge is three long planks on two trestles.
func (m *maker) plankBridge() {
	const planks, halfWidth, thickness = 3, 0.385, 0.08
	colors := m.drawnColors()
	usual := m.DeckColor.Mix(colors.DriftwoodColor, float32(m.design(4))/4)
	wood := m.chosen(usual, m.DeckColor, colors.DriftwoodColor, colors.BlackColor.Scale(1.35))
	a := m.arch(0.14, 0)
	inset := 1 - trestleInsetM/a.half
	for _, end := range bothWays[:m.byLevel(2, 2, 0)] {
		m.slenderPole(model.Plank, a.at(end*inset, -0.075, -0.52), a.at(end*inset, -0.075, 0.52), 0.042, colors.PostColor)
	}
	// The deck is ordered as a whole, over its beams.
	deckM := (max(a.at(-1, 0, 0)[1], a.at(1, 0, 0)[1])) * m.Size
	face := func(corners [4]mgl32.Vec3, out mgl32.Vec3, shade float32) {
		var quad [4]model.Vertex
		for i, at := range [4]mgl32.Vec2{{0.235, 0.26}, {0.765, 0.26}, {0.765, 0.74}, {0.235, 0.74}} {
			quad[i] = m.vertex(corners[i], out, wood.Scale(shade))
			quad[i].Sheet = model.Plank.At(at[0], at[1])
		}
		m.mesh.Panel(deckM, quad[:]...)
	}
	for _, way := range bothWays[:m.byLevel(2, 2, 0)] {
		z := way * (halfWidth - 0.01)
		face([4]mgl32.Vec3{a.at(-1, -thickness, z), a.at(-1, 0, z), a.at(1, 0, z), a.at(1, -thickness, z)}, mgl32.Vec3{0, 0, way}, 0.75)
		face([4]mgl32.Vec3{a.at(way, -thickness, -z), a.at(way, 0, -z), a.at(way, 0, z), a.at(way, -thickness, z)}, mgl32.Vec3{way, 0, 0}, 0.7)
	}
	for n := range planks {
		from, to := halfWidth*(2*float32(n)/planks-1)-0.008, halfWidth*(2*float32(n+1)/planks-1)+0.008
		west, east := -1-0.06*m.vary(n, 0)/a.half, 1+0.06*m.vary(n, 1)/a.half
		face([4]mgl32.Vec3{a.at(west, 0, from), a.at(west, 0, to), a.at(east, 0, to), a.at(east, 0, from)}, up, 0.88+0.22*m.vary(n, 2))
	}
	for n, pier := range trestlePosts(a.half, 1)[:m.byLevel(4, 0, 0)] {
		top := a.at(pier.At[0]/a.half, 0.12+0.08*m.vary(n, 3), pier.At[1])
		post := turning{sprite: model.Plank, from: mgl32.Vec3{top[0], 0, top[2]}, axis: up, sides: 4, color: colors.PostColor}
		m.turn(post, ring{m.bottom(), 1.15 * trestleRadiusM}, ring{top[1], 1.15 * trestleRadiusM})
		m.disc(top, up, trestleRadiusM, colors.PostColor.Scale(1.45))
	}
}
