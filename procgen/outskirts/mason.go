package outskirts

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
)

// footingM is how far walls reach below their origin, so that they meet ground that slopes.
const footingM = 0.6

var (
	up    = mgl32.Vec3{0, 1, 0}
	sides = [...]float32{-1, 1}
	// square is the u and v of a quad's corners.
	square = [4]mgl32.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
)

// mason builds one level of detail of something solid.
type mason struct {
	*model.Mesh
	*look
}

func solid(look *look, build func(*mason)) *model.Model {
	m := model.Build(func(mesh *model.Mesh, _ float32) { build(&mason{mesh, look}) })
	m.Solid = true
	m.FindShelter()
	return m
}

// byLevel picks a count for this level of detail.
func (m *mason) byLevel(counts ...int) int { return counts[m.Level()] }

// fine and coarse are true at the first and the last level.
func (m *mason) fine() bool   { return m.Level() == 0 }
func (m *mason) coarse() bool { return m.Level() == model.Levels-1 }

// side is an upright rectangle. Its foot runs from left to right as one sees it from outside.
type side struct {
	left, right mgl32.Vec2
	lowM, highM float32
}

func (s side) at(u, v float32) mgl32.Vec3 {
	foot := s.left.Add(s.right.Sub(s.left).Mul(u))
	return mgl32.Vec3{foot[0], s.lowM + (s.highM-s.lowM)*v, foot[1]}
}

func (s side) normal() mgl32.Vec3 { return s.at(1, 0).Sub(s.at(0, 0)).Cross(up).Normalize() }

func (s side) widthM() float32 { return s.right.Sub(s.left).Len() }

// part is the rectangle between two shares of the width and two heights.
func (s side) part(from, to, lowM, highM float32) side {
	along := s.right.Sub(s.left)
	return side{s.left.Add(along.Mul(from)), s.left.Add(along.Mul(to)), lowM, highM}
}

// box is an upright block.
type box struct {
	middle, half mgl32.Vec2
	lowM, highM  float32
}

// corner counts from the south-west one toward the east.
func (b box) corner(i int) mgl32.Vec2 {
	at := square[i%4]
	return b.middle.Add(mgl32.Vec2{(2*at[0] - 1) * b.half[0], (1 - 2*at[1]) * b.half[1]})
}

// sides are the south, east, north and west ones.
func (b box) sides() (all [4]side) {
	for i := range all {
		all[i] = side{b.corner(i), b.corner(i + 1), b.lowM, b.highM}
	}
	return all
}

// cover fills a side with a skin, repeated along it. Its colour runs from the foot to the top.
func (m *mason) cover(s side, skin model.Sprite, repeats int, foot, top assets.Color) {
	for repeat := range repeats {
		var corners [4]model.Vertex
		for i, at := range square {
			corners[i] = model.Vertex{
				At: s.at((float32(repeat)+at[0])/float32(repeats), at[1]), Normal: s.normal(),
				Sheet: skin.At(at[0], at[1]), Color: foot.Mix(top, at[1]), Glows: skin == model.Screen,
			}
		}
		m.Face(corners[:]...)
	}
}

// board adds a side with smooth edges.
func (m *mason) board(s side, sprite model.Sprite, color assets.Color) {
	var corners [4]model.Vertex
	for i, at := range square {
		corners[i] = model.Vertex{At: s.at(at[0], at[1]), Normal: s.normal(), Color: color}
	}
	m.Board(sprite, corners)
}

// lid adds the top of a box.
func (m *mason) lid(b box, sprite model.Sprite, color assets.Color) {
	var corners [4]model.Vertex
	for i := range corners {
		at := b.corner(i)
		corners[i] = model.Vertex{At: mgl32.Vec3{at[0], b.highM, at[1]}, Normal: up, Color: color}
	}
	m.Board(sprite, corners)
}

// block adds the sides and the top of a box.
func (m *mason) block(b box, sprite model.Sprite, color assets.Color) {
	for _, s := range b.sides() {
		m.board(s, sprite, color.Scale(0.9))
	}
	m.lid(b, sprite, color)
}

// pole adds something round and jointed: a cane, or a row of ridge tiles.
func (m *mason) pole(path model.Curve, radiusM float32, rings int, color assets.Color) {
	m.Limb(model.Limb{
		Path: path, FromM: radiusM, ToM: radiusM, Sides: m.byLevel(5, 3, 3), Rings: rings, Cane: true,
		Paint: func(v *model.Vertex) { v.Color = color },
	})
}

func straight(from, to mgl32.Vec3) model.Curve {
	third := to.Sub(from).Mul(1.0 / 3)
	return model.Curve{from, from.Add(third), to.Sub(third), to}
}

// mossyStone is the colour of masonry at the ground.
func (m *mason) mossyStone() assets.Color { return m.StoneColor.Mix(m.MossColor, 0.7).Scale(0.6) }
