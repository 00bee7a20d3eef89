package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// tileSet marks some of the square tiles of an image.
type tileSet struct {
	bounds          image.Rectangle // of the image, from 0, 0
	sidePx, columns int
	marks           []bool
}

// reset unmarks everything, for an image of some size.
func (t *tileSet) reset(size image.Point, sidePx int) {
	tiles := size.Add(image.Pt(sidePx-1, sidePx-1)).Div(sidePx)
	t.bounds, t.sidePx, t.columns = image.Rectangle{Max: size}, sidePx, tiles.X
	t.marks = append(t.marks[:0], make([]bool, tiles.X*tiles.Y)...)
}

// under is the columns and rows of the tiles under some pixels.
func (t *tileSet) under(pixels image.Rectangle) image.Rectangle {
	pixels = pixels.Intersect(t.bounds)
	return image.Rectangle{Min: pixels.Min.Div(t.sidePx), Max: pixels.Max.Add(image.Pt(t.sidePx-1, t.sidePx-1)).Div(t.sidePx)}
}

func (t *tileSet) row(n int) []bool { return t.marks[n*t.columns:][:t.columns] }

func (t *tileSet) mark(pixels image.Rectangle) {
	tiles := t.under(pixels)
	for row := tiles.Min.Y; row < tiles.Max.Y; row++ {
		marks := t.row(row)[tiles.Min.X:tiles.Max.X]
		for i := range marks {
			marks[i] = true
		}
	}
}

// markTriangles marks what some triangles may cover inside a rectangle. With none, it marks all of that.
func (t *tileSet) markTriangles(triangles *Batch, clip image.Rectangle) {
	if triangles == nil {
		t.mark(clip)
		return
	}
	for corners := range slices.Chunk(triangles.Indices, 3) {
		p, q, r := &triangles.Vertices[corners[0]], &triangles.Vertices[corners[1]], &triangles.Vertices[corners[2]]
		t.mark(clip.Intersect(image.Rect(
			int(min(p.DstX, q.DstX, r.DstX))-1, int(min(p.DstY, q.DstY, r.DstY))-1,
			int(max(p.DstX, q.DstX, r.DstX))+2, int(max(p.DstY, q.DstY, r.DstY))+2,
		)))
	}
}

// lay fills a batch with a few rectangles that cover the marked tiles, or the others. They copy texel for pixel.
func (t *tileSet) lay(b *Batch, marked bool) {
	b.Reset()
	rows := len(t.marks) / t.columns
	for top, bottom := 0, 0; top < rows; top = bottom {
		row := t.row(top)
		for bottom < rows && slices.Equal(t.row(bottom), row) {
			bottom++
		}
		for left, right := 0, 0; left < t.columns; left = right {
			for right < t.columns && row[right] == row[left] {
				right++
			}
			if row[left] == marked {
				pixels := image.Rect(left*t.sidePx, top*t.sidePx, right*t.sidePx, bottom*t.sidePx).Intersect(t.bounds)
				b.Rectangle(pixels, pixels.Min, ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1})
			}
		}
	}
}
