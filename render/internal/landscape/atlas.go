package landscape

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
)

// atlas holds the pictures of tiles, and decides which to bake in a frame.
type atlas struct {
	image   *ebiten.Image
	holders []*tile // for each cell; nil if it is free
	aims    int
	wants   []want
	queue   []*tile // to bake in this frame
	altered bool    // since the mesh was laid, some tile has got a picture, faded further or needs another tint
	pending bool    // some picture is still to come, or to fade in
}

// want is a tile to bake. The more urgent comes first.
type want struct {
	tile    *tile
	urgency float32
}

const (
	// Urgencies below that of an outdated picture are differences of the light.
	outdatedUrgency, missingUrgency = 1, 2
	// abruptLight is a change that must reach every tile in one frame, or their edges would show.
	abruptLight = 0.1
	// usualTiles is how many missing pictures a frame bakes. It bakes editedTiles more that the player has outdated.
	usualTiles, editedTiles = 4, 8
	fadeS                   = 0.2
)

// AtlasSize is that of the ground's atlas for a picture. A small one has half the room.
func AtlasSize(picture image.Point, large bool) image.Point {
	size := image.Pt(2048, 1024)
	if large {
		size.Y *= 2
	}
	for size.X*size.Y < 2*picture.X*picture.Y && size.Y < 4096 {
		if size.X > size.Y {
			size.Y *= 2
		} else {
			size.X *= 2
		}
	}
	return size
}

// fit gives the atlas a size. If that is a new one, every picture is lost.
func (a *atlas) fit(size image.Point) {
	if a.image != nil && a.image.Bounds().Size() == size {
		return
	}
	a.image = paint.Fit(a.image, paint.Atlas("ground"), size.X, size.Y)
	for _, holder := range a.holders {
		if holder != nil {
			holder.setBaked(false)
		}
	}
	a.holders = make([]*tile, size.X/tilePx*(size.Y/tilePx))
}

// plan fills the queue for some leaves in a light, and gives each tile in it a cell. dt is the time since the last
// frame. With everything, nothing is put off.
func (a *atlas) plan(leaves []*tile, light *paint.Light, dt float32, everything bool) {
	a.aims++
	a.wants, a.queue, a.pending = a.wants[:0], a.queue[:0], false
	bare := 0
	for _, leaf := range leaves {
		a.want(leaf.parent, light, dt)
		a.want(leaf, light, dt)
		if !leaf.baked && !leaf.parent.baked {
			bare++
		}
	}
	everything = everything || a.holders[0] == nil // the first frame
	for _, leaf := range leaves {
		a.keepStandIn(leaf, light, dt, everything)
	}
	slices.SortStableFunc(a.wants, func(p, q want) int { return cmp.Compare(q.urgency, p.urgency) })
	for _, w := range a.wants {
		budget := usualTiles + bare/16 // more when a quick camera has run ahead of them
		if w.tile.baked && w.tile.outdated {
			budget += editedTiles
		} else if w.tile.baked {
			budget = 1 + int(w.urgency*100)
		}
		abrupt := w.tile.baked && (w.tile.misshapen || w.tile.light.Difference(light) > abruptLight)
		if everything || abrupt || len(a.queue) < budget {
			a.enqueue(w.tile, light)
		}
		a.pending = a.pending || !everything
	}
	for i := 0; everything && i < len(leaves); i++ {
		leaves[i].shown, leaves[i].parent.shown = 1, 1
	}
}

// want keeps a tile's picture in the atlas, and asks for a new one if it needs that.
func (a *atlas) want(t *tile, light *paint.Light, dt float32) {
	if t.lastAim == a.aims {
		return
	}
	t.lastAim = a.aims
	switch {
	case !t.baked: // the larger first, as it can stand in for the smaller
		a.wants = append(a.wants, want{t, missingUrgency + t.sideM})
		return
	case t.outdated: // the smaller first, as it shows more
		a.wants = append(a.wants, want{t, outdatedUrgency + 0.9/(1+t.sideM)})
	case t.light != light:
		a.wants = append(a.wants, want{t, min(t.light.Difference(light), 0.9*outdatedUrgency)})
	}
	if t.shown < 1 {
		t.shown = min(1, t.shown+dt/fadeS)
		a.pending, a.altered = true, true
	}
}

// keepStandIn makes sure that some picture covers a leaf in this frame.
func (a *atlas) keepStandIn(leaf *tile, light *paint.Light, dt float32, everything bool) {
	const blurriest = 4
	if everything || leaf.parent.baked {
		return
	}
	standIn := leaf.parent.pictured()
	if standIn == nil || standIn.sideM > blurriest*leaf.sideM {
		if leaf.baked {
			return
		}
		standIn = leaf.parent.parent
		standIn.lastAim = a.aims
		a.enqueue(standIn, light)
		standIn.shown = 1
	}
	a.want(standIn, light, dt)
}

// enqueue takes the cell that was wanted the longest ago, if the tile has none.
func (a *atlas) enqueue(t *tile, light *paint.Light) {
	if !t.baked {
		oldest := 0
		for i, holder := range a.holders {
			if a.holders[oldest] != nil && (holder == nil || holder.lastAim < a.holders[oldest].lastAim) {
				oldest = i
			}
		}
		if holder := a.holders[oldest]; holder != nil {
			if holder.lastAim == a.aims {
				return // stand-ins fill the atlas for now
			}
			holder.setBaked(false)
		}
		columns := a.image.Bounds().Dx() / tilePx
		a.holders[oldest] = t
		t.cell, t.shown = image.Pt(oldest%columns*tilePx, oldest/columns*tilePx), 0
		t.setBaked(true)
	}
	a.altered = a.altered || t.shown < 1 || t.light.Ambient != light.Ambient
	t.light, t.outdated, t.misshapen = light, false, false
	a.queue = append(a.queue, t)
}
