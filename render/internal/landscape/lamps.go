package landscape

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/view"
)

// glitterM is how far from a flame's mirror image the waves may still catch it.
const glitterM = 2.2

// DrawGlitter adds the lanterns' flames as the waves mirror them. It comes after DrawWater.
func (p *Painter) DrawGlitter(onto, above, relief *ebiten.Image, m *Mirror, lens *view.Lens, flames []mgl32.Vec3) {
	b := &p.scratch
	b.Reset()
	for _, flame := range flames {
		px, py, _ := lens.Project(flame[0], -flame[1], flame[2])
		image, first := lens.Under(px, py, 0), uint32(len(b.Vertices))
		if _, shows := lens.Sees(image[0], 0, image[1], glitterM); !shows || p.ground.Distance(image) < -glitterM {
			continue
		}
		for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			var at projected
			at.project(lens, image[0]+corner[0]*glitterM, 0, image[1]+corner[1]*glitterM)
			v := ebiten.Vertex{ColorR: image[0], ColorG: image[1], ColorB: flame[1], ColorA: glitterM}
			at.place(&v)
			b.Vertices = append(b.Vertices, v)
		}
		b.Quad(first, first+1, first+2, first+3)
	}
	p.glitter.Images = [4]*ebiten.Image{above, m.whole, relief}
	b.Draw(onto, p.glitter)
}
