package landscape

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/view"
)

// tiles chooses the tiles for a view: small ones near the eye and large ones far from it, so that each has about one
// texel to a pixel. They are fixed to the ground, so nothing swims as the camera moves.
type tiles struct {
	root       *tile
	ground     *terrain.Ground
	flattening float32

	lens      view.Lens
	sharpness float32 // the least texels to a pixel
	leaves    []*tile // those in view
	wanted    int     // pictures, for the leaves and their parents
}

const (
	sharpest = 0.9
	// A tile blends into its parent from blendFrom texels to a pixel up to 2, both times the sharpness.
	blendFrom = 1.7
	// viewMargin is the share of the picture's height by which tiles are baked ahead of a moving camera.
	viewMargin = 0.05
)

// reshape follows the ground, and outdates the tiles where it has changed.
func (t *tiles) reshape(ground *terrain.Ground, flattening float32) {
	changed, differs := everywhere, true
	if t.root == nil {
		t.root = &tile{corner: mgl32.Vec2{-worldM / 2, -worldM / 2}, sideM: worldM}
		t.sharpness = sharpest
	} else if flattening == t.flattening {
		changed, differs = difference(t.ground, ground)
	}
	t.ground, t.flattening = ground, flattening
	if differs {
		t.root.each(changed, func(part *tile) {
			part.shape(ground.Shore, flattening)
			part.outdated = true
		})
	}
}

var everywhere = view.Around(mgl32.Vec2{}, worldM)

// difference holds every cell in which two grounds differ.
func difference(a, b *terrain.Ground) (area view.Area, differ bool) {
	if a == b {
		return area, false
	}
	if a.Grid != b.Grid {
		return everywhere, true
	}
	const cellReachM = 0.5
	for west, east := range a.Changes(b) {
		span := view.Around(west, cellReachM).Union(view.Around(east, cellReachM))
		if !differ {
			area, differ = span, true
		}
		area = area.Union(span)
	}
	return area, differ
}

// choose finds the leaves for a lens, as sharp as fits an atlas with room for some pictures.
func (t *tiles) choose(lens *view.Lens, room int, still bool) {
	const spare = 0.94 // the rest holds stand-ins for the pictures that are still to come
	t.lens = *lens
	if still {
		t.sharpness = sharpest
	} else if float32(t.wanted) < 0.85*spare*float32(room) {
		t.sharpness = min(sharpest, 1.01*t.sharpness)
	}
	for {
		t.leaves, t.wanted = t.leaves[:0], 0
		t.visit(t.root)
		if float32(t.wanted) <= spare*float32(room) {
			return
		}
		t.sharpness *= 0.97
	}
}

// visit reports whether a tile is a leaf.
func (t *tiles) visit(part *tile) (isLeaf bool) {
	area := part.area()
	seen := t.lens.SeesBox(area, part.lowM, part.highM, viewMargin*t.lens.Height)
	nearestX := scalar.Clamp(t.lens.Eye[0], area.West, area.East)
	nearestZ := scalar.Clamp(t.lens.Eye[2], area.North, area.South)
	if !seen || part.sideM <= t.sideM(nearestX, nearestZ) {
		if part.bakedIn == 0 {
			part.children = nil
		}
		if seen {
			t.leaves = append(t.leaves, part)
			t.wanted++
		}
		return seen
	}
	if part.children == nil {
		part.split(t.ground.Shore, t.flattening)
	}
	hasLeaf := false
	for i := range part.children {
		hasLeaf = t.visit(&part.children[i]) || hasLeaf
	}
	if hasLeaf {
		t.wanted++
	}
	return false
}

// sideM is the largest tile that is sharp enough at a place. Ground that is seen at a slant needs fewer texels.
func (t *tiles) sideM(x, z float32) float32 {
	east, up, south := x-t.lens.Eye[0], t.lens.Eye[1], z-t.lens.Eye[2]
	awayM := scalar.Sqrt(east*east + up*up + south*south)
	return innerPx * awayM * scalar.Sqrt(0.8*awayM/up) / (t.sharpness * t.lens.FocalPx)
}

// shows reports whether a leaf has a picture, and lies in the view and not only in its margin.
func (t *tiles) shows(leaf *tile) bool {
	return leaf.pictured() != nil && t.lens.SeesBox(leaf.area(), leaf.lowM, leaf.highM, 0)
}

// coarsens reports whether a leaf has any coarseness. It has the most at the corner furthest from the eye.
func (t *tiles) coarsens(leaf *tile) bool {
	far := leaf.corner
	for axis, eye := range [...]float32{t.lens.Eye[0], t.lens.Eye[2]} {
		if eye < far[axis]+leaf.sideM/2 {
			far[axis] += leaf.sideM
		}
	}
	return t.coarseness(leaf, far[0], far[1]) > 0
}

// coarseness is how far a leaf has blended into its parent at a place. It is 1 where it borders on a larger leaf.
func (t *tiles) coarseness(leaf *tile, x, z float32) float32 {
	return scalar.Smoothstep(blendFrom, 2, t.sideM(x, z)/leaf.sideM)
}
