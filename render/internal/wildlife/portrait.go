package wildlife

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

// Portrait is a picture of one kind of visitor at rest, on no background.
type Portrait struct {
	Kind    string
	Place   image.Rectangle
	Seconds float32
	Opacity float32
	// Outline draws only its shape, in that colour. It may be nil.
	Outline *assets.Color
}

// DrawPortrait draws one in the morning's light.
func (p *Painter) DrawPortrait(onto *ebiten.Image, tuning *assets.Tuning, portrait Portrait) {
	const fieldOfView = 0.2
	p.tune(tuning)
	look := p.creatures[portrait.Kind]
	if look == nil || portrait.Place.Empty() {
		return
	}
	orbit := view.Orbit{Target: vec{-0.04, 0.24, 0}, Pitch: 0.4, DistanceM: look.framing / fieldOfView}
	heading := float32(0.45)
	if look.move == flutter {
		orbit.Target, orbit.Pitch, heading = vec{0, 0.1, 0}, 1.3, -1.25
	}
	lens := view.NewLens(orbit, fieldOfView, portrait.Place.Dx(), portrait.Place.Dy())
	light := paint.LightOf(tuning)
	p.begin(&lens, mgl32.Vec2{float32(portrait.Place.Min.X), float32(portrait.Place.Min.Y)}, &light, portrait.Outline)
	var now pose
	if portrait.Outline == nil {
		now = look.idle(uint32(len(portrait.Kind))+uint32(portrait.Kind[0]), float64(portrait.Seconds))
		now.look *= 0.6
	}
	p.figure.reset()
	look.shape.build(&p.figure, frame{axes: mgl32.Ident3()}.joint(vec{}, heading, 0), &now)
	p.add(&p.figure, portrait.Opacity, overAll)
	p.flush(onto, nil, nil)
}
