package card

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
)

// DrawTile is DrawStage from a still in the atlas, so that a screen can show many. It draws nothing until the art is ready.
func (p *Painter) DrawTile(face *c.Face, r widget.Rect, radius float32) {
	k := p.kit
	p.fitAtlas()
	// Rounding makes a moving rectangle a pixel larger or smaller, and the still is large enough for both.
	size := image.Pt(int(r.W*k.PerPt)+2, int(r.H*k.PerPt)+2)
	key := stillKey{subject: keyOf(face), tile: size}
	still := p.atlas.find(key)
	if still == nil || !still.final {
		p.printTile(face, key)
		still = p.atlas.find(key)
	}
	if still != nil {
		p.showStage(p.stills.SubImage(still.at).(*ebiten.Image), nil, render.Staging{}, nil, r, radius)
	}
}

func (p *Painter) printTile(face *c.Face, key stillKey) {
	size := key.tile
	still := p.atlas.find(key)
	if still == nil && !p.atlas.fits(size) {
		return
	}
	subject := p.subjects.of(face, p.tuning)
	if subject == nil || p.budgetPx <= 0 || !p.paintTile(face, subject, size) {
		p.unsettled = true
		return
	}
	p.budgetPx -= size.X*size.Y + fixedCostPx
	if still == nil {
		still = p.atlas.take(key, size)
	}
	still.whole, still.final = true, true
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(still.at.Min.X), float64(still.at.Min.Y))
	paint.Blit(p.stills, scratch(&p.diorama, size), &options)
}

// paintTile paints a subject and its setting on the scratch diorama, if the easel is ready for it.
func (p *Painter) paintTile(face *c.Face, subject *render.Subject, size image.Point) (painted bool) {
	how := p.fill(face, size, viewpoint{})
	if !p.easel.SubjectReady(subject, 1.05*how.SpanPx) {
		return false
	}
	diorama := scratch(&p.diorama, size)
	behind := backdrop{Reach: stageReach(face, how, View{}, size), Captioned: 1}
	veil := p.paintBackdrop(diorama, face, subject, how, how.Middle, backdropScale(face, how, View{}), behind)
	p.easel.DrawSubject(diorama, subject, how)
	veil()
	return true
}

// DrawSpecimen is DrawTile for a subject that the caller has made, such as a plant in winter. It keeps no still.
func (p *Painter) DrawSpecimen(face *c.Face, subject *render.Subject, r widget.Rect, radius float32) {
	size := p.kit.Pixels(r).Size()
	if p.paintTile(face, subject, size) {
		p.showStage(scratch(&p.diorama, size), nil, render.Staging{}, nil, r, radius)
	} else {
		p.unsettled = true
	}
}
