package paint

import "github.com/hajimehoshi/ebiten/v2"

// queues is how many command queues Ebitengine may take turns with: one to fill, one being drawn and one spare.
const queues = 3

// Reserve makes Ebitengine's command queues grow in one step. If they grow gradually, its pool of commands keeps
// most of the outgrown arrays alive, which takes twice the memory.
type Reserve struct {
	vertices   int
	framesLeft int
}

// Keep makes room for some vertices in a frame. Call it before each frame's first draw.
func (r *Reserve) Keep(vertices int) {
	if vertices > r.vertices+r.vertices/2 {
		r.vertices, r.framesLeft = vertices, queues
	}
	if r.framesLeft == 0 {
		return
	}
	r.framesLeft--
	scrap, source := NewTarget(Target("scrap"), 1, 1), NewTarget(Target("scrap"), 1, 1)
	// The frame's own vertices make the queue grow once more, and append then adds a quarter.
	scrap.DrawTriangles32(make([]ebiten.Vertex, r.vertices*4/5), []uint32{0, 0, 0}, source, nil)
	Free(scrap)
	Free(source)
}
