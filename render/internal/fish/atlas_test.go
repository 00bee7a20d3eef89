package fish

import (
	"image"
	"maps"
	"testing"

	"nishiki/assets"
	"nishiki/procgen/pattern"
	"nishiki/render/internal/paint"
)

func TestSlotsFitTheCacheAndNeverOverlap(t *testing.T) {
	for _, bytes := range []int{8 << 20, 32 << 20} {
		a, err := newAtlas(nil, bytes)
		if err != nil {
			t.Fatal(err)
		}
		if got := int(paint.Texture(a.image.Bounds().Size()).Held); got != bytes || len(a.shelves[0].slots) < bytes>>12 {
			t.Errorf("a cache of %d bytes takes %d and holds %d thumbnails", bytes, got, len(a.shelves[0].slots))
		}
		var places []place
		for kind := range standIns {
			places = append(places, standInPlace(kind))
		}
		for _, s := range a.shelves {
			for _, slot := range s.slots {
				places = append(places, slot.at)
			}
		}
		taken := map[image.Point]bool{}
		for _, at := range places {
			bounds := at.bounds()
			if bounds.Overlaps(paletteBounds) || !paletteBounds.In(a.image.Bounds()) {
				t.Fatalf("the slot %v and the palette %v do not both fit", bounds, paletteBounds)
			}
			for y := bounds.Min.Y; y < bounds.Max.Y; y += thumbHeight {
				for x := bounds.Min.X; x < bounds.Max.X; x += thumbWidth {
					if corner := image.Pt(x, y); taken[corner] || !corner.In(a.image.Bounds()) {
						t.Fatalf("the slot %v is taken or outside %v", bounds, a.image.Bounds())
					}
					taken[image.Pt(x, y)] = true
				}
			}
		}
		a.image.Deallocate()
	}
}

func TestOtherCacheSizesAreRefused(t *testing.T) {
	if _, err := NewPainter(assets.Files{}, nil, 20<<20); err == nil {
		t.Error("a cache of 20 MiB was accepted")
	}
}

func TestAShelfEvictsTheLeastRecentlyUsed(t *testing.T) {
	s := newShelf(0, 0, 3*thumbWidth, thumbHeight)
	var koi [5]pattern.Thumbnail
	admit := func(i int, frame uint64) bool {
		vacant, found := s.leastRecentlyUsed(frame)
		if found {
			s.assign(vacant, &koi[i], frame)
		}
		return found
	}
	for i := range 3 {
		admit(i, 1)
	}
	if admit(3, 1) || admit(3, 2) {
		t.Fatal("a koi that was in view a frame ago was evicted")
	}
	s.find(&koi[2], 3)
	s.find(&koi[0], 4)
	if !admit(3, 9) || s.find(&koi[1], 9) != nil {
		t.Fatal("the least recently used koi was kept")
	}
	s.find(&koi[2], 9)
	if !admit(4, 9) || s.find(&koi[0], 9) != nil || s.find(&koi[2], 9) == nil || len(s.index) != 3 {
		t.Fatal("a koi that had come back into view was evicted")
	}
}

func TestAGrowingSlotIsNotGivenAway(t *testing.T) {
	s := newShelf(0, 0, thumbWidth, thumbHeight)
	s.assign(0, &pattern.Thumbnail{}, 1).growing = true
	if _, found := s.leastRecentlyUsed(100); found {
		t.Error("a worker's field would land in another koi's slot")
	}
}

func TestMoreKoiThanFitDoNotThrash(t *testing.T) {
	p, lens := newPainter(t, false), lensAt(0, 90, 8, 640, 360)
	thumbs := &p.atlas.shelves[0]
	koi := crowd(specimen(t, "Kohaku"), len(thumbs.slots)+500, lens)
	frame(p, lens, koi)
	if p.Settled() || len(thumbs.index)*pattern.ThumbnailBytes > uploadBytesPerFrame {
		t.Errorf("the first frame uploaded %d thumbnails", len(thumbs.index))
	}
	settle(p, lens, koi)
	held := maps.Clone(thumbs.index)
	for i := range 5 {
		koi[i].Pose.At[1] = -0.9 // the order changes as koi swim
		frame(p, lens, koi)
	}
	if len(held) != len(thumbs.slots) || !maps.Equal(held, thumbs.index) {
		t.Errorf("%d of %d slots were filled, or they changed hands", len(held), len(thumbs.slots))
	}

	others := crowd(koi[0], 1000, lens)
	for range 3 {
		settle(p, lens, others)
	}
	for i := range others {
		if _, found := thumbs.index[others[i].Pattern]; !found || len(thumbs.index) != len(thumbs.slots) {
			t.Fatalf("koi %d of a new crowd has no slot, with %d held", i, len(thumbs.index))
		}
	}
}

func TestLargeKoiTakeTheFinestShelfWithRoom(t *testing.T) {
	p, lens := newPainter(t, true), lensAt(0, 90, 400, 1280, 720)
	finest := len(p.atlas.shelves[levels-1].slots)
	koi := crowd(specimen(t, "Kohaku"), finest+3, lens)
	settle(p, lens, koi)
	var got [levels]int
	for i := range koi {
		got[p.atlas.pattern(&koi[i], levels-1).level()]++
	}
	if want := [levels]int{0, 0, 3, finest}; got != want || p.Bytes() != 8<<20 {
		t.Errorf("koi at each level: %v, want %v, in %d bytes", got, want, p.Bytes())
	}
}

func TestAFullQueueIsTriedAgain(t *testing.T) {
	p, lens := newPainter(t, true), lensAt(0, 90, 200, 320, 200)
	started, release := make(chan struct{}), make(chan struct{})
	p.atlas.worker.Try("block", func() { close(started); <-release })
	<-started
	for room := true; room; {
		room = p.atlas.worker.Try("fill", func() {})
	}
	koi := []Koi{specimen(t, "Sanke")}
	frame(p, lens, koi)
	if p.Settled() {
		t.Error("settled with a pattern still to order")
	}
	close(release)
	settle(p, lens, koi)
	if level := p.atlas.pattern(&koi[0], 2).level(); level != 2 {
		t.Errorf("the koi ended at level %d", level)
	}
}
