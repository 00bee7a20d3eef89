package play

import (
	"runtime"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/profile"
	"nishiki/internal/pixeltest"
	"nishiki/render"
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

func TestAQueueIsSweptAfterItMayHaveGrown(t *testing.T) {
	const drained = 200 // thousand vertices, which went in parts
	for _, run := range []struct {
		name      string
		thousands []int64 // of vertices, in each frame of one queue
		want      []int
	}{
		{"a large frame", []int64{90, 10, 10, 91, 10, 10}, []int{1, 4}},
		{"the sweep's own vertices", []int64{90, 89, 90, 90, 90}, []int{1, 2}},
		{"growth after a drained frame", []int64{drained, 60, 10, 70, 10, 10}, []int{2, 4}},
	} {
		var s queueSweeper
		var total render.Counts
		var swept []int
		for n, thousands := range run.thousands {
			total.Vertices += 1000 * thousands
			if thousands == drained {
				total.Drains++
			}
			if s.due(2*n, total) {
				swept = append(swept, n)
			}
		}
		if !slices.Equal(swept, run.want) {
			t.Errorf("%s: swept in frames %v, want %v", run.name, swept, run.want)
		}
	}
}
