package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
)

// previewLook is preview.toml.
type previewLook struct {
	RefusedColor assets.Color
	RefusedShare float32 `range:"0,1"`
}

var previewTuning = assets.Register[previewLook]("preview")

// Ghost is a thing that is not in the garden yet, in the place where it would land.
type Ghost struct {
	c.Placement
	Model *model.Model
}

// preview draws what the player is placing or moving. It has a painter of its own, so no tile and no impostor is baked
// again as it moves. It lies over the rest of the scenery, so that a tree never hides it.
type preview struct {
	painter *scenery.Painter

	ghosts  []Ghost // for the coming frame
	refused bool

	things []scenery.Thing
	tinted bool
	shows  bool
}

// Preview draws some ghosts in the coming frame. Unless they fit, they are tinted, and so is all that Lift has raised.
func (r *Renderer) Preview(ghosts []Ghost, fit bool) {
	r.preview.ghosts = append(r.preview.ghosts[:0], ghosts...)
	r.preview.refused = !fit
}

func (p *preview) read(f *frame) {
	p.things = append(p.things[:0], f.carried...)
	for n, ghost := range p.ghosts {
		p.things = append(
			p.things,
			scenery.Thing{ID: scenery.FirstBackdropID + c.ID(n), Placement: ghost.Placement, Model: ghost.Model, Scale: 1},
		)
	}
	p.tinted = p.refused
	p.ghosts, p.refused = p.ghosts[:0], false
}

// aim projects the things. It reports whether any show, or did in the last frame and must be erased.
func (p *preview) aim(r *Renderer) (changed bool) {
	if len(p.things) == 0 && !p.shows {
		return false
	}
	f := &r.frame
	p.painter.Place(p.things, f.ground.Shore, f.tuning)
	p.painter.Aim(r.sceneryView(true))
	p.painter.Project(true)
	if look := previewTuning.Of(f.tuning); p.tinted {
		p.painter.Tint(look.RefusedColor, look.RefusedShare)
	}
	p.shows = len(p.things) > 0
	return true
}

func (p *preview) draw(onto paint.Rows) {
	if p.shows {
		p.painter.Draw(onto, nil)
	}
}

func (p *preview) drawSunken(onto *ebiten.Image) {
	if p.shows {
		p.painter.DrawSunken(onto, ebiten.BlendSourceOver)
	}
}
