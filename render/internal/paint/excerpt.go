package paint

import "slices"

// Excerpt holds some of another batch's triangles, with only the vertices that they use.
type Excerpt struct {
	Batch
	slots []uint32 // for each of the other's vertices: its index here, plus 1
}

// Of takes some triangles of a batch.
func (e *Excerpt) Of(whole *Batch, indices []uint32) *Batch {
	e.begin(whole)
	e.add(whole, indices)
	return &e.Batch
}

// Between is like Of, and leaves out triangles that lie wholly above the row top or below the row bottom.
func (e *Excerpt) Between(whole *Batch, indices []uint32, top, bottom float32) *Batch {
	e.begin(whole)
	for triangle := range slices.Chunk(indices, 3) {
		a := whole.Vertices[triangle[0]].DstY
		b := whole.Vertices[triangle[1]].DstY
		c := whole.Vertices[triangle[2]].DstY
		if (a > top || b > top || c > top) && (a < bottom || b < bottom || c < bottom) {
			e.add(whole, triangle)
		}
	}
	return &e.Batch
}

// For takes those of some triangles that may show on a part of an image. It copies nothing if that is the whole batch.
func (e *Excerpt) For(rows Rows, whole *Batch, indices []uint32) *Batch {
	switch {
	case rows.Count > 1:
		return e.Between(whole, indices, float32(rows.top()), float32(rows.bottom()))
	case len(indices) == len(whole.Indices):
		return whole
	default:
		return e.Of(whole, indices)
	}
}

func (e *Excerpt) begin(whole *Batch) {
	e.Reset()
	e.slots = slices.Grow(e.slots[:0], len(whole.Vertices))[:len(whole.Vertices)]
	clear(e.slots)
}

func (e *Excerpt) add(whole *Batch, indices []uint32) {
	for _, index := range indices {
		if e.slots[index] == 0 {
			e.Vertices = append(e.Vertices, whole.Vertices[index])
			e.slots[index] = uint32(len(e.Vertices))
		}
		e.Indices = append(e.Indices, e.slots[index]-1)
	}
}
