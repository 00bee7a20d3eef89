package card

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// propShape is a constant of foliage.kage or card_prop.kage.
type propShape float32

const (
	petal propShape = iota
	mapleLeaf
	plainLeaf
	pad
	stone
	blade
	lily
)

// footing is how a prop is held, which decides how it moves and where its shadow falls.
type footing uint8

const (
	floating footing = iota // or lying, on land
	standing
	upright // it faces the eye, on land
	sunken
)

// prop is a leaf, a stone or the like in a setting. All are drawn under the subject.
type prop struct {
	shape   propShape
	footing footing
	at      mgl32.Vec2 // from the window's middle, or on land from the subject's foot
	half    mgl32.Vec2 // its length and its width; a negative width mirrors it
	turnRad float32
	color   assets.Color
	own     float32 // a random share
}

func (m *composer) add(one prop) {
	one.own = m.Between(0, 1)
	one.color = paint.Times(one.color, m.Sunlight)
	m.props = append(m.props, one)
}

// lay adds a round prop, turned any way.
func (m *composer) lay(shape propShape, at mgl32.Vec2, radius float32, color assets.Color) {
	m.add(prop{shape: shape, at: at, half: mgl32.Vec2{radius, radius}, turnRad: m.Between(0, scalar.Tau), color: color})
}

// addGroup adds lily pads, stones, reeds or a maple's bough at the edge of a pond.
func (m *composer) addGroup(at mgl32.Vec2, size float32) {
	switch m.Uint64() % 6 {
	case 0, 1:
		m.addPads(at, size)
	case 2:
		m.addStones(at, size)
	case 3:
		m.addReeds(at, size)
	case 4:
		m.addStones(at, 0.7*size)
		m.addReeds(at, 0.8*size)
	default:
		m.addBough(at, size)
	}
}

// around is the place of one of a group. The first is in the middle, and the others lie about it.
func (m *composer) around(middle mgl32.Vec2, n int, gap float32) mgl32.Vec2 {
	const goldenAngle = 2.4
	return middle.Add(scalar.Direction(goldenAngle*float32(n) + scalar.Tau*m.Seed).Mul(gap * scalar.Pow(float32(n), 0.25)))
}

func (m *composer) addPads(at mgl32.Vec2, size float32) {
	for n := int(m.Between(2, 6)); n >= 0; n-- {
		radius := size * m.Between(19, 25) / (1 + 0.4*float32(n))
		m.lay(pad, m.around(at, n, 29*size), radius, m.Leaf.Mix(m.Weed, m.Between(0, 0.55)))
	}
	if m.odds(0.5) {
		m.lay(lily, at.Mul(0.84), size*m.Between(12, 16), m.Blossom.Mix(m.PaleBlossom, m.Between(0, 1)))
	}
}

func (m *composer) addStone(at mgl32.Vec2, radius float32) {
	m.add(prop{
		shape: stone, footing: standing, at: at, half: mgl32.Vec2{radius, radius * m.Between(0.7, 0.95)},
		turnRad: m.Between(0, scalar.Tau), color: m.Stone.Scale(m.Between(0.8, 1.1)),
	})
}

func (m *composer) addStones(at mgl32.Vec2, size float32) {
	for n := int(m.Between(1, 5)); n >= 0; n-- {
		m.addStone(m.around(at, n, 25*size), size*m.Between(22, 30)/(1+0.7*float32(n)))
	}
}

// addBank lines the water's edge with stones, and perhaps reeds.
func (m *composer) addBank() {
	along := mgl32.Vec2{-m.Shoal[1], m.Shoal[0]}
	middle := m.Shoal.Mul(m.BankAt)
	for range int(m.Between(4, 12)) {
		m.addStone(middle.Add(along.Mul(m.Between(-70, 70))).Add(m.Shoal.Mul(m.Between(-6, 5))), 4+12*m.Between(0, 1)*m.Between(0.3, 1))
	}
	if m.odds(0.6) {
		m.addReeds(middle.Add(along.Mul(m.Between(-30, 30))), 0.75)
	}
}

// fan adds blades like one, which spread from its place by up to some angle on each side of its turn.
func (m *composer) fan(like prop, count int, spreadRad float32) {
	for range count {
		one := like
		lean := m.Between(-1, 1)
		one.turnRad += spreadRad * lean
		one.half[0] *= m.Between(0.55, 1)
		if lean < 0 {
			one.half[1] = -one.half[1]
		}
		way := scalar.Direction(one.turnRad)
		one.at = like.at.Add(way.Mul(one.half[0])).Add(mgl32.Vec2{-way[1], way[0]}.Mul(0.7*one.half[1] + 4*lean))
		one.color = like.color.Mix(m.Weed, m.Between(0, 0.6))
		m.add(one)
	}
}

func inward(at mgl32.Vec2) float32 { return scalar.Atan2(-at[1], -at[0]) }

func (m *composer) addReeds(at mgl32.Vec2, size float32) {
	reed := prop{shape: blade, footing: standing, at: at.Mul(1.16), half: mgl32.Vec2{36 * size, 8}, turnRad: inward(at), color: m.Reed}
	m.fan(reed, int(m.Between(10, 17)), 1.35)
}

func (m *composer) addWeed(at mgl32.Vec2) {
	color := m.Reed.Mix(m.Water, 0.5).Scale(1 - 0.3*m.Depth)
	m.fan(prop{shape: blade, footing: sunken, at: at.Mul(1.1), half: mgl32.Vec2{44, 9}, turnRad: inward(at) + 0.6, color: color}, 9, 0.55)
}

func (m *composer) addGrass(at mgl32.Vec2) {
	at[1] *= m.seen.Squash
	tuft := prop{shape: blade, footing: upright, at: at, half: mgl32.Vec2{m.Between(9, 20), 4}, turnRad: -scalar.Tau / 4, color: m.Reed}
	m.fan(tuft, 11, 0.55)
}

// addBough hangs maple leaves, green or turned, over the picture's edge.
func (m *composer) addBough(at mgl32.Vec2, size float32) {
	autumn := m.Between(0, 1)
	along := scalar.Direction(inward(at) + scalar.Tau/4)
	for range int(20 * size) {
		aside := m.Between(-1, 1)
		radius := m.Between(9, 14)
		m.add(prop{
			shape: mapleLeaf, footing: standing, at: at.Mul(m.Between(0.82+0.15*aside*aside, 1.12)).Add(along.Mul(42 * size * aside)),
			half: mgl32.Vec2{radius, radius * m.Between(0.75, 1)}, turnRad: inward(at) - aside + m.Between(-0.5, 0.5),
			color: blend(scalar.Clamp(1.4*autumn+m.Between(-0.4, 0), 0, 1), m.Leaf, m.Reed, m.GoldMaple, m.RedMaple).Scale(m.Between(0.8, 1)),
		})
	}
}

// strew drops petals, maple leaves, willow leaves or duckweed at some random places.
func (m *composer) strew(anywhere func() mgl32.Vec2) {
	switch m.Uint64() % 4 {
	case 0:
		for range int(m.Between(7, 18)) {
			m.lay(petal, anywhere(), m.Between(3, 4.6), m.Blossom.Mix(m.PaleBlossom, m.Between(0, 1)))
		}
	case 1:
		for range int(m.Between(2, 6)) {
			m.lay(mapleLeaf, anywhere(), m.Between(7, 11), m.RedMaple.Mix(m.GoldMaple, m.Between(0, 1)))
		}
	case 2:
		for range int(m.Between(3, 8)) {
			m.add(prop{
				shape: plainLeaf, at: anywhere(), half: mgl32.Vec2{m.Between(7, 12), 6},
				turnRad: m.Between(0, scalar.Tau), color: m.Reed.Mix(m.GoldMaple, m.Between(0, 1)),
			})
		}
	default:
		for range 4 {
			middle := anywhere()
			for n := range int(m.Between(3, 9)) {
				m.lay(pad, m.around(middle, n, m.Between(3, 9)), m.Between(1.2, 2.4), m.Reed.Mix(m.Moss, m.Between(0, 1)))
			}
		}
	}
}

// paintProps draws a setting's props, each over its shadow. middle is the pixel of the window's middle.
func (p *Painter) paintProps(onto *ebiten.Image, set *setting, seen *backdrop, middle mgl32.Vec2) {
	p.batch.Reset()
	lightRad := scalar.Atan2(set.Toward[1], set.Toward[0])
	for _, one := range set.props {
		at, squash := one.place(set, seen)
		quad := func(at mgl32.Vec2, blur float32, color assets.Color, opacity float32) {
			along := scalar.Direction(one.turnRad + 0.03*scalar.Sin(0.7*seen.Seconds*(1+one.own))*one.sway())
			across := mgl32.Vec2{-along[1], along[0]}
			first := uint32(len(p.batch.Vertices))
			for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
				corner = corner.Mul(1.05 + blur)
				off := along.Mul(corner[0] * one.half[0]).Add(across.Mul(corner[1] * one.half[1]))
				pixel := middle.Add(at.Add(mgl32.Vec2{off[0], off[1] * squash}).Mul(seen.PerUnit))
				p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{
					DstX: pixel[0], DstY: pixel[1], SrcX: blur, SrcY: lightRad - one.turnRad,
					ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: opacity,
					Custom0: corner[0], Custom1: corner[1], Custom2: float32(one.shape), Custom3: one.own,
				})
			}
			p.batch.Quad(first, first+1, first+2, first+3)
		}
		switch {
		case one.footing == sunken:
			quad(at, 0, one.color, 0.5)
			continue
		case one.footing == upright: // too thin to shade anything
		case set.onLand() || one.shape == stone:
			quad(at.Sub(set.Toward.Mul(0.14*one.half[0])), 0.16, p.Shadow, 0.4)
		case one.shape == blade:
			quad(at.Sub(set.Toward.Mul(5)).Add(seen.Aside.Mul(30)), 0.2, p.Shadow, 0.14)
		default:
			quad(at.Sub(set.Toward.Mul(3+5*set.Depth)).Add(seen.Aside.Mul(30)), 0.2, p.Shadow, 0.26)
		}
		quad(at, 0, one.color, 1)
	}
	p.batch.Draw(onto, p.prop)
}

// sway is 1 for a prop that stirs, and 0 for a stone.
func (one *prop) sway() float32 {
	if one.shape == stone {
		return 0
	}
	return 1
}

// place is where a prop shows, from the window's middle, and how far the view flattens it.
func (one *prop) place(set *setting, seen *backdrop) (at mgl32.Vec2, squash float32) {
	switch {
	case one.footing == upright:
		return seen.Foot.Add(one.at), 1
	case set.onLand():
		// The ground slides as in card_land.kage.
		at = seen.Foot.Add(mgl32.Vec2{one.at[0], one.at[1] * seen.Squash}).Add(seen.Aside.Mul(-0.5 * one.at[1]))
		if one.shape == stone {
			return at, scalar.Sqrt(seen.Squash)
		}
		return at, seen.Squash
	case one.footing == sunken:
		return one.at.Add(seen.Aside.Mul(50)), 1
	case one.footing == floating:
		pace := seen.Seconds * (0.25 + 0.2*one.own)
		return one.at.Add(mgl32.Vec2{scalar.Sin(pace), scalar.Sin(0.77 * pace)}.Mul(1.3)), 1
	default:
		return one.at, 1
	}
}
