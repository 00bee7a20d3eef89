package play

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// swapCommandQueues prevents a leak when pixels are read in every frame. Ebitengine swaps its two command queues at
// each read, and frees the uniforms and uploads of only the queue that ends the frame. With an odd number of reads in
// every frame the other queue would grow without limit, so every second frame reads once more.
func swapCommandQueues(frame int) {
	if frame%2 == 0 {
		dot := ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
		dot.Fill(color.White) // not a colour: something to read
		dot.At(0, 0)
		dot.Deallocate()
	}
}
