package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/render/internal/paint"
)

// Round is a radius that makes a box a pill or a disc.
const Round = 1e4

// Box fills a rounded rectangle.
func (k *Kit) Box(r Rect, radius float32, color assets.Color, alpha float32) {
	k.shape(k.box, r, radius, 1, color, alpha)
}

// Outline draws a line just inside a rounded rectangle.
func (k *Kit) Outline(r Rect, radius, width float32, color assets.Color, alpha float32) {
	k.shape(k.box, r, radius, -max(width*k.PerPt, 1), color, alpha)
}

// Shadow darkens under and around a rounded rectangle that floats at some height.
func (k *Kit) Shadow(r Rect, radius, height float32) { k.shadow(r, radius, height, false) }

// shadow leaves out the middle if the rectangle is going to hide that.
func (k *Kit) shadow(r Rect, radius, height float32, hidden bool) {
	blur := 3 * height * k.PerPt
	half := mgl32.Vec2{r.W, r.H}.Mul(k.PerPt / 2)
	var hole mgl32.Vec2
	if hidden {
		hole = innerHalf(half, radius*k.PerPt).Sub(mgl32.Vec2{0, height / 2 * k.PerPt})
	}
	k.hollowQuad(k.box, r.Moved(0, height/2).Middle().Mul(k.PerPt), half, hole, 1, blur/2,
		(min(radius, r.H/2)+height/2)*k.PerPt, blur, k.Ink.Scale(0.4), k.ShadowOpacity*k.Alpha)
}

// innerHalf is the half size of a rectangle that lies well inside a rounded one.
func innerHalf(half mgl32.Vec2, radius float32) mgl32.Vec2 {
	const cornerShare, edgePx = 0.3, 2
	inset := cornerShare*min(radius, half[0], half[1]) + edgePx
	return half.Sub(mgl32.Vec2{inset, inset})
}

// Slip is a floating piece of paper that the mouse passes through.
func (k *Kit) Slip(r Rect, radius float32) {
	k.shadow(r, radius, 6, k.Alpha >= 1)
	k.Box(r, radius, k.Paper, 1)
	k.report(Mark{Kind: PaperMark, Rect: r})
}

// Panel is a floating piece of paper with a gold hairline, for controls.
func (k *Kit) Panel(r Rect, radius float32) {
	k.Slip(r, radius)
	k.Outline(r.Inset(3, 3), max(radius-3, 0), 1, k.Gold, 0.32)
	k.Cover(r)
}

// Rule draws a hairline across the middle of a rectangle.
func (k *Kit) Rule(r Rect) { k.Box(Rect{r.X, r.Middle()[1], r.W, max(1, 1/k.PerPt)}, 0, k.Gold, 0.35) }

// Ring draws a circle that reads on any part of the garden. A squash under 1 lays it down in perspective.
func (k *Kit) Ring(middle mgl32.Vec2, radius, squash, width float32, color assets.Color, alpha float32) {
	draw := func(radius, width float32, color assets.Color, alpha float32) {
		px := radius * k.PerPt
		k.quad(k.box, middle.Mul(k.PerPt), mgl32.Vec2{px, px}, squash, 2, px, -width*k.PerPt, color, alpha)
	}
	draw(radius+1.2, width+2.4, k.Ink, 0.3*alpha)
	draw(radius, width, color, alpha)
	k.report(Mark{Kind: RingMark, Rect: Around(middle, 2*radius, 2*radius*squash)})
}

// Halo draws a line around a rectangle, which reads on paper and on any part of the garden.
func (k *Kit) Halo(r Rect) {
	k.Outline(r.Inset(-1.5, -1.5), Round, 6, k.Ink, 0.45)
	k.Outline(r, Round, 3, k.PaleGold, 1)
	k.report(Mark{Kind: RingMark, Rect: r})
}

// Pool fills a rounded rectangle with sunlit water, whose ripples of light are some points across.
func (k *Kit) Pool(r Rect, radius, ripple, seconds float32) {
	k.shape(k.pool, r, radius, seconds, assets.Color{ripple * k.PerPt}, 1)
}

// shape draws on whole pixels, so that straight edges are sharp.
func (k *Kit) shape(shader *paint.Shader, r Rect, radius, edge float32, color assets.Color, alpha float32) {
	px := k.Pixels(r)
	half := mgl32.Vec2{float32(px.Dx()) / 2, float32(px.Dy()) / 2}
	k.quad(shader, mgl32.Vec2{float32(px.Min.X), float32(px.Min.Y)}.Add(half), half, 1, 0, radius*k.PerPt, edge, color, alpha)
}

// quad works in pixels. spill is how far the shape reaches outside its box.
func (k *Kit) quad(shader *paint.Shader, middle, half mgl32.Vec2, squash, spill, radius, edge float32, color assets.Color, alpha float32) {
	var hole mgl32.Vec2
	if shader == k.box && edge < 0 { // an outline of that width
		hole = innerHalf(half, radius).Add(mgl32.Vec2{edge, edge})
	}
	k.hollowQuad(shader, middle, half, hole, squash, spill, radius, edge, color, alpha)
}

// hollowQuad does not shade a rectangle of some half size in the middle, if that is large enough to save time.
func (k *Kit) hollowQuad(
	shader *paint.Shader, middle, half, hole mgl32.Vec2, squash, spill, radius, edge float32, color assets.Color, alpha float32,
) {
	const leastHolePx = 1000
	alpha *= k.Alpha
	if alpha <= 0 || half[0] <= 0 || half[1] <= 0 {
		return
	}
	addCorners := func(reach mgl32.Vec2) {
		for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			x := corner[0] * reach[0]
			y := corner[1] * reach[1]
			k.batch.Vertices = append(k.batch.Vertices, ebiten.Vertex{
				DstX: middle[0] + x, DstY: middle[1] + y*squash, SrcX: x, SrcY: y,
				ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: alpha,
				Custom0: half[0], Custom1: half[1], Custom2: min(radius, half[0], half[1]), Custom3: edge,
			})
		}
	}
	first := uint32(len(k.batch.Vertices))
	addCorners(half.Add(mgl32.Vec2{spill, spill}))
	if hole[0] > 0 && 4*hole[0]*hole[1] >= leastHolePx {
		addCorners(hole)
		for from := range uint32(4) {
			to := (from + 1) % 4
			k.batch.Quad(first+from, first+to, first+4+to, first+4+from)
		}
	} else {
		k.batch.Quad(first, first+1, first+2, first+3)
	}
	if !k.gathering {
		k.submit(shader)
	}
}

// Bars fills many plain rectangles in one draw call.
func (k *Kit) Bars(each func(add func(Rect, assets.Color))) {
	k.gathering = true
	each(func(r Rect, color assets.Color) { k.Box(r, 0, color, 1) })
	k.gathering = false
	k.submit(k.box)
}

// Picture stretches an image over a rectangle.
func (k *Kit) Picture(r Rect, picture *ebiten.Image) {
	k.flush()
	paint.Stretch(k.onto, k.Pixels(r), picture, &ebiten.DrawImageOptions{})
}

// Meter is a bar filled to a share from 0 to 1.
func (k *Kit) Meter(r Rect, share float32) {
	k.Box(r, Round, k.PaperShade, 1)
	r.W = max(r.H, r.W*min(share, 1))
	k.Box(r, Round, k.Gold, 1)
}

// Stamp draws the character for brocade, which the game is named after, on a red square.
func (k *Kit) Stamp(middle mgl32.Vec2, size float32) {
	r := Around(middle, size, size)
	k.Box(r, size/7, k.Seal, 1)
	k.Text(r, "錦", k.Title().Sized(0.66*size).In(k.Paper).Centred())
}
