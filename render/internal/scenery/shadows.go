package scenery

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/model"
)

// DrawShadows draws into alpha the shade that the things of the last Aim cast. A small target blurs it for free.
func (p *Painter) DrawShadows(onto *ebiten.Image) {
	p.shadows.Reset()
	scaleX, scaleY := float32(onto.Bounds().Dx())/p.lens.Width, float32(onto.Bounds().Dy())/p.lens.Height
	add := func(x, y, z float32, sheet [2]float32, strength, softness float32) {
		px, py, _ := p.lens.Project(x, y, z)
		p.shadows.Vertices = append(p.shadows.Vertices,
			ebiten.Vertex{DstX: px * scaleX, DstY: py * scaleY, SrcX: sheet[0], SrcY: sheet[1], ColorA: strength, Custom0: softness})
	}
	shift := p.light.ShadowShift()
	for i := range p.seen {
		s := &p.seen[i]
		first := uint32(len(p.shadows.Vertices))
		if !s.Model.Floats { // a pool of dimness seats it on the ground
			for _, corner := range [...][2]float32{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
				width := 3.2 * s.Model.RadiusM * s.Scale
				add(s.At[0]+(corner[0]-0.5)*width, s.floorM, s.At[1]+(corner[1]-0.5)*width, model.Disc.At(corner[0], corner[1]), min(0.5, s.Model.RadiusM*0.6), 0.5)
			}
			p.shadows.Quad(first, first+1, first+2, first+3)
			first += 4
		}
		mesh := &s.Model.Meshes[min(s.level+1, model.Levels-1)]
		for j := range mesh.Vertices {
			x, y, z := s.place(mesh.Vertices[j].At)
			fall := max(y-s.floorM, 0)
			add(x+shift[0]*fall, s.floorM, z+shift[1]*fall, mesh.Vertices[j].Sheet, 0.6, 0.06+0.07*min(fall, 1))
		}
		for _, index := range mesh.Indices {
			p.shadows.Indices = append(p.shadows.Indices, first+uint32(index))
		}
	}
	onto.Clear()
	p.shade.Images[0] = p.sheet
	p.shadows.Draw(onto, p.shade)
}
