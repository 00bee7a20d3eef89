package scenery

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/model"
	"nishiki/render/internal/landscape"
)

// DrawMirrored draws the things near water into the reflection buffer. A shader cannot write to an arbitrary pixel, so
// each triangle is drawn upside down, with the screen position of the upright triangle as its colour. air holds the koi
// in the air, which may hide what is reflected. It may be nil.
func (p *Painter) DrawMirrored(buffer, relief, air *ebiten.Image) {
	if len(p.mirrored.Vertices) == 0 {
		p.reflect()
	}
	p.mirror.Images[1] = relief
	p.mirror.Images[2] = air
	p.mirror.Uniforms["Everywhere"] = float32(0)
	if p.water.ReflectionGapClosing {
		p.mirror.Uniforms["Everywhere"] = float32(1)
	}
	p.impostors.mirrored.Draw(buffer, p.impostors.mirror)
	p.mirrored.Draw(buffer, p.mirror)
}

func (p *Painter) reflect() {
	b := &p.mirrored
	underEye := mgl32.Vec3{p.lens.Eye[0], -p.lens.Eye[1], p.lens.Eye[2]}
	underside := p.look.Underside
	firsts := make([]uint32, len(p.seen))
	for i := range p.seen {
		s := &p.seen[i]
		firsts[i] = uint32(len(b.Vertices))
		if !s.mirrors {
			continue
		}
		eye := s.local(underEye.Sub(s.origin).Normalize())
		for v := range s.mesh.Points {
			vertex := p.batch.Vertices[int(s.first)+v]
			point := &p.points[int(s.first)+v]
			x, y, _ := p.lens.Project(point.at[0], -point.at[1], point.at[2])
			vertex.DstX = x * landscape.MirrorScale
			vertex.DstY = y * landscape.MirrorScale
			vertex.ColorA = point.at[1]
			// Many solids have no underside, so their far side stands in for it.
			vertex.Custom0 = 1
			vertex.Custom2 = point.x / p.lens.Width
			vertex.Custom3 = point.y / p.lens.Height
			if s.Model.Solid && s.outline(&s.mesh.Points[v], &eye) < 0 {
				vertex.ColorR *= underside
				vertex.ColorG *= underside
				vertex.ColorB *= underside
			}
			b.Vertices = append(b.Vertices, vertex)
		}
	}
	for band := range model.BandTops {
		for i := range slices.Backward(p.seen) {
			if s := &p.seen[i]; s.mirrors {
				b.Indices = appendShowing(b.Indices, s.band(band), b.Vertices, firsts[i])
			}
		}
	}
	slices.Reverse(b.Indices) // in the mirror, what is lower is nearer
}
