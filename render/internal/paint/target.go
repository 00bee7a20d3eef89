package paint

import (
	"image"
	"math/bits"
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/profile"
)

// Use says what a target is for. It is the target's path in the tree of memory use.
type Use [2]string

// Target is the Use of what a pass draws on.
func Target(name string) Use { return Use{"targets", name} }

// Atlas is the Use of an image that holds many, or data.
func Atlas(name string) Use { return Use{"atlases", name} }

// targets lists the images in use, so that every new one shows in the memory panel automatically.
var targets = struct {
	sync.Mutex
	uses map[weak.Pointer[ebiten.Image]]Use
}{uses: map[weak.Pointer[ebiten.Image]]Use{}}

// NewTarget makes an image with a texture of its own, outside Ebitengine's atlases.
func NewTarget(use Use, width, height int) *ebiten.Image {
	target := ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
	targets.Lock()
	defer targets.Unlock()
	targets.uses[weak.Make(target)] = use
	return target
}

// Fit returns target if it has that size, and else frees it and makes one that has.
func Fit(target *ebiten.Image, use Use, width, height int) *ebiten.Image {
	if target != nil && target.Bounds().Size() == image.Pt(width, height) {
		return target
	}
	Free(target)
	return NewTarget(use, width, height)
}

// Free releases a target, if there is one, and returns nil.
func Free(target *ebiten.Image) *ebiten.Image {
	if target != nil {
		target.Deallocate()
		targets.Lock()
		defer targets.Unlock()
		delete(targets.uses, weak.Make(target))
	}
	return nil
}

// FreeAll releases every target.
func FreeAll() {
	targets.Lock()
	defer targets.Unlock()
	for pointer := range targets.uses {
		if target := pointer.Value(); target != nil {
			target.Deallocate()
		}
	}
	clear(targets.uses)
}

// Texture is the memory of an image of some size, whose sides round up to a power of two.
func Texture(size image.Point) profile.Bytes {
	return profile.Bytes{Asked: 4 * int64(size.X*size.Y), Held: 4 * int64(paddedSide(size.X)*paddedSide(size.Y))}
}

func paddedSide(n int) int { return 1 << bits.Len(uint(max(n, 16)-1)) }

// WeighTargets adds every target to a tree.
func WeighTargets(images *profile.Owner) {
	targets.Lock()
	defer targets.Unlock()
	for pointer, use := range targets.uses {
		if target := pointer.Value(); target != nil {
			images.Add(Texture(target.Bounds().Size()), use[:]...)
		} else {
			delete(targets.uses, pointer)
		}
	}
}
