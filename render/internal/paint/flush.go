package paint

import "image/color"

// Flush has Ebitengine draw all that is queued, and waits for the graphics card. It swaps Ebitengine's two queues.
func Flush() {
	dot := NewTarget(Target("scrap"), 1, 1)
	dot.Fill(color.White) // not a colour: something to read
	Fence(dot)
	Free(dot)
}

// Drain is for the middle of a rare frame that draws many times the usual vertices, because a queue keeps memory for the
// most that it ever held. It flushes twice, so that the frame ends on the queue that it began with.
func Drain() {
	submitted.Drains++
	Flush()
	Flush()
}
