package card

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
)

// DrawAlone draws a card to fill an image, outside the kit's frame, and reports whether its art was finished.
func (p *Painter) DrawAlone(onto *ebiten.Image, face *c.Face) (finished bool) {
	const heightShare, widthShare = 0.93, 0.93 / 0.8
	k, r := p.kit, onto.Bounds()
	p.subjects.collect()
	heightPx := min(heightShare*float32(r.Dy()), widthShare*float32(r.Dx()))
	size := sheetSize(classFor(heightPx))
	subject := p.subjects.of(face, p.tuning)
	finished = subject != nil && p.ready(face, subject, size) && k.Lettered(face.Name)
	p.print(face, subject, size, false, viewpoint{})
	k.Aside(onto, 1, func() {
		body := p.hold(Pose{
			Middle: mgl32.Vec2{float32(r.Min.X+r.Max.X) / 2, float32(r.Min.Y+r.Max.Y)/2 - 0.008*heightPx}, Height: heightPx,
		})
		body.place = mgl32.Vec2{}
		p.drawBody(onto, &body, p.finish(face.Rarity), false)
		p.drawFace(onto, &body, p.sheet, image.Rectangle{Max: size}, p.foil(face.Rarity))
	})
	return finished
}
