package card

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// A card is laid out in units of its own, here and in card_shapes.kage. Its sheet has a margin for koi that leap.
const (
	width, height           = height * Aspect, 300.0
	sheetWidth, sheetHeight = width + 44, height + 8
)

// body is a card held in a pose. Its own x runs right, y down and z out of its face, in units from its middle.
type body struct {
	middle   mgl32.Vec2 // in pixels
	place    mgl32.Vec2 // the angle that its place on the screen adds, so that foil plays on a card that only moves
	perUnit  float32
	turn     mgl32.Mat3
	bow      mgl32.Vec2 // how far its edges lag its middle
	eye      float32    // how far away
	lift     float32
	alpha    float32
	cells    int // along each side of its mesh
	backward bool
}

func (p *Painter) hold(pose Pose) body {
	k := p.kit
	b := body{
		middle: pose.Middle.Mul(k.PerPt), perUnit: pose.Height * k.PerPt / height,
		bow: pose.Bend.Mul(p.Bow * height), eye: p.Perspective * height,
		turn:  mgl32.Rotate3DZ(pose.RollRad).Mul3(mgl32.Rotate3DX(-pose.Tilt[1])).Mul3(mgl32.Rotate3DY(pose.Tilt[0])),
		place: pose.Middle.Mul(0.0004), lift: pose.Lift, alpha: (1 - pose.Fade) * k.Alpha, cells: 1,
	}
	b.backward = b.turn.At(2, 2) < 0
	if pose.Tilt.Len()+pose.Bend.Len() > 0.002 {
		b.cells = 12 // so many that perspective needs no correcting within one
	}
	return b
}

// point is where a place on the card lies, from its middle, and which way it faces there.
func (b *body) point(at mgl32.Vec3) (point, normal mgl32.Vec3) {
	// The trailing edge curls up, as paper does when it is swept through the air.
	x, y := at[0]/(width/2), at[1]/(height/2)
	curl := func(bow, along float32) (rise, slope float32) {
		return scalar.Abs(bow)*(along*along-0.3) - 0.5*bow*along*along*along, 2*scalar.Abs(bow)*along - 1.5*bow*along*along
	}
	riseX, slopeX := curl(b.bow[0], x)
	riseY, slopeY := curl(b.bow[1], y)
	point = b.turn.Mul3x1(mgl32.Vec3{at[0], at[1], at[2] + riseX + riseY})
	// Seen from straight above a curl would hardly show, so its ends lag too.
	point = point.Sub(mgl32.Vec3{0.35 * b.bow[0] * y * y, 0.35 * b.bow[1] * x * x, 0})
	return point, b.turn.Mul3x1(mgl32.Vec3{-slopeX / (width / 2), -slopeY / (height / 2), 1}.Normalize())
}

func (b *body) pixel(point mgl32.Vec3) mgl32.Vec2 {
	return b.middle.Add(point.Vec2().Mul(b.perUnit * b.eye / max(b.eye-point[2], 1)))
}

// bounds holds the card and its shadow, however it is turned.
func (b *body) bounds() image.Rectangle {
	reach := int(0.85 * height * b.perUnit)
	return image.Rect(-reach, -reach, reach, reach).Add(image.Pt(int(b.middle[0]), int(b.middle[1])))
}

// mesh adds a grid over a rectangle about the card's middle. finishVertex finishes each vertex, whose place on the card is
// in its first two custom values.
func (p *Painter) mesh(b *body, half mgl32.Vec2, z float32, finishVertex func(v *ebiten.Vertex, point, normal mgl32.Vec3)) {
	side := uint32(b.cells + 1)
	for n := range side * side {
		x := (2*float32(n%side)/float32(b.cells) - 1) * half[0]
		y := (2*float32(n/side)/float32(b.cells) - 1) * half[1]
		point, normal := b.point(mgl32.Vec3{x, y, z})
		pixel := b.pixel(point)
		here := uint32(len(p.batch.Vertices))
		p.batch.Vertices = append(p.batch.Vertices, ebiten.Vertex{DstX: pixel[0], DstY: pixel[1], Custom0: x, Custom1: y})
		finishVertex(&p.batch.Vertices[here], point, normal)
		if n%side > 0 && n >= side {
			p.batch.Quad(here-side-1, here-side, here, here-1)
		}
	}
}

// front is the z of the side that shows.
func (p *Painter) front(b *body) float32 {
	if b.backward {
		return -p.Thickness * height / 2
	}
	return p.Thickness * height / 2
}

// drawBody draws a card's shadow, and its edge as a stack of leaves. A blank one gets a top leaf of plain lacquer.
func (p *Painter) drawBody(onto *ebiten.Image, b *body, f finish, blank bool) {
	p.batch.Reset()
	leaf := func(z float32, fall mgl32.Vec2, blur float32, color assets.Color, alpha float32) {
		p.mesh(b, mgl32.Vec2{width/2 + 2 + blur, height/2 + 2 + blur}, z, func(v *ebiten.Vertex, _, _ mgl32.Vec3) {
			v.DstX += fall[0] * b.perUnit
			v.DstY += fall[1] * b.perUnit
			v.ColorR = color[0]
			v.ColorG = color[1]
			v.ColorB = color[2]
			v.ColorA = alpha
			v.Custom2 = blur
		})
	}
	front := p.front(b)
	edge := p.Stock.Mix(f.Metal, min(f.Rank/2, 1))
	leaf(0, mgl32.Vec2{1 + 3*b.lift, 4 + 13*b.lift}, 7+12*b.lift, p.kit.Ink.Scale(0.3), 1.2*p.kit.ShadowOpacity*b.alpha*b.alpha)
	// Even a card that lies flat is seen a little from below.
	leaves := 1 + min(int(scalar.Abs(2*front)*b.perUnit*scalar.Hypot(b.turn.At(0, 2), b.turn.At(1, 2))), 12)
	for n := range leaves {
		share := 1 - float32(n)/float32(leaves)
		leaf(front*(1-2*share), mgl32.Vec2{0, 0.9 * scalar.Abs(front) * share}, 0, edge.Scale(0.9-0.3*share), b.alpha*b.alpha*b.alpha)
	}
	if blank {
		leaf(front, mgl32.Vec2{}, 0, f.Lacquer, b.alpha)
	}
	p.batch.Draw(onto, p.slab)
}

// drawFace lays the part of an image that holds a sheet over the side that shows.
func (p *Painter) drawFace(onto *ebiten.Image, b *body, sheet *ebiten.Image, at image.Rectangle) {
	perUnit := float32(at.Dy()) / sheetHeight
	way := float32(1)
	if b.backward {
		way = -1
	}
	p.batch.Reset()
	inset := 0.6 / perUnit // keeps its neighbours in the atlas out
	p.mesh(b, mgl32.Vec2{sheetWidth/2 - inset, sheetHeight/2 - inset}, p.front(b), func(v *ebiten.Vertex, point, normal mgl32.Vec3) {
		v.Custom0 *= way
		v.SrcX = float32(at.Min.X) + (sheetWidth/2+v.Custom0)*perUnit
		v.SrcY = float32(at.Min.Y) + (sheetHeight/2+v.Custom1)*perUnit
		ray := point.Vec2().Mul(0.5 / b.eye).Add(b.place)
		v.Custom2 = normal[0]*way + ray[0]
		v.Custom3 = normal[1]*way + ray[1]
		v.ColorR = scalar.Abs(normal[2])
		v.ColorG = p.Foil
		v.ColorB = -way * (normal[0] + normal[1])
		v.ColorA = b.alpha
	})
	p.face.Images[0] = sheet
	p.batch.Draw(onto, p.face)
}
