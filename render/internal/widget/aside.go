package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"nishiki/assets"
)

// Aside draws on another image at another scale, unfaded, in the middle of a frame.
func (k *Kit) Aside(onto *ebiten.Image, perPt float32, draw func()) {
	k.closeQueue()
	was, watch := k.surface, k.Watch
	k.Watch = k.WatchAside
	k.surface = surface{onto: onto, PerPt: perPt, Alpha: 1, clip: was.clip}
	draw()
	k.surface, k.Watch = was, watch
}

// Lettered reports whether a line will look as it does now: no font for its letters is still being looked for.
func (k *Kit) Lettered(line string) bool {
	_, own := k.font.face(line, 1).(*text.GoTextFace)
	return own || k.font.found == nil
}

// Drop draws a bead of water, which unlike a Box may lie between pixels.
func (k *Kit) Drop(middle mgl32.Vec2, radius float32, color assets.Color) {
	disc := func(middle mgl32.Vec2, radius, alpha float32) {
		px := radius * k.PerPt
		k.quad(k.box, middle.Mul(k.PerPt), mgl32.Vec2{px, px}, 1, 1, px, 1, color, alpha)
	}
	disc(middle, radius, 0.55)
	disc(middle.Add(mgl32.Vec2{0.25, -0.3}.Mul(radius)), 0.5*radius, 1)
}
