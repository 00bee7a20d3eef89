package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Damage is where a target has been drawn on. A resting picture lays its background again only there.
type Damage struct {
	target *ebiten.Image
	tiles  tileSet
	batch  Batch
}

// recording is the damage that draws are added to, or nil. It belongs to the render thread.
var recording *Damage

// Record forgets the old damage, and adds what this package draws on a target until Stop.
func (d *Damage) Record(target *ebiten.Image) {
	const tilePx = 8
	d.target = target
	d.tiles.reset(target.Bounds().Size(), tilePx)
	recording = d
}

// Stop ends Record. It does no harm without one.
func (d *Damage) Stop() { recording = nil }

// noteDamage adds some triangles. With none, it adds all of onto.
func noteDamage(onto *ebiten.Image, triangles *Batch) {
	const mostIndices = 6000 // a crowd covers so much that it is not worth following
	if recording == nil || recording.target != onto {
		return
	}
	if triangles != nil && len(triangles.Indices) > mostIndices {
		triangles = nil
	}
	recording.tiles.markTriangles(triangles, onto.Bounds())
}

// Add counts some more pixels as damaged.
func (d *Damage) Add(pixels image.Rectangle) { d.tiles.mark(pixels) }

// Touches reports whether any of some pixels may be damaged.
func (d *Damage) Touches(pixels image.Rectangle) bool {
	tiles := d.tiles.under(pixels)
	for row := tiles.Min.Y; row < tiles.Max.Y; row++ {
		if slices.Contains(d.tiles.row(row)[tiles.Min.X:tiles.Max.X], true) {
			return true
		}
	}
	return false
}

// Repair copies the damaged parts of the target from a copy of its size.
func (d *Damage) Repair(from *Stash) {
	d.tiles.lay(&d.batch, true)
	from.restore(d.target, &d.batch)
}
