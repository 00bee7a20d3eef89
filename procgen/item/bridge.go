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
	Number:    3,
	Name:      "bridge",
	Build:     builder((*maker).bridge),
	Footprint: fixedFootprint(piers...),
	Rarity:    variety.Rare,
	Variant:   bridgeVariant,
})

// BridgeHalfLengthM is the distance along x from the middle of a bridge of size 1 to either end.
const BridgeHalfLengthM = 1.55

const (
	bridgeHalfWidthM = 0.52
	pierX            = 0.98
	pierZ            = bridgeHalfWidthM - 0.08
	pierRadiusM      = 0.06
	bridgeEndM       = 0.2 // the deck's height at its ends, which is about that of a bank
)

var piers = []Disc{
	{mgl32.Vec2{-pierX, -pierZ}, pierRadiusM},
	{mgl32.Vec2{-pierX, pierZ}, pierRadiusM},
	{mgl32.Vec2{pierX, -pierZ}, pierRadiusM},
	{mgl32.Vec2{pierX, pierZ}, pierRadiusM},
}

// Lacquered reports whether a bridge with this seed is vermilion. The others are bare, weathered wood.
func Lacquered(seed uint32) bool { return seed%3 != 0 }

func bridgeVariant(seed uint32) string {
	if Lacquered(seed) {
		return "lacquered bridge"
	}
	return ""
}

// arch is the rise of a deck from its ends to its middle.
type arch float32

// at is a point above the deck, at t from -1 to 1 along it.
func (a arch) at(t, above, z float32) mgl32.Vec3 {
	return mgl32.Vec3{t * BridgeHalfLengthM, bridgeEndM + float32(a)*(1-t*t) + above, z}
}

// bridge is built from the piers up, as each layer hides the one below.
func (m *maker) bridge() {
	a := arch(m.between(0.42, 0.5))
	paint := m.LacquerColor.Scale(m.between(0.95, 1.05))
	planks := 19 + m.rng.IntN(4)
	if !Lacquered(m.Seed) {
		paint = m.DeckColor.Scale(0.78)
	}
	for _, pier := range piers {
		post := turning{
			sprite: model.Lacquer,
			from:   mgl32.Vec3{pier.At[0], 0, pier.At[1]},
			axis:   up,
			sides:  m.roundSides(),
			color:  m.DeckColor.Scale(0.5),
		}
		m.turn(post, ring{m.bottom(), pier.RadiusM}, ring{a.at(pierX/BridgeHalfLengthM, -0.1, 0)[1], pier.RadiusM})
	}
	sides := [2]float32{-1, 1}
	for _, side := range sides {
		m.along(1, func(from, to float32) {
			z := side * bridgeHalfWidthM
			m.board(
				model.Lacquer,
				[4]mgl32.Vec3{a.at(from, -0.13, z), a.at(from, 0, z), a.at(to, 0, z), a.at(to, -0.13, z)},
				mgl32.Vec3{0, 0, side},
				paint,
			)
		})
	}
	m.deck(a, max(8, int(float32(planks)*scalar.Sqrt(m.detail))))

	const railZ, lowM, highM = bridgeHalfWidthM - 0.05, 0.2, 0.42
	posts := func(from, to float32) {
		for _, side := range sides {
			for _, t := range []float32{-0.56, -0.19, 0.19, 0.56} {
				m.turn(
					turning{sprite: model.Lacquer, from: a.at(t, 0, side*railZ), axis: up, sides: 4, flat: true, color: paint.Scale(0.92)},
					ring{from, 0.032},
					ring{to, 0.032},
				)
			}
		}
	}
	rails := func(above, half float32) {
		for _, side := range sides {
			m.rail(a, above, side*railZ, half, paint)
		}
	}
	if m.coarse() {
		posts(0, highM)
	} else {
		posts(0, lowM)
		rails(lowM, 0.016)
		posts(lowM+0.01, highM)
	}
	rails(highM, 0.03)
	for _, side := range sides {
		for _, end := range sides {
			m.newel(a.at(0.93*end, 0, side*railZ), highM+0.1, paint)
		}
	}
}

// along divides the arch, out to reach on either side, into pieces short enough to look curved.
func (m *maker) along(reach float32, piece func(from, to float32)) {
	n := 2 + int(10*scalar.Sqrt(m.detail))
	for i := range n {
		piece(reach*(2*float32(i)/float32(n)-1), reach*(2*float32(i+1)/float32(n)-1))
	}
}

func (m *maker) deck(a arch, planks int) {
	const thickness = 0.04
	for i := range planks {
		from := 2*float32(i)/float32(planks) - 1
		to := 2*float32(i+1)/float32(planks) - 1
		z := bridgeHalfWidthM + 0.02 + 0.015*scalar.Hash(i, 0, m.Seed)
		color := m.DeckColor.Scale(0.9 + 0.2*scalar.Hash(i, 1, m.Seed))
		if m.fine() {
			for _, z := range []float32{-z, z} {
				m.board(
					model.Plank,
					[4]mgl32.Vec3{a.at(from, -thickness, z), a.at(to, -thickness, z), a.at(to, 0, z), a.at(from, 0, z)},
					mgl32.Vec3{0, 0, z},
					color.Scale(0.9),
				)
			}
		}
		m.board(model.Plank, [4]mgl32.Vec3{a.at(from, 0, -z), a.at(to, 0, -z), a.at(to, 0, z), a.at(from, 0, z)}, up, color)
	}
	for _, t := range []float32{-1, 1} {
		const z = bridgeHalfWidthM
		m.board(
			model.Plank,
			[4]mgl32.Vec3{a.at(t, -0.12, -z), a.at(t, 0, -z), a.at(t, 0, z), a.at(t, -0.12, z)},
			mgl32.Vec3{t, 0, 0},
			m.DeckColor.Scale(0.8),
		)
	}
}

// rail is a square beam that follows the arch. Its top is shaded as one curve.
func (m *maker) rail(a arch, above, z, half float32, color assets.Color) {
	const reach = 0.9
	m.along(reach, func(from, to float32) {
		for _, side := range []float32{-half, half} {
			m.board(
				model.Lacquer,
				[4]mgl32.Vec3{
					a.at(from, above-half, z+side),
					a.at(from, above+half, z+side),
					a.at(to, above+half, z+side),
					a.at(to, above-half, z+side),
				},
				mgl32.Vec3{0, 0, side},
				color,
			)
		}
	})
	m.along(reach, func(from, to float32) {
		corner := func(t, side float32) model.Vertex {
			return m.vertex(a.at(t, above+half, z+side), mgl32.Vec3{float32(a) * t / BridgeHalfLengthM, 1, 0}.Normalize(), color.Scale(1.06))
		}
		m.mesh.Board(model.Lacquer, [4]model.Vertex{corner(from, -half), corner(from, half), corner(to, half), corner(to, -half)})
	})
}

// newel is an end post, capped with a bronze bud.
func (m *maker) newel(foot mgl32.Vec3, height float32, color assets.Color) {
	post := turning{sprite: model.Lacquer, from: foot, axis: up, sides: m.roundSides(), color: color}
	m.turn(post, ring{0, 0.056}, ring{height, 0.056})
	post.color = m.BronzeColor
	m.turn(post, ring{height - 0.06, 0.06}, ring{height, 0.06})
	m.disc(foot.Add(up.Mul(height)), up, 0.06, m.BronzeColor)
	m.bud(foot.Add(up.Mul(height)), 0.05, m.BronzeColor)
}
