package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
)

const tilePx = 16

// Backdrop scales a picture to the window. Ebitengine copies each frame to the real screen, so scaling into the frame
// would shade every pixel twice. A Backdrop fills only the tiles of the frame that something is about to be drawn on,
// and Present scales the others straight to the screen.
type Backdrop struct {
	picture *ebiten.Image // nil if the frame is whole
	scale   *Shader
	parts   []*ebiten.Image // the frame, and then the parts of it that Part has made

	filled, touched tileSet
	batch           Batch
}

// pending is the backdrop that has tiles left to fill, or nil. It belongs to the render thread.
var pending *Backdrop

// Begin lays a picture behind a frame. Until Fill is called, the frame may be drawn on only through this package.
func (b *Backdrop) Begin(frame, picture *ebiten.Image, scale *Shader) {
	b.Drop()
	b.picture, b.scale = picture, scale
	b.parts = append(b.parts, frame)
	b.filled.reset(frame.Bounds().Size(), tilePx)
	b.touched.reset(frame.Bounds().Size(), tilePx)
	pending = b
	if scale.custom { // only Batch.Draw can recover from its mistakes
		b.Fill()
	}
}

// Fill makes the frame whole, so that it can be read.
func (b *Backdrop) Fill() {
	if b.picture == nil {
		return
	}
	frame := b.parts[0]
	b.touched.mark(frame.Bounds())
	b.prepareFill()
	b.Drop()
	b.batch.Draw(frame, b.scale)
}

// AddFilled counts the tiles of the last frame that were drawn on as damaged.
func (b *Backdrop) AddFilled(damage *Damage) {
	b.filled.lay(&b.batch, true)
	damage.tiles.markTriangles(&b.batch, damage.tiles.bounds)
}

// Drop forgets the picture.
func (b *Backdrop) Drop() {
	b.picture = nil
	b.parts = slices.Delete(b.parts, 0, len(b.parts))
	if pending == b {
		pending = nil
	}
}

// Present draws a frame on the real screen.
func (b *Backdrop) Present(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	// Both ways copy. Ebitengine would blend, which is slow in software OpenGL.
	if b.picture == nil || frame != b.parts[0] {
		count(4)
		screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
		return
	}
	b.filled.lay(&b.batch, true)
	b.place(place)
	screen.DrawTriangles32(b.batch.Vertices, b.batch.Indices, frame, &ebiten.DrawTrianglesOptions{Blend: ebiten.BlendCopy})
	b.filled.lay(&b.batch, false)
	b.aimAtPicture()
	b.place(place)
	screen.DrawTrianglesShader32(b.batch.Vertices, b.batch.Indices, b.scale.program, &b.scale.DrawTrianglesShaderOptions)
}

func (b *Backdrop) place(place ebiten.GeoM) {
	count(len(b.batch.Vertices))
	for i := range b.batch.Vertices {
		v := &b.batch.Vertices[i]
		x, y := place.Apply(float64(v.DstX), float64(v.DstY))
		v.DstX, v.DstY = float32(x), float32(y)
	}
}

func isPending(onto *ebiten.Image) bool {
	return pending != nil && slices.Contains(pending.parts, onto)
}

// fillUnder fills the tiles that some triangles are about to be drawn on. With none, it fills all of onto.
func fillUnder(onto *ebiten.Image, triangles *Batch) {
	if !isPending(onto) {
		return
	}
	b := pending
	b.touched.markTriangles(triangles, onto.Bounds())
	b.prepareFill()
	if len(b.batch.Indices) > 0 {
		count(len(b.batch.Vertices))
		b.parts[0].DrawTrianglesShader32(b.batch.Vertices, b.batch.Indices, b.scale.program, &b.scale.DrawTrianglesShaderOptions)
	}
}

// prepareFill puts the touched tiles that are not filled yet in the batch, and counts them as filled.
func (b *Backdrop) prepareFill() {
	filled, touched := b.filled.marks, b.touched.marks
	for tile := range touched {
		touched[tile] = touched[tile] && !filled[tile]
		filled[tile] = filled[tile] || touched[tile]
	}
	b.touched.lay(&b.batch, true)
	b.aimAtPicture()
	clear(touched)
}

// aimAtPicture gives the batch's vertices what scale.kage needs.
func (b *Backdrop) aimAtPicture() {
	to, from := b.parts[0].Bounds().Size(), b.picture.Bounds().Size()
	for i := range b.batch.Vertices {
		v := &b.batch.Vertices[i]
		v.SrcX = 0.5 + v.DstX/float32(to.X)*float32(from.X-1)
		v.SrcY = 0.5 + v.DstY/float32(to.Y)*float32(from.Y-1)
		v.ColorR = scalar.Clamp(float32(to.X)/float32(from.X), 1, 1.3)
	}
	b.scale.Images[0], b.scale.Blend = b.picture, ebiten.BlendCopy
}
