package paint

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/pixeltest"
)

func TestAStashKeepsACopyBesideItsTarget(t *testing.T) {
	pixeltest.Require(t)
	var stash Stash
	defer stash.Free()
	// The copy lies in three pieces, under a target whose texture grows, and beside one that has no rows to spare.
	for _, size := range []image.Point{{75, 42}, {100, 56}, {40, 16}, {20, 32}} {
		random := rand.NewChaCha8([32]byte{})
		kept, drawn := make([]byte, 4*size.X*size.Y), make([]byte, 4*size.X*size.Y)
		_, _ = random.Read(kept)
		_, _ = random.Read(drawn)
		other := NewTarget(Target("test"), size.X, size.Y)
		stash.Fit(Target("test"), size, true)
		stash.Target.WritePixels(drawn)
		other.WritePixels(kept)
		stash.Keep(other)
		other.Clear()
		var everywhere Batch
		everywhere.Rectangle(other.Bounds(), image.Point{}, ebiten.Vertex{})
		stash.restore(other, &everywhere)

		restored, target := make([]byte, len(kept)), make([]byte, len(kept))
		other.ReadPixels(restored)
		stash.Target.ReadPixels(target)
		Free(other)
		if !bytes.Equal(restored, kept) || !bytes.Equal(target, drawn) {
			t.Errorf("at %v, the copy or the target changed", size)
		}
	}
}

func TestACopyTakesNoMoreThanATextureOfItsOwn(t *testing.T) {
	for width := 100; width < 3000; width += 37 {
		size := image.Pt(width, width*9/16)
		if Texture(StashSize(size, true)).Held > 2*Texture(size).Held {
			t.Errorf("%v needs %v", size, StashSize(size, true))
		}
	}
	if size := image.Pt(1200, 675); Texture(StashSize(size, true)).Held != Texture(size).Held {
		t.Errorf("the low preset's copy at 1080p needs %v", StashSize(size, true))
	}
}
