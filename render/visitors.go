package render

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/wildlife"
)

// VisitorPortrait is a picture of one kind of visitor.
type VisitorPortrait = wildlife.Portrait

func (r *Renderer) drawVisitors(picture *ebiten.Image) {
	f := &r.frame
	r.wildlife.Draw(picture, r.above, r.relief, wildlife.Moment{
		Tuning: f.tuning, Shore: f.shore, Water: r.surface.field, Lens: &r.lens, Light: &r.cached.light, Season: f.sky.Year.Season(),
		GardenS: f.gardenS, CalmS: f.seconds() * float64(f.liveliness()),
	})
}

// VisitorAt is the kind of the visitor within some reach of a pixel, or empty.
func (r *Renderer) VisitorAt(pixel mgl32.Vec2, reachPx float32) string {
	return r.wildlife.At(&r.Camera.lens, pixel, reachPx)
}

// FindVisitor is where to centre the camera to see a visitor of some kind, if one is in the garden.
func (r *Renderer) FindVisitor(kind string) (centre mgl32.Vec2, here bool) {
	at, here := r.wildlife.Find(kind)
	behind := at.Sub(r.lens.Forward.Mul(at[1] / r.lens.Forward[1]))
	return mgl32.Vec2{behind[0], behind[2]}, here
}

// DrawVisitor draws a visitor's portrait.
func (r *Renderer) DrawVisitor(onto *ebiten.Image, portrait VisitorPortrait) {
	r.wildlife.DrawPortrait(onto, r.frame.tuning, portrait)
}
