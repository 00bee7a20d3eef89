package card

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/internal/paint"
	"nishiki/render/ui/internal/kinds"
)

// viewpoint is when and from where a diorama is seen. The zero value is that of a still picture.
type viewpoint struct {
	View
	aside   mgl32.Vec2 // as in render.Staging
	seconds float32
}

// viewpoint counts time from when the card became live, so that there is no jump from its still picture.
func (p *Painter) viewpoint(face *c.Face, pose *Pose) viewpoint {
	g := viewpoint{seconds: p.subjects.alive(face, p.kit.DecorationDt())}
	for axis, tilt := range pose.Tilt {
		g.aside[axis] = -p.Parallax * scalar.Sin(tilt)
	}
	return g
}

// leaps reports whether a card's koi jumps out over the frame.
func (l *Look) leaps(face *c.Face) bool {
	return kinds.Of(face.Kind).Koi && face.Adult && (face.Rarity >= variety.Rare || face.SizeM >= l.LeapFrom)
}

// faceRandom is a random number from 0 to 1 that depends only on the face, and on which one is asked for.
func faceRandom(face *c.Face, which int) float32 {
	return scalar.Hash(int(face.Print>>32&0xffffff), which, uint32(face.Print))
}

// span is how large a subject is in the window, in units.
func (l *Look) span(face *c.Face) float32 {
	const leapingSpan = 252
	if l.leaps(face) {
		return leapingSpan
	}
	return kinds.Of(face.Kind).Span(face)
}

func (p *Painter) ready(face *c.Face, subject *render.Subject, size image.Point) bool {
	return p.easel.SubjectReady(subject, 1.05*p.span(face)*float32(size.Y)/sheetHeight)
}

// youthSteps is how many stills a koi's youth makes at most.
const youthSteps = 16

func (p *Painter) youth(face *c.Face) float32 {
	return c.LifeTuning.Of(p.tuning).Youth(float32(face.AgeS))
}

// stage poses a subject of some size around a pixel.
func (p *Painter) stage(face *c.Face, middle mgl32.Vec2, spanPx float32, g viewpoint) render.Staging {
	spanPx *= 1 + g.Closer
	how := render.Staging{Middle: middle, SpanPx: spanPx, Aside: g.aside, Seconds: g.seconds, ShadowM: 0.13}
	kind := kinds.Of(face.Kind)
	how.TurnRad = kind.View.TurnRad + g.TurnRad
	how.TiltRad = scalar.Clamp(kind.View.TiltRad+g.TiltRad, kind.View.LeastTiltRad, kind.View.MostTiltRad)
	if kind.Koi {
		how.Youth = p.youth(face)
		curl := scalar.Mix(0.45, 0.8, faceRandom(face, 0))
		if faceRandom(face, 1) < 0.5 || p.leaps(face) {
			curl = -curl
		}
		how.Beats = faceRandom(face, 2) + g.seconds*p.kit.PortraitBeat
		how.Curl = curl * (0.75 + 0.25*scalar.Sin(0.6*g.seconds+scalar.Tau/4))
		how.TurnRad += 0.04 * scalar.Sin(0.37*g.seconds)
	}
	return how
}

// backdrop is how a setting is seen. Its exported fields are uniforms of card_pond.kage and card_land.kage.
// Lengths are in units from the window's middle.
type backdrop struct {
	Aside, Foot              mgl32.Vec2
	Reach                    mgl32.Vec2 // to the picture's sides
	Seconds, Squash, PerUnit float32
	Splash                   float32 // 1 where a koi leaps
	Captioned                float32 // 1 keeps the corners plain, because words will be there
}

// paintBackdrop fills an image with what lies behind a subject, which may be nil. Of b, it takes Reach, Splash and Captioned.
// Call veil once the subject is drawn, for what lies in front of it.
func (p *Painter) paintBackdrop(
	onto *ebiten.Image, face *c.Face, subject *render.Subject, how render.Staging, middle mgl32.Vec2, perUnit float32, b backdrop,
) (veil func()) {
	b.Aside = how.Aside
	b.Foot = mgl32.Vec2{0, 45}
	b.Seconds = how.Seconds
	b.Squash = scalar.Sin(scalar.Tau/4 - how.TiltRad)
	b.PerUnit = perUnit
	set := p.compose(face, p.tuning, &b)
	shader := p.pond
	if set.onLand() {
		shader = p.land
		if subject != nil {
			b.Foot = subject.Foot(how).Sub(middle).Mul(1 / perUnit)
		}
	}
	paint.Bind(shader, &b)
	paint.Bind(shader, set)
	p.cover(onto, shader, middle, perUnit)
	p.paintProps(onto, set, &b, middle)
	if !set.onLand() || subject == nil {
		return func() {}
	}
	return func() {
		paint.Bind(p.veil, &b)
		paint.Bind(p.veil, set)
		p.cover(onto, p.veil, middle, perUnit)
	}
}

// keepingFoil lays colour over a diorama, and leaves its alpha, which marks the foil.
var keepingFoil = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// cover runs a shader over an image. Its first two custom values are units from a pixel.
func (p *Painter) cover(onto *ebiten.Image, shader *paint.Shader, middle mgl32.Vec2, perUnit float32) {
	p.batch.Reset()
	r := onto.Bounds()
	for _, corner := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} {
		x, y := float32(corner.X), float32(corner.Y)
		p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{
			DstX: x, DstY: y, SrcX: x, SrcY: y, Custom0: (x - middle[0]) / perUnit, Custom1: (y - middle[1]) / perUnit,
		})
	}
	p.batch.Quad(0, 1, 2, 3)
	p.batch.Draw(onto, shader)
}
