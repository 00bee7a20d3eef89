package air

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// shape is a constant of mote.kage.
type shape float32

const (
	oval shape = iota
	notched
	hoop
	streak
	glow // adds its light
)

// overAll is the height of a mote that nothing hides.
const overAll = 100

// mote is one particle: a flat shape in the garden.
type mote struct {
	shape             shape
	at, along, across mgl32.Vec3 // its middle, and from there to two of its sides
	color             assets.Color
	opacity           float32
	heightM           float32 // what stands higher hides it
}

func (a *Air) add(m mote) {
	project := func(at mgl32.Vec3) mgl32.Vec2 {
		x, y, _ := a.Lens.Project(at[0], at[1], at[2])
		return mgl32.Vec2{x, y}
	}
	if _, shows := a.Lens.Sees(m.at[0], m.at[1], m.at[2], m.along.Len()); !shows || m.opacity <= 0 {
		return
	}
	middle := project(m.at)
	sides := [2]mgl32.Vec2{project(m.at.Add(m.along)).Sub(middle), project(m.at.Add(m.across)).Sub(middle)}
	for i, side := range sides {
		// What is thinner than a pixel would flicker, so it is drawn wider and fainter.
		if px := side.Len() + 1e-6; px < 1 {
			sides[i], m.opacity = side.Mul(1/px), m.opacity*scalar.Sqrt(px)
		}
	}
	first := uint32(len(a.batch.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		at := middle.Add(sides[0].Mul(corner[0])).Add(sides[1].Mul(corner[1]))
		a.batch.Vertices = append(a.batch.Vertices, ebiten.Vertex{
			DstX: at[0], DstY: at[1], ColorR: m.color[0], ColorG: m.color[1], ColorB: m.color[2], ColorA: m.opacity,
			Custom0: corner[0], Custom1: corner[1], Custom2: float32(m.shape), Custom3: m.heightM,
		})
	}
	a.batch.Quad(first, first+1, first+2, first+3)
}

// level gives two level directions, the first at an angle from x toward z.
func level(angle float32) (along, across mgl32.Vec3) {
	sin, cos := scalar.Sincos(angle)
	return mgl32.Vec3{cos, 0, sin}, mgl32.Vec3{-sin, 0, cos}
}
