// Package koifarm reads the round pictures in which Koi Farm 1 saves its fish, and makes koi of ours from them.
package koifarm

import (
	"image"
	"slices"

	"nishiki/assets"
	"nishiki/internal/exchange/blobs"
)

// ErrDamaged is the reason for which a ring gives no fish.
var ErrDamaged = assets.Refusal("refusals.import.farm_damaged")

var errCovered = assets.Refusal("refusals.import.farm_covered", ErrDamaged)

// Ring is one of Koi Farm's pictures within a larger one: a fish, or why it gives none.
type Ring struct {
	At   image.Point // its middle
	Fish Fish
	Err  error

	disc disc
}

// Aligning a disc is slow, so the number of alignments is limited by the picture's size.
const pixelsPerAlignment, alignmentsAtLeast = 20_000, 64

type search struct {
	found      []Ring
	alignments int // that are left
}

// Find reads every ring in an opaque picture whose corner is at 0, 0. A ring may be of any size, turned, mirrored
// or inverted.
func Find(picture *image.RGBA) []Ring {
	s := search{alignments: alignmentsAtLeast + picture.Rect.Dx()*picture.Rect.Dy()/pixelsPerAlignment}
	for _, v := range [...]view{{picture, 0}, {picture, 255}} {
		for _, box := range v.portraits() {
			for _, d := range discsIn(box) {
				s.try(v, d)
			}
		}
	}
	return s.found
}

// try adds the ring around a disc, if there is one. A ring that was read replaces a failure in the same place.
func (s *search) try(v view, d disc) {
	glance := v.read(d, oneSpot)
	if len(glance.spokes()) < cellsPerRing/4 {
		return
	}
	same := slices.IndexFunc(s.found, func(other Ring) bool { return other.disc.overlaps(d) })
	if same >= 0 && s.found[same].Err == nil {
		return
	}
	ring := Ring{At: image.Pt(int(d.x), int(d.y)), disc: d}
	ring.Fish, ring.Err = v.fishAt(d)
	if ring.Err != nil && !v.looksLikeRing(d, &glance) {
		return
	}
	if ring.Err != nil && s.alignments > 0 {
		s.alignments--
		ring.Fish, ring.Err = v.fishAt(v.align(d))
	}
	switch {
	case same < 0:
		s.found = append(s.found, ring)
	case ring.Err == nil:
		s.found[same] = ring
	}
}

func (v view) fishAt(d disc) (Fish, error) {
	r := v.read(d, fiveSpots)
	if slices.Contains(r.smudged[:], true) {
		return Fish{}, errCovered
	}
	return decode(&r.cells)
}

// portraits returns the bounding boxes of possible ring centres: holes in ink or, for a broken ring, patches of water.
// The outer edge cannot be used, because rings may touch each other or lie on an orange background.
func (v view) portraits() []image.Rectangle {
	holes := blobs.Finder{Mask: inkShade, Keep: mayBePortrait}
	ponds := blobs.Finder{Mask: waterShade, Want: waterShade, Keep: mayBePortrait}
	row := make([]shade, v.Rect.Dx())
	for y := range v.Rect.Dy() {
		v.shadeRow(y, row)
		holes.AddRow(y, row)
		ponds.AddRow(y, row)
	}
	holes.AddRow(v.Rect.Dy(), nil)
	ponds.AddRow(v.Rect.Dy(), nil)
	return append(holes.Found, ponds.Found...)
}

func mayBePortrait(box image.Rectangle, pixels int) bool {
	const smallestPx = 40
	short, long := min(box.Dx(), box.Dy()), max(box.Dx(), box.Dy())
	return long >= smallestPx && 4*short >= long && 3*pixels >= short*long
}
