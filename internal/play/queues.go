package play

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render"
)

// swapCommandQueues prevents a leak when pixels are read in every frame. Ebitengine swaps its two command queues at
// each read, and frees the uniforms and uploads of only the queue that ends the frame. With an odd number of reads in
// every frame the other queue would grow without limit, so every second frame reads once more.
func swapCommandQueues(frame int) {
	if frame%2 == 0 {
		render.Flush()
	}
}

// queueSweeper frees the memory that Ebitengine's two command queues have outgrown. A queue keeps its commands for
// reuse, and each points at the array of vertices that the queue had when it was last used. After a large frame, those
// arrays add up to several times the one in use. So the next frame on the same queue uses every command again.
type queueSweeper struct {
	total  render.Counts // at the end of the last frame
	queues [2]struct {
		vertices int64 // the most that it is known to have held
		grown    bool
		again    bool // the coming sweep repeats one
	}
	scrap *ebiten.Image
}

// sweptCommands is the most that a queue keeps. Ebitengine merges calls, so there is no telling how many it really has.
const sweptCommands = 1024

// due takes the total of all drawing at the end of a frame, and reports whether that frame must sweep.
func (s *queueSweeper) due(frame int, total render.Counts) bool {
	drawn, queue := total.Since(s.total), &s.queues[frame%2]
	s.total = total
	if drawn.Drains > 0 { // the queue held only a part of the frame at a time
		queue.grown = true
		return false
	}
	if drawn.Vertices > queue.vertices {
		queue.vertices, queue.grown = drawn.Vertices, true
		return false
	}
	if !queue.grown {
		return false
	}
	// The sweep's own vertices may make it grow again.
	swept := drawn.Vertices + 4*sweptCommands
	queue.grown = swept > queue.vertices && !queue.again
	queue.again = queue.grown
	queue.vertices = max(queue.vertices, swept)
	return true
}

// sweep adds commands that draw nothing. They take turns with two blends, or Ebitengine would merge them.
func (s *queueSweeper) sweep(blank *ebiten.Image) {
	if s.scrap == nil {
		s.scrap = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for n := range sweptCommands {
		blend := [...]ebiten.Blend{ebiten.BlendSourceOver, ebiten.BlendLighter}[n%2]
		s.scrap.DrawImage(blank, &ebiten.DrawImageOptions{Blend: blend})
	}
}
