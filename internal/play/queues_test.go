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

func TestEachQueueIsSweptOnceAfterItGrows(t *testing.T) {
	var s queueSweeper
	var total render.Counts
	var swept []int
	for frame, vertices := range []int64{9000, 100, 100, 100, 100, 100, 9100, 9000, 100, 100, 100} {
		total.Vertices += vertices
		total.Calls += vertices / 50
		if commands := s.due(frame, total); commands > 0 {
			swept = append(swept, frame)
			if int64(commands)+vertices/50 < 9000/50 {
				t.Errorf("frame %d adds only %d commands", frame, commands)
			}
		}
	}
	if want := []int{2, 3, 8, 9}; !slices.Equal(swept, want) {
		t.Errorf("swept in frames %v, want %v", swept, want)
	}
}

func TestADrainedFrameDoesNotHideLaterGrowth(t *testing.T) {
	var s queueSweeper
	total := render.Counts{Calls: 200, Vertices: 9000, Drains: 3}
	s.due(0, total)
	var swept []int
	for n, vertices := range []int64{100, 100, 500, 100} {
		frame := 2 * (n + 1)
		total.Vertices += vertices
		if s.due(frame, total) > 0 {
			swept = append(swept, frame)
		}
	}
	if want := []int{4, 8}; !slices.Equal(swept, want) {
		t.Errorf("swept in frames %v, want %v", swept, want)
	}
}
