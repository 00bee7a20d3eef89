package card

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
)

// DrawStage fills a rounded rectangle with a face's diorama alone, live.
func (p *Painter) DrawStage(face *c.Face, r widget.Rect, radius float32, view View) {
	p.DrawMarkedStage(face, r, radius, view, Marks{})
}

// DrawMarkedStage is DrawStage with rings around the places of a remark.
func (p *Painter) DrawMarkedStage(face *c.Face, r widget.Rect, radius float32, view View, marks Marks) {
	k := p.kit
	size := k.Pixels(r).Size()
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	subject := p.subjects.of(face, p.tuning)
	how := p.fill(face, size, viewpoint{View: view, seconds: p.subjects.alive(face, k.DecorationDt())})
	p.unsettled = p.unsettled || subject == nil || !p.easel.SubjectReady(subject, 1.05*how.SpanPx)
	diorama := scratch(&p.diorama, size)
	behind := backdrop{Reach: stageReach(face, how, view, size)}
	veil := p.paintBackdrop(diorama, face, subject, how, how.Middle, backdropScale(face, how, view), behind)
	p.showStage(diorama, subject, how, veil, r, radius)
	if subject != nil && marks.Shown > 0 {
		p.Spotlight(marks, r, radius, subject.Spots(how, p.tuning, marks.Places))
	}
}

// DrawScene is a still DrawStage for a large picture, outside the kit's frame. Until its art is finished, it draws
// nothing and reports false.
func (p *Painter) DrawScene(face *c.Face, r widget.Rect, radius float32) (finished bool) {
	const koiCloser = 0.05
	p.subjects.collect()
	subject := p.subjects.of(face, p.tuning)
	view := View{Closer: koiCloser}
	if !kinds.Of(face.Kind).Koi { // it stands under the title
		view = View{Closer: -0.16, Shift: mgl32.Vec2{0, 0.07}}
	}
	size := p.kit.Pixels(r).Size()
	how := p.fill(face, size, viewpoint{View: view})
	if subject == nil || !p.easel.SubjectReady(subject, 1.05*how.SpanPx) {
		return false
	}
	diorama := ebiten.NewImage(size.X, size.Y) // the scratch one would stay this large
	defer diorama.Deallocate()
	behind := backdrop{Reach: stageReach(face, how, view, size), Captioned: 1}
	veil := p.paintBackdrop(diorama, face, subject, how, how.Middle, backdropScale(face, how, view), behind)
	p.showStage(diorama, subject, how, veil, r, radius)
	return true
}

// Forget drops a face's art at once, because exporting a whole collection must not keep it.
func (p *Painter) Forget(face *c.Face) { p.subjects.release(face) }

// fill poses a subject to fill a stage of some pixels.
func (p *Painter) fill(face *c.Face, pixels image.Point, g viewpoint) render.Staging {
	size := mgl32.Vec2{float32(pixels.X), float32(pixels.Y)}
	shorter := min(size[0], size[1])
	spanPx := 0.84 * shorter
	if kind := kinds.Of(face.Kind); kind.Koi { // it lies along the stage's diagonal
		spanPx = 0.74 * size.Len()
		g.TurnRad += scalar.Atan2(size[1], size[0]) - kind.View.TurnRad
	}
	return p.stage(face, size.Mul(0.5).Add(g.Shift.Mul(shorter)), spanPx, g)
}

// backdropScale is the pixels to a unit of what lies behind a subject on a stage.
func backdropScale(face *c.Face, how render.Staging, view View) float32 {
	if kinds.Of(face.Kind).Ground(face) == kinds.OpenWater { // the water is far behind, and grows less
		return how.SpanPx / (1 + view.Closer) / 230 * (1 + view.Closer/4)
	}
	return how.SpanPx / 140
}

// stageReach is half a stage's size in the units of its backdrop, before any zoom. So props keep their places in a zoom.
func stageReach(face *c.Face, how render.Staging, view View, size image.Point) mgl32.Vec2 {
	how.SpanPx /= 1 + view.Closer
	return mgl32.Vec2{float32(size.X), float32(size.Y)}.Mul(0.5 / backdropScale(face, how, View{}))
}

// showStage paints a subject, which may be nil, over its backdrop, and lays both in a rounded rectangle.
func (p *Painter) showStage(
	diorama *ebiten.Image, subject *render.Subject, how render.Staging, veil func(), r widget.Rect, radius float32,
) {
	k := p.kit
	if subject != nil {
		p.easel.DrawSubject(diorama, subject, how)
		veil()
	}
	px := k.Pixels(r)
	half := mgl32.Vec2{float32(px.Dx()), float32(px.Dy())}.Mul(0.5)
	p.pane.Images[0] = diorama
	p.pane.Uniforms["Pane"] = [...]float32{half[0], half[1], radius * k.PerPt, k.Alpha}
	p.cover(k.Canvas(r), p.pane, half.Add(mgl32.Vec2{float32(px.Min.X), float32(px.Min.Y)}), 1)
}
