package scenery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// DrawShadows draws into alpha the shade that the things of the last Aim cast, and into red their lanterns' light.
// A small target blurs it for free.
func (p *Painter) DrawShadows(onto *ebiten.Image) {
	p.scratch.Reset()
	scaleX := float32(onto.Bounds().Dx()) / p.lens.Width
	scaleY := float32(onto.Bounds().Dy()) / p.lens.Height
	add := func(x, y, z float32, sheet [2]float32, strength, softness float32) {
		px, py, _ := p.lens.Project(x, y, z)
		p.scratch.Vertices = append(p.scratch.Vertices,
			ebiten.Vertex{DstX: px * scaleX, DstY: py * scaleY, SrcX: sheet[0], SrcY: sheet[1], ColorA: strength, Custom0: softness})
	}
	shift := p.light.ShadowShift()
	for i := range p.seen {
		s := &p.seen[i]
		first := uint32(len(p.scratch.Vertices))
		if !s.Model.Floats && s.floorM > -0.2 { // a soft shadow under it makes it look grounded
			for _, corner := range [...][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
				width := 3.2 * s.Model.RadiusM * s.Scale
				add(
					s.At[0]+(corner[0]-0.5)*width,
					s.floorM,
					s.At[1]+(corner[1]-0.5)*width,
					model.Disc.At(corner[0], corner[1]),
					p.look.Seating*min(1, s.Model.RadiusM*1.2),
					0.5,
				)
			}
			p.scratch.Quad(first, first+1, first+2, first+3)
			first += 4
		}
		mesh := &s.Model.Meshes[min(s.level+1, model.Levels-1)]
		for j := range mesh.Points {
			x, y, z := s.place(&mesh.Points[j].At)
			var sheet [2]float32
			sheet[0], sheet[1] = mesh.Points[j].Sheet()
			fall := scalar.Clamp(y-s.floorM, 0, 100)
			add(x+shift[0]*fall, s.floorM, z+shift[1]*fall, sheet, p.look.ShadowStrength, p.look.ShadowSoftness*(1+scalar.Clamp(fall, 0, 1)))
		}
		for _, index := range mesh.Indices {
			p.scratch.Indices = append(p.scratch.Indices, first+uint32(index))
		}
	}
	onto.Clear()
	p.scratch.Draw(onto, p.shade)
	p.scratch.Part(&p.impostors.shadows, 0, len(p.impostors.shadows.Indices), scaleX).Draw(onto, p.impostors.shade)
	p.drawPools(onto, scaleX, scaleY)
}
