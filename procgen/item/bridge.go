package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Bridge is an arched wooden bridge.
var Bridge = Register(Definition{
	Number:  3,
	Name:    "bridge",
	Build:   builder((*maker).bridge),
	Drawing: Drawing{Style: Crossing, UsualM: 2 * BridgeHalfLengthM, LongestM: 5, Footprint: archPiers},
	Colors:  []string{"vermilion", "weathered", "black"},
	Rarity:  variety.Rare,
	Variant: bridgeVariant,
})

// BridgeHalfLengthM is the distance along x from the middle of a bridge of size 1 to either end.
const BridgeHalfLengthM = 1.55

const (
	bridgeHalfWidthM = 0.52
	pierShare        = 0.98 / BridgeHalfLengthM // of the way from the middle to an end
	pierZ            = bridgeHalfWidthM - 0.08
	pierRadiusM      = 0.06
	bridgeEndM       = 0.2  // the deck's height at its ends, which is about that of a bank
	fittedEndM       = 0.08 // the same over the banks of one that was fitted to them
)

func archPiers(halfM, size float32) []Disc {
	return fourPiers(pierShare*halfM, pierZ*size, pierRadiusM*size)
}

// Lacquered reports whether a bridge with this seed is vermilion. The others are bare, weathered wood.
func Lacquered(seed uint32) bool { return seed%3 != 0 }

func bridgeVariant(seed uint32) string {
	if Lacquered(seed) {
		return "lacquered bridge"
	}
	return ""
}

// bridge is built from the piers up, as each layer hides the one below.
func (m *maker) bridge() {
	stretch := m.LengthM() / m.Size / (2 * BridgeHalfLengthM)
	a := m.arch(bridgeEndM, m.between(0.42, 0.5)*min(stretch, 1.35))
	if m.SpanM > 0 {
		a = m.arch(fittedEndM, 0.46*min(stretch, 1.35))
	}
	paint := m.LacquerColor.Scale(m.between(0.95, 1.05))
	planks := max(12, int(float32(19+m.rng.IntN(4))*min(stretch, 2)+0.5))
	switch {
	case m.Color == 2, m.Color == 0 && !Lacquered(m.Seed):
		paint = m.DeckColor.Scale(0.78)
	case m.Color == 3:
		paint = m.drawnColors().BlackColor
	}
	piers := archPiers(a.half, 1)
	for _, pier := range piers[:m.byLevel(len(piers), len(piers), 0)] {
		post := turning{
			sprite: model.Lacquer,
			from:   mgl32.Vec3{pier.At[0], 0, pier.At[1]},
			axis:   up,
			sides:  m.byLevel(6, 3, 3),
			color:  m.DeckColor.Scale(0.5),
		}
		m.turn(post, ring{m.bottom(), pier.RadiusM}, ring{a.at(pier.At[0]/a.half, -0.1, 0)[1], pier.RadiusM})
	}
	sides := []float32{-1, 1}
	for _, end := range sides[:m.byLevel(2, 0, 0)] {
		m.abutment(a, end)
	}
	for _, side := range sides[:m.byLevel(2, 2, 0)] {
		z := side * bridgeHalfWidthM
		m.along(func(from, to float32) {
			beam := [4]mgl32.Vec3{a.at(from, -0.13, z), a.at(from, 0, z), a.at(to, 0, z), a.at(to, -0.13, z)}
			m.board(model.Lacquer, beam, mgl32.Vec3{0, 0, side}, paint)
		})
	}
	m.archDeck(a, m.byLevel(planks, 12, 4))

	const railZ, lowM, highM = bridgeHalfWidthM - 0.05, 0.2, 0.42
	for _, side := range sides {
		z := side * railZ
		if m.fine() {
			m.rail(a, lowM, z, 0.024, paint)
		}
		for _, t := range []float32{-0.56, -0.19, 0.19, 0.56}[:m.byLevel(4, 4, 0)] {
			post := turning{sprite: model.Lacquer, from: a.at(t, 0, z), axis: up, sides: m.byLevel(5, 3, 3), color: paint.Scale(0.92)}
			m.turn(post, ring{0, 0.034}, ring{highM, 0.034})
		}
		m.rail(a, highM, z, 0.04, paint)
	}
	for _, side := range sides {
		for _, end := range sides {
			m.newel(a.at(0.93*end, 0, side*railZ), highM+0.1, paint)
		}
	}
}

// abutment is the slab on which an end of the deck rests.
func (m *maker) abutment(a arch, end float32) {
	deck := a.at(end, 0, 0)
	for _, layer := range [...]struct{ belowM, spread, shade float32 }{{0.1, 1.05, 0.6}, {0.055, 1, 0.88}} {
		m.mesh.Flagstone(model.Flagstone{
			Seed: m.Seed + uint32(end+1), At: deck.Add(mgl32.Vec3{0.06 * end, -layer.belowM, 0}).Mul(m.Size),
			Radii: mgl32.Vec2{0.3, 1.3 * bridgeHalfWidthM}.Mul(m.Size * layer.spread),
			Color: m.GraniteColor.Mix(m.CoolColor, 0.5).Scale(layer.shade), MossColor: m.MossColor,
		})
	}
}

// along divides the arch into pieces short enough to look curved.
func (m *maker) along(piece func(from, to float32)) {
	n := m.byLevel(10, 4, 4)
	for i := range n {
		piece(2*float32(i)/float32(n)-1, 2*float32(i+1)/float32(n)-1)
	}
}

func (m *maker) archDeck(a arch, planks int) {
	for i := range planks {
		from := 2*float32(i)/float32(planks) - 1
		to := 2*float32(i+1)/float32(planks) - 1
		z := bridgeHalfWidthM + 0.02 + 0.015*scalar.Hash(i, 0, m.Seed)
		color := m.DeckColor.Scale(0.9 + 0.2*scalar.Hash(i, 1, m.Seed))
		m.board(model.Plank, [4]mgl32.Vec3{a.at(from, 0, -z), a.at(to, 0, -z), a.at(to, 0, z), a.at(from, 0, z)}, up, color)
	}
	for _, t := range []float32{-1, 1}[:m.byLevel(2, 0, 0)] {
		const z = bridgeHalfWidthM
		m.board(
			model.Plank,
			[4]mgl32.Vec3{a.at(t, -0.12, -z), a.at(t, 0, -z), a.at(t, 0, z), a.at(t, -0.12, z)},
			mgl32.Vec3{t, 0, 0},
			m.DeckColor.Scale(0.8),
		)
	}
}

// rail is a round beam that follows the arch.
func (m *maker) rail(a arch, above, z, radius float32, color assets.Color) {
	const reach = 0.92
	sides, lengths := m.byLevel(5, 3, 3), m.byLevel(10, 4, 3)
	m.tube(model.Lacquer, sides, lengths, func(side float32, ring int) model.Vertex {
		sin, cos := scalar.Sincos(side * scalar.Tau / float32(sides))
		normal := mgl32.Vec3{0, cos, sin}
		return m.vertex(a.at(reach*(2*float32(ring)/float32(lengths)-1), above, z).Add(normal.Mul(radius)), normal, color)
	})
}

// newel is an end post, capped with a bronze bud.
func (m *maker) newel(foot mgl32.Vec3, height float32, color assets.Color) {
	post := turning{sprite: model.Lacquer, from: foot, axis: up, sides: m.roundSides(), color: color}
	m.turn(post, ring{0, 0.058}, ring{height, 0.058})
	if m.fine() {
		post.color = m.BronzeColor
		m.turn(post, ring{height - 0.06, 0.062}, ring{height, 0.062})
		m.disc(foot.Add(up.Mul(height)), up, 0.06, m.BronzeColor)
	}
	m.bud(foot.Add(up.Mul(height)), 0.05, m.BronzeColor)
}
