package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Stash is a target with room for a copy of another image of its size. A texture's sides round up to powers of two, and
// the copy is cut up to lie in that padding if it can, where it costs no memory.
// A draw cannot read the texture that it writes, so nothing can be copied between the target and the copy.
type Stash struct {
	// Target is nil until Fit is called.
	Target *ebiten.Image
	whole  *ebiten.Image
	pieces []piece // nil if there is no room for a copy
	batch  Batch
}

// piece is a part of the copy, and how far from its own place it is kept.
type piece struct {
	part  image.Rectangle
	shift image.Point
}

// StashSize is that of the image which holds a target, and perhaps a copy.
func StashSize(size image.Point, withCopy bool) image.Point {
	whole := image.Rectangle{Max: size}
	if withCopy {
		for _, p := range layPieces(size) {
			whole = whole.Union(p.part.Add(p.shift))
		}
	}
	return whole.Max
}

// layPieces puts the copy's first rows under the target, and the rest in a stack beside it. If those do not fit, all of
// it goes under the target, and the texture is twice as high.
func layPieces(size image.Point) []piece {
	padded := image.Pt(paddedSide(size.X), paddedSide(size.Y))
	spare, under := padded.Sub(size), image.Pt(0, size.Y)
	rest := size.Y - spare.Y
	if rest <= 0 || spare.X*(padded.Y/rest) < size.X {
		return []piece{{image.Rectangle{Max: size}, under}}
	}
	pieces := []piece{{image.Rect(0, 0, size.X, spare.Y), under}}
	for left, top := 0, 0; left < size.X; left, top = left+spare.X, top+rest {
		part := image.Rect(left, spare.Y, min(left+spare.X, size.X), size.Y)
		pieces = append(pieces, piece{part, image.Pt(size.X, top).Sub(part.Min)})
	}
	return pieces
}

// Fit gives the target a size. If anything changes, the pixels are lost.
func (s *Stash) Fit(use Use, size image.Point, withCopy bool) {
	if s.Target != nil && s.Target.Bounds().Size() == size && s.HasRoom() == withCopy {
		return
	}
	whole := StashSize(size, withCopy)
	s.whole = Fit(s.whole, use, whole.X, whole.Y)
	s.Target, s.pieces = Part(s.whole, image.Rectangle{Max: size}), nil
	if withCopy {
		s.pieces = layPieces(size)
	}
}

// Free releases the target and the copy.
func (s *Stash) Free() {
	Free(s.whole)
	*s = Stash{}
}

// HasRoom reports whether it can keep a copy.
func (s *Stash) HasRoom() bool { return s.pieces != nil }

// opaque is a vertex that leaves an image's colours as they are.
var opaque = ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}

// Keep copies an image.
func (s *Stash) Keep(from *ebiten.Image) {
	s.batch.Reset()
	for _, p := range s.pieces {
		s.batch.Rectangle(p.part.Add(p.shift), p.part.Min, opaque)
	}
	s.batch.BlendFrom(s.whole, from, ebiten.BlendCopy)
}

// restore draws the copy where some triangles lie. Only the places of their vertices count.
func (s *Stash) restore(onto *ebiten.Image, where *Batch) {
	for _, p := range s.pieces {
		s.batch.Reset()
		vertices := s.batch.Extend(len(where.Vertices))
		for i := range vertices {
			v, x, y := &vertices[i], where.Vertices[i].DstX, where.Vertices[i].DstY
			*v = opaque
			v.DstX, v.DstY = x, y
			v.SrcX, v.SrcY = x+float32(p.shift.X), y+float32(p.shift.Y)
		}
		shifted := Batch{Vertices: vertices, Indices: where.Indices}
		shifted.BlendFrom(Part(onto, p.part), s.whole, ebiten.BlendCopy)
	}
}
