package card

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/kinds"
)

// The card and its window on a sheet, in units.
var (
	card   = widget.Rect{X: (sheetWidth - width) / 2, Y: (sheetHeight - height) / 2, W: width, H: height}
	window = widget.Around(card.Middle().Add(mgl32.Vec2{0, -22}), 184, 174)
)

// leapsFrom is where a leaping koi left the water, from the window's middle.
var leapsFrom = mgl32.Vec2{-46, 50}

// framing holds the uniforms of card_frame.kage.
type framing struct {
	finish
	Kind, PerUnit, Seed float32
}

// print paints a face flat, in the corner of the scratch sheet. subject may be nil.
// Inside the card, the alpha channel marks foil, as card_shapes.kage lists. So paint covers the foil under it.
func (p *Painter) print(face *c.Face, subject *render.Subject, size image.Point, key stillKey, g viewpoint) {
	perUnit := float32(size.Y) / sheetHeight
	leaps := p.leaps(face)
	diorama := scratch(&p.diorama, size)
	sheet := scratch(&p.sheet, size)
	middle := window.Middle()
	depth := float32(16)
	splash := float32(0)
	if leaps {
		middle = middle.Add(mgl32.Vec2{15, -3})
		depth = -26
		splash = 1
	}
	how := p.stage(face, middle.Add(g.aside.Mul(depth)).Mul(perUnit), p.span(face)*perUnit, g)
	var veil func()
	p.kit.Aside(diorama, perUnit, func() {
		onto := p.kit.Canvas(window.Inset(-3, -3))
		behind := backdrop{Splash: splash, Reach: mgl32.Vec2{window.W / 2, window.H / 2}}
		veil = p.paintBackdrop(onto, face, subject, how, window.Middle().Mul(perUnit), perUnit, behind)
	})
	if subject != nil && !leaps {
		p.easel.DrawSubject(diorama, subject, how)
		veil()
	}
	p.paintFrame(sheet, framing{p.finish(face.Rarity), float32(kinds.Of(face.Kind).Frame), perUnit, faceRandom(face, 3)})
	p.kit.Aside(sheet, perUnit, func() {
		if subject != nil && leaps {
			how.TurnRad -= 0.13
			how.TiltRad = min(how.TiltRad+0.2, 1.45)
			how.ShadowM = 0.085
			p.easel.DrawSubject(sheet, subject, how)
			p.spray(face, g)
		}
		p.label(face, key.favourite, key.largePrint)
	})
}

func (p *Painter) paintFrame(sheet *ebiten.Image, f framing) {
	paint.Bind(p.frame, &f)
	paint.Bind(p.frame, &f.finish)
	p.frame.Images[0] = scratch(&p.diorama, sheet.Bounds().Size())
	p.cover(sheet, p.frame, card.Middle().Mul(f.PerUnit), f.PerUnit)
}

// spray throws drops from where a leaping koi left the water.
func (p *Painter) spray(face *c.Face, g viewpoint) {
	const drops = 22
	from := window.Middle().Add(leapsFrom)
	for n := range drops {
		way := faceRandom(face, 10+n) + 0.3*g.seconds
		way -= float32(scalar.Floor(way))
		sin, cos := scalar.Sincos(scalar.Mix(-2.1, 0.3, faceRandom(face, 40+n)))
		at := from.Add(mgl32.Vec2{cos, sin}.Mul(22 + 84*way)).Add(mgl32.Vec2{0, 18 * way * way}).Sub(g.aside.Mul(40 * way))
		p.kit.Drop(at, scalar.Mix(0.6, 1.8, faceRandom(face, 70+n))*min(1, 6*way, 4*(1-way)), p.Gleam)
	}
}

func (p *Painter) printBack(size image.Point) {
	k := p.kit
	perUnit := float32(size.Y) / sheetHeight
	sheet := scratch(&p.sheet, size)
	p.paintFrame(sheet, framing{finish{Lacquer: p.BackLacquer, Metal: p.Gilt, Rank: 2}, float32(kinds.BackFrame), perUnit, 0})
	k.Aside(sheet, perUnit, func() {
		crest := widget.Around(card.Middle(), 100, 100)
		k.Text(crest.Moved(0, -9), "錦", k.Title().Sized(54).In(p.Gilt).Centred())
		k.Text(crest.Moved(0, 33), assets.Say("card.back"), k.Title().Sized(11).In(p.Gilt).Centred())
	})
}
