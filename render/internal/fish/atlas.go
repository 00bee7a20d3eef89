package fish

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen"
	"nishiki/procgen/pattern"
	"nishiki/render/internal/paint"
)

const (
	thumbWidth, thumbHeight = pattern.ThumbnailWidth, pattern.ThumbnailHeight
	levels                  = 4 // each twice as fine as the one before
	atlasHeight             = 2048
	// headerHeight is the height of the strip at the top that holds the palette and the stand-in patterns.
	headerHeight = 64

	uploadBytesPerFrame = 768 << 10
	// maxGrowing keeps the worker's queue free for the thumbnails of new koi.
	maxGrowing = 12
)

// shelfHeights divides the rest of the atlas among the levels. 8 MiB hold 2,048, 128, 40 and 12 patterns, and 32 MiB
// four times as many.
var shelfHeights = [levels]int{1024, 256, 320, 384}

// place is where a pattern lies in the atlas: its corner in thumbnails, 7 bits an axis, and then its level.
type place uint16

func placeAt(corner image.Point, level int) place {
	return place(corner.X/thumbWidth | corner.Y/thumbHeight<<7 | level<<14)
}

func (p place) level() int { return int(p >> 14) }

func (p place) bounds() image.Rectangle {
	corner := image.Pt(int(p&127)*thumbWidth, int(p>>7&127)*thumbHeight)
	return image.Rectangle{Max: image.Pt(thumbWidth<<p.level(), thumbHeight<<p.level())}.Add(corner)
}

// atlas is the pattern cache: one texture that never grows.
type atlas struct {
	image   *ebiten.Image
	shelves [levels]shelf
	worker  *procgen.Worker
	grown   chan grownField // has room for every job, so a worker never waits

	frame       uint64
	uploadBytes int  // left for this frame
	growing     int  // jobs whose fields have not been uploaded
	postponed   bool // a pattern that this frame wanted was put off to a later frame

	unpacked [pattern.ThumbnailBytes]byte
}

type grownField struct {
	slot  *slot
	field pattern.Field
}

func newAtlas(worker *procgen.Worker, bytes int) (*atlas, error) {
	if bytes != 8<<20 && bytes != 32<<20 {
		return nil, fmt.Errorf("the pattern cache must be 8 or 32 MiB, not %d bytes", bytes)
	}
	width := bytes / 4 / atlasHeight
	a := &atlas{
		image:  paint.NewTarget(paint.Atlas("koi patterns"), width, atlasHeight),
		worker: worker,
		grown:  make(chan grownField, maxGrowing),
	}
	top := headerHeight
	for level, height := range shelfHeights {
		a.shelves[level] = newShelf(level, top, width, height)
		top += height
	}
	for kind := range standIns {
		a.write(standInPlace(kind).bounds(), standIn(kind))
	}
	return a, nil
}

func (a *atlas) write(at image.Rectangle, pix []byte) {
	a.uploadBytes -= len(pix)
	region := a.image.RecyclableSubImage(at)
	region.WritePixels(pix)
	region.Recycle()
}

func (a *atlas) beginFrame() {
	a.frame++
	a.uploadBytes, a.postponed = uploadBytesPerFrame, false
	for len(a.grown) > 0 && a.uploadBytes > uploadBytesPerFrame/2 { // the other half is for thumbnails
		done := <-a.grown
		a.write(done.slot.at.bounds(), done.field.Pix)
		done.slot.growing = false
		a.growing--
	}
}

func (a *atlas) settled() bool { return a.growing == 0 && !a.postponed }

// pattern returns the best cached pattern of a koi, up to the level wanted. It requests a better one if there is room.
func (a *atlas) pattern(k *Koi, wanted int) place {
	ordered := false
	for level := wanted; level > 0; level-- {
		switch s := a.shelves[level].find(k.Pattern, a.frame); {
		case s != nil && !s.growing:
			return s.at
		case s != nil:
			ordered = true
		case !ordered:
			ordered = a.request(k, &a.shelves[level])
		}
	}
	if wanted > 0 && wanted+1 < levels && ordered { // a koi that is shrinking keeps its finer pattern meanwhile
		if s := a.shelves[wanted+1].find(k.Pattern, a.frame); s != nil && !s.growing {
			return s.at
		}
	}
	return a.thumbnail(k.sketch())
}

// request asks the worker for a field, now or in a later frame. It reports false if the shelf is full.
func (a *atlas) request(k *Koi, on *shelf) bool {
	i, found := on.leastRecentlyUsed(a.frame)
	if !found {
		return false
	}
	if a.growing == maxGrowing {
		a.postponed = true
		return true
	}
	genes := k.Genes
	into := &on.slots[i]
	height := thumbHeight << on.level
	if a.worker.Try("koi close-up", func() { a.grown <- grownField{into, pattern.Grow(*genes).Field(height)} }) {
		on.assign(i, k.Pattern, a.frame).growing = true
		a.growing++
	} else {
		a.postponed = true
	}
	return true
}

func (a *atlas) thumbnail(k *Sketch) place {
	thumbs := &a.shelves[0]
	if k.slotless && thumbs.full(a.frame) {
		return k.standIn
	}
	if s := thumbs.findNear(&k.slot, k.pattern, a.frame); s != nil {
		k.slotless = false
		return s.at
	}
	k.slotless = true
	if i, found := thumbs.leastRecentlyUsed(a.frame); found {
		if a.uploadBytes >= len(a.unpacked) {
			at := thumbs.assign(i, k.pattern, a.frame).at
			k.pattern.Unpack(&a.unpacked)
			a.write(at.bounds(), a.unpacked[:])
			k.slot, k.slotless = i, false
			return at
		}
		a.postponed = true
	}
	return k.standIn
}
