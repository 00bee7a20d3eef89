package paint

import (
	"image"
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

	columns         int
	filled, touched []bool // for each tile
	batch           Batch
}

// pending is the backdrop that has tiles left to fill, or nil. It belongs to the render thread.
var pending *Backdrop

// Begin lays a picture behind a frame. Until Fill is called, the frame may be drawn on only through this package.
func (b *Backdrop) Begin(frame, picture *ebiten.Image, scale *Shader) {
	b.Drop()
	tiles := frame.Bounds().Size().Add(image.Pt(tilePx-1, tilePx-1)).Div(tilePx)
	b.picture, b.scale, b.columns = picture, scale, tiles.X
	b.parts = append(b.parts, frame)
	b.filled = append(b.filled[:0], make([]bool, tiles.X*tiles.Y)...)
	b.touched = append(b.touched[:0], make([]bool, tiles.X*tiles.Y)...)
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
	b.touch(frame.Bounds())
	b.prepareFill()
	b.Drop()
	b.batch.Draw(frame, b.scale)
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
	b.layTiles(b.filled, true)
	b.place(place)
	screen.DrawTriangles32(b.batch.Vertices, b.batch.Indices, frame, &ebiten.DrawTrianglesOptions{Blend: ebiten.BlendCopy})
	b.layTiles(b.filled, false)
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
	b, clip := pending, onto.Bounds()
	if triangles == nil {
		b.touch(clip)
	} else {
		for corners := range slices.Chunk(triangles.Indices, 3) {
			p, q, r := &triangles.Vertices[corners[0]], &triangles.Vertices[corners[1]], &triangles.Vertices[corners[2]]
			b.touch(clip.Intersect(image.Rect(
				int(min(p.DstX, q.DstX, r.DstX))-1, int(min(p.DstY, q.DstY, r.DstY))-1,
				int(max(p.DstX, q.DstX, r.DstX))+2, int(max(p.DstY, q.DstY, r.DstY))+2,
			)))
		}
	}
	if slices.Contains(b.touched, true) {
		b.prepareFill()
		count(len(b.batch.Vertices))
		b.parts[0].DrawTrianglesShader32(b.batch.Vertices, b.batch.Indices, b.scale.program, &b.scale.DrawTrianglesShaderOptions)
	}
}

// touch marks the tiles under some pixels that are not filled yet.
func (b *Backdrop) touch(pixels image.Rectangle) {
	if pixels.Empty() {
		return
	}
	for row := pixels.Min.Y / tilePx; row <= (pixels.Max.Y-1)/tilePx; row++ {
		for column := pixels.Min.X / tilePx; column <= (pixels.Max.X-1)/tilePx; column++ {
			tile := row*b.columns + column
			b.touched[tile] = !b.filled[tile]
		}
	}
}

// prepareFill puts the touched tiles in the batch, and counts them as filled.
func (b *Backdrop) prepareFill() {
	b.layTiles(b.touched, true)
	b.aimAtPicture()
	for tile, touched := range b.touched {
		b.filled[tile] = b.filled[tile] || touched
	}
	clear(b.touched)
}

// layTiles fills the batch with a few rectangles that cover the tiles with some value.
func (b *Backdrop) layTiles(tiles []bool, value bool) {
	b.batch.Reset()
	rows := len(tiles) / b.columns
	row := func(n int) []bool { return tiles[n*b.columns:][:b.columns] }
	for top, bottom := 0, 0; top < rows; top = bottom {
		for bottom < rows && slices.Equal(row(bottom), row(top)) {
			bottom++
		}
		for left, right := 0, 0; left < b.columns; left = right {
			for right < b.columns && row(top)[right] == row(top)[left] {
				right++
			}
			if row(top)[left] == value {
				b.addRectangle(image.Rect(left*tilePx, top*tilePx, right*tilePx, bottom*tilePx).Intersect(b.parts[0].Bounds()))
			}
		}
	}
}

func (b *Backdrop) addRectangle(r image.Rectangle) {
	first := uint32(len(b.batch.Vertices))
	for _, corner := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} {
		x, y := float32(corner.X), float32(corner.Y)
		b.batch.Vertices = append(b.batch.Vertices, ebiten.Vertex{DstX: x, DstY: y, SrcX: x, SrcY: y, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1})
	}
	b.batch.Quad(first, first+1, first+2, first+3)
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
