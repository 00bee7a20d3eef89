package play

import (
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/profile"
	"nishiki/internal/pixeltest"
)

func liveHeap() int {
	runtime.GC()
	return int(profile.LiveHeap())
}

func TestFramesThatReadPixelsDoNotKeepTheirUploads(t *testing.T) {
	if testing.Short() {
		t.Skip("it uploads hundreds of large images")
	}
	pixeltest.Require(t)
	const side, frames = 512, 48
	picture := ebiten.NewImage(side, side)
	copied := ebiten.NewImage(1, 1)
	pixels := make([]byte, 4*side*side)
	defer picture.Deallocate()
	for reads := 1; reads <= 3; reads++ {
		before := liveHeap()
		for frame := range frames {
			for range reads {
				picture.WritePixels(pixels)
				copied.DrawImage(picture, nil) // or the read would be answered from a cache
				copied.At(0, 0)
			}
			swapCommandQueues(frame)
			pixeltest.EndFrame()
		}
		if kept := (liveHeap() - before) / len(pixels); kept > frames/3 {
			t.Errorf("%d frames of %d reads kept %d uploads", frames, reads, kept)
		}
	}
}
