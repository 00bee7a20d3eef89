package air

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// shape is a constant of a layer's shader.
type shape float32

// The shapes of mote.kage.
const (
	droplet shape = iota
	hoop
	streak
	glow // adds its light
	flake
	thread
)

// The shapes of foliage.kage.
const (
	petalShape shape = iota
	mapleLeaf
	plainLeaf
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
	blur              float32 // of a shadow, as a share of its size
	phase             float32 // of a dragonfly's wings, of froth or of a thread
}

// add puts a mote in a layer, unless it is out of sight.
func (a *Air) add(to *layer, m mote) {
	if m.opacity <= 0 {
		return
	}
	x, y, nearness := a.Lens.Project(m.at[0], m.at[1], m.at[2])
	if !a.Lens.Near(x, y, nearness, m.along.Len()) {
		return
	}
	alongX, alongY, alongShare := a.side(x, y, m.at.Add(m.along))
	acrossX, acrossY, acrossShare := a.side(x, y, m.at.Add(m.across))
	opacity := m.opacity * scalar.Sqrt(alongShare*acrossShare)
	reach := 1 + m.blur
	first := uint32(len(to.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}} {
		to.Vertices = append(to.Vertices, ebiten.Vertex{
			DstX: x + alongX*corner[0] + acrossX*corner[1], DstY: y + alongY*corner[0] + acrossY*corner[1], SrcX: m.blur, SrcY: m.phase,
			ColorR: m.color[0], ColorG: m.color[1], ColorB: m.color[2], ColorA: opacity,
			Custom0: corner[0], Custom1: corner[1], Custom2: float32(m.shape), Custom3: m.heightM,
		})
	}
	to.Quad(first, first+1, first+2, first+3)
}

// side is the way in pixels from a mote's middle to one of its sides. What is thinner than a pixel would flicker, so
// the way is at least a pixel long, and share is how much of that is true.
func (a *Air) side(middleX, middleY float32, to mgl32.Vec3) (x, y, share float32) {
	x, y, _ = a.Lens.Project(to[0], to[1], to[2])
	x -= middleX
	y -= middleY
	share = min(scalar.Hypot(x, y)+1e-6, 1)
	return x / share, y / share, share
}

// addShadow lays a mote's shadow on the land or the water under it. It is fainter and softer from higher up.
func (a *Air) addShadow(to *layer, m mote, light *paint.Light) {
	const leastPx = 4
	if radiusPx, _ := a.Lens.Sees(m.at[0], m.at[1], m.at[2], m.along.Len()); radiusPx < leastPx {
		return
	}
	floorM := a.floorM(under(m.at))
	dropM := max(m.at[1]-floorM, 0.025)
	m.at = over(under(m.at).Add(light.ShadowShift().Mul(dropM)), floorM)
	m.across[1] = 0
	m.color = a.ShadowColor
	m.opacity *= a.ShadowOpacity * scalar.Mix(0.3, 1, light.Sunshine) * scalar.Smoothstep(1.6, 0, dropM)
	m.blur = 0.12 + 0.1*dropM
	m.heightM = 0
	a.add(to, m)
}

// level gives two level directions, the first at an angle from x toward z.
func level(angle float32) (along, across mgl32.Vec3) {
	sin, cos := scalar.Sincos(angle)
	return mgl32.Vec3{cos, 0, sin}, mgl32.Vec3{-sin, 0, cos}
}
