package widget

import (
	"image"
	"slices"

	"nishiki/render/internal/paint"
)

// queue holds shapes and lettering back, so that many take two draw calls: first the shapes, and then the lettering.
type queue struct {
	open              bool // or else everything is drawn at once
	shapes, lettering paint.Batch
	lettered          []image.Rectangle // where the lettering lies
}

// mostLettered keeps the search for overlaps short.
const mostLettered = 64

// flush draws what has been held back.
func (k *Kit) flush() {
	q := &k.queue
	if len(q.shapes.Indices) > 0 {
		q.shapes.Draw(k.onto, k.box)
		q.shapes.Reset()
	}
	if len(q.lettered) > 0 {
		q.lettering.DrawFrom(k.onto, k.stamps.image)
		q.lettering.Reset()
		q.lettered = q.lettered[:0]
	}
}

// closeQueue has everything drawn at once, until the next layer begins.
func (k *Kit) closeQueue() {
	k.flush()
	k.queue.open = false
}

// submit draws the shapes in the kit's batch over all that came before, and empties it.
func (k *Kit) submit(shader *paint.Shader) {
	if k.queue.open && shader == k.box {
		k.enqueue(&k.batch)
	} else {
		k.flush()
		k.batch.Draw(k.onto, shader)
	}
	k.batch.Reset()
}

func (k *Kit) enqueue(shapes *paint.Batch) {
	if slices.ContainsFunc(k.queue.lettered, pixelsUnder(shapes).Overlaps) {
		k.flush()
	}
	all := &k.queue.shapes
	first := uint32(len(all.Vertices))
	all.Vertices = append(all.Vertices, shapes.Vertices...)
	for _, index := range shapes.Indices {
		all.Indices = append(all.Indices, first+index)
	}
}

func pixelsUnder(shapes *paint.Batch) (all image.Rectangle) {
	for i := range shapes.Vertices {
		x, y := int(shapes.Vertices[i].DstX), int(shapes.Vertices[i].DstY)
		all = all.Union(image.Rect(x, y, x+1, y+1))
	}
	return all
}
