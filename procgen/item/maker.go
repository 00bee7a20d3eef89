package item

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// palette is tuning/items.toml. Any kind may use it, or register a section of its own.
type palette struct {
	CoolColor, WarmColor, MossColor, GraniteColor assets.Color
	WindowColor, SootColor                        assets.Color
	LacquerColor, DeckColor, BronzeColor          assets.Color
	GreenBambooColor, DryBambooColor, RopeColor   assets.Color

	WindowBrightness float32 `range:"0.5,2"`
}

var paletteTuning = assets.Register[palette]("items")

// footingM is how far down an item reaches, to stand on the bed of open water.
const footingM = 1.2

// maker builds one level of detail of one item. Its lengths are for an item of size 1. Random numbers that shape the
// item must be drawn in the same order at every level.
type maker struct {
	Specimen
	*palette
	tuning *assets.Tuning // for a kind that has a section of its own
	mesh   *model.Mesh
	rng    *rand.Rand
	detail float32
}

// builder turns a function that builds one level of detail into a Definition's Build.
func builder(build func(*maker)) func(Specimen, *assets.Tuning) *model.Model {
	return func(i Specimen, tuning *assets.Tuning) *model.Model {
		m := model.Build(func(mesh *model.Mesh, detail float32) {
			rng := rand.New(rand.NewPCG(uint64(i.Seed), 0))
			build(&maker{Specimen: i, palette: paletteTuning.Of(tuning), tuning: tuning, mesh: mesh, rng: rng, detail: detail})
		})
		m.Solid = true
		m.FindShelter()
		return m
	}
}

func (m *maker) between(lo, hi float32) float32 { return lo + (hi-lo)*m.rng.Float32() }

// fine and coarse are true at the first and the last level.
func (m *maker) fine() bool   { return m.detail > 0.5 }
func (m *maker) coarse() bool { return m.detail < 0.2 }

// byLevel picks a count for this level of detail.
func (m *maker) byLevel(counts ...int) int { return counts[m.mesh.Level()] }

// bottom is the y of the footing's end, which does not grow with the item.
func (m *maker) bottom() float32 { return -footingM / m.Size }

// vertex lightens what faces up: the renderer has one flat colour for all shade, in which faces would merge.
func (m *maker) vertex(at, normal mgl32.Vec3, color assets.Color) model.Vertex {
	return model.Vertex{At: at.Mul(m.Size), Normal: normal, Color: color.Scale(0.97 + 0.04*normal[1] + 0.05*normal[0])}
}

// board adds a flat face, whose outside is the one nearer to the direction out.
func (m *maker) board(sprite model.Sprite, corners [4]mgl32.Vec3, out mgl32.Vec3, color assets.Color) {
	normal := normalOf(corners, out)
	var face [4]model.Vertex
	for i, at := range corners {
		face[i] = m.vertex(at, normal, color)
	}
	m.mesh.Board(sprite, face)
}

func normalOf(corners [4]mgl32.Vec3, out mgl32.Vec3) mgl32.Vec3 {
	normal := corners[2].Sub(corners[0]).Cross(corners[3].Sub(corners[1])).Normalize()
	if normal.Dot(out) < 0 {
		return normal.Mul(-1)
	}
	return normal
}

// ring is a circle around an axis, some way along it.
type ring struct{ along, radius float32 }

// turning is a shape like one made on a lathe.
type turning struct {
	sprite     model.Sprite
	from, axis mgl32.Vec3
	sides      int
	flat       bool // shaded as a prism; else as if round
	color      assets.Color
}

// turn adds the surface through some rings.
func (m *maker) turn(t turning, rings ...ring) {
	across, other := frame(t.axis)
	way := func(side float32) mgl32.Vec3 {
		sin, cos := scalar.Sincos(side * scalar.Tau / float32(t.sides))
		return across.Mul(cos).Add(other.Mul(sin))
	}
	// corner is on a ring, and is lit as the surface from ring a to ring b is at another side.
	corner := func(r, a, b ring, side, litSide float32) model.Vertex {
		normal := way(litSide).Mul(b.along - a.along).Add(t.axis.Mul(a.radius - b.radius)).Normalize()
		return m.vertex(t.from.Add(t.axis.Mul(r.along)).Add(way(side).Mul(r.radius)), normal, t.color)
	}
	if !t.flat {
		m.tube(t.sprite, t.sides, len(rings)-1, func(side float32, i int) model.Vertex {
			return corner(rings[i], rings[max(0, i-1)], rings[min(len(rings)-1, i+1)], side, side)
		})
		return
	}
	for i := range len(rings) - 1 {
		a, b := rings[i], rings[i+1]
		for side := range t.sides {
			left, middle, right := float32(side), float32(side)+0.5, float32(side+1)
			m.mesh.Board(t.sprite, [4]model.Vertex{
				corner(a, a, b, left, middle), corner(a, a, b, right, middle), corner(b, a, b, right, middle), corner(b, a, b, left, middle),
			})
		}
	}
}

// tube adds a round surface, whose outline comes from its normals. It has the grain of a board's sprite.
func (m *maker) tube(sprite model.Sprite, sides, lengths int, corner func(side float32, ring int) model.Vertex) {
	m.mesh.Hull(sides, lengths, func(side, ring int) model.Vertex {
		v := corner(float32(side%sides), ring)
		v.Sheet = sprite.At(0.32+0.36*scalar.Abs(2*float32(side)/float32(sides)-1), 0.32+0.36*float32(ring)/float32(lengths))
		return v
	})
}

// disc adds a round face.
func (m *maker) disc(at, normal mgl32.Vec3, radius float32, color assets.Color) {
	across, other := frame(normal)
	m.mesh.Patch(m.vertex(at, normal, color), across.Mul(radius*m.Size), other.Mul(radius*m.Size))
}

// bud is a finial shaped like an onion.
func (m *maker) bud(foot mgl32.Vec3, radius float32, color assets.Color) {
	r := radius
	profile := [model.Levels][]ring{
		{{0, 0.55 * r}, {0.5 * r, r}, {1.15 * r, 0.95 * r}, {1.7 * r, 0.42 * r}, {2.4 * r, 0.02 * r}},
		{{0.3 * r, 1.2 * r}, {2.4 * r, 0.1 * r}},
	}[m.mesh.Level()]
	if profile != nil {
		m.turn(turning{sprite: model.Lacquer, from: foot, axis: up, sides: m.roundSides(), color: color}, profile...)
	}
}

// roundSides is how many sides look round at this level of detail.
func (m *maker) roundSides() int { return m.byLevel(7, 4, 3) }

var up = mgl32.Vec3{0, 1, 0}

// frame returns two unit vectors perpendicular to an axis and to each other. For an upright axis they are x and z.
func frame(axis mgl32.Vec3) (across, other mgl32.Vec3) {
	across = axis.Cross(mgl32.Vec3{0.001, 0, 1}).Normalize()
	return across, across.Cross(axis)
}
