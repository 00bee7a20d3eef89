package play

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// turnQueues ends a frame in which pixels were read, if the next ones will read too. Ebitengine swaps its two command queues
// at each read, and frees the uniforms and uploads of only the one that ends the frame. With an odd number of reads in every
// frame the other would grow without end, so every second frame reads once more.
func turnQueues(frame int) {
	if frame%2 == 0 {
		dot := ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
		dot.Fill(color.White) // not a colour: something to read
		dot.At(0, 0)
		dot.Deallocate()
	}
}
