package landscape

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// MirrorScale is the reflection buffer's size against the picture's.
const MirrorScale = 0.5

// Mirrored is a vertex for the reflection buffer: at a point with its y multiplied by flip, and carrying the point's
// own place in the picture. That is weighted by the ratio of the two depths, which makes it exact across a triangle.
func Mirrored(lens *view.Lens, at mgl32.Vec3, flip float32) (v ebiten.Vertex) {
	var source projected
	source.project(lens, at[0], at[1], at[2])
	source.mirror(&v, lens, flip)
	return v
}

func (p *projected) mirror(v *ebiten.Vertex, lens *view.Lens, flip float32) {
	x, y, nearness := lens.Project(p.x, p.y*flip, p.z)
	weight := nearness / p.nearness
	v.DstX, v.DstY = x*MirrorScale, y*MirrorScale
	v.ColorG, v.ColorB, v.ColorA = p.px/lens.Width*weight, p.py/lens.Height*weight, weight
}

// DrawMirrored clears the reflection buffer and draws the land into it. With gap closing on, it first adds the shore's
// own pixels, so that a lookup past the waterline finds shore and not sky.
func (p *Painter) DrawMirrored(buffer, relief *ebiten.Image) {
	paint.Cover(buffer, p.flat)
	p.mirror.Images[0], p.mirror.Uniforms["Everywhere"] = relief, float32(0)
	p.mesh.flipped.Draw(buffer, p.mirror)
	if p.switches.GapClosing {
		p.mirror.Uniforms["Everywhere"] = float32(1)
		p.mesh.upright.Draw(buffer, p.mirror)
	}
}
