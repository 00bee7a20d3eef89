// Package blobs finds connected patches of pixels.
package blobs

import "image"

// blob is a connected patch of pixels.
type blob struct {
	box    image.Rectangle
	pixels int
	parent *blob // the blob that it became a part of, if any
	row    int   // the last one in which it was seen, counted from 1
}

func (b *blob) root() *blob {
	for b.parent != nil {
		if b.parent.parent != nil {
			b.parent = b.parent.parent // path compression, as in union-find
		}
		b = b.parent
	}
	return b
}

// run is a blob's stretch of one row.
type run struct {
	left, right int
	blob        *blob
}

// Finder takes a picture row by row, and holds only two rows at a time.
type Finder struct {
	Mask, Want uint8                                      // a pixel belongs to a blob if pixel&Mask == Want
	Keep       func(box image.Rectangle, pixels int) bool // chooses the blobs for Found
	Found      []image.Rectangle

	above, here []run
}

// AddRow takes the next row. An empty row ends the picture.
func (f *Finder) AddRow(y int, row []uint8) {
	const shortestRunPx = 3 // shorter runs are noise, and skipping them saves time
	f.above, f.here = f.here, f.above[:0]
	touching := f.above
	for x := 0; x < len(row); x++ {
		left := x
		for x < len(row) && row[x]&f.Mask == f.Want {
			x++
		}
		if x-left < shortestRunPx {
			continue
		}
		for len(touching) > 0 && touching[0].right <= left {
			touching = touching[1:]
		}
		f.here = append(f.here, run{left, x, grow(touching, image.Rect(left, y, x, y+1))})
	}
	for _, r := range f.above {
		b := r.blob.root()
		if b.row != y { // it goes on in this row, or is finished already
			continue
		}
		b.row = 0
		if f.Keep(b.box, b.pixels) {
			f.Found = append(f.Found, b.box)
		}
	}
}

// grow adds a stretch to the blobs that touch it from above, and joins them into one.
func grow(above []run, stretch image.Rectangle) *blob {
	var grown *blob
	for _, r := range above {
		if r.left >= stretch.Max.X {
			break
		}
		switch other := r.blob.root(); {
		case grown == nil:
			grown = other
		case other != grown:
			other.parent = grown
			grown.box = grown.box.Union(other.box)
			grown.pixels += other.pixels
		}
	}
	if grown == nil {
		grown = &blob{}
	}
	grown.box = grown.box.Union(stretch)
	grown.pixels += stretch.Dx()
	grown.row = stretch.Max.Y
	return grown
}
