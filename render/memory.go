package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/profile"
	"nishiki/render/internal/paint"
)

// lettersSide is that of the atlas in which Ebitengine keeps letters and icons, until they need a larger one.
const lettersSide = 1024

// Images returns the texture memory in use, by owner, for a window of some size in pixels. The total comes from
// Ebitengine.
func Images(window image.Point) profile.Owner {
	images := profile.Owner{Name: "images"}
	paint.WeighTargets(&images)
	addWindow(&images, window)
	var graphics ebiten.DebugInfo
	ebiten.ReadDebugInfo(&graphics)
	images.Complete(graphics.TotalGPUImageMemoryUsageInBytes)
	return images
}

// addWindow adds what Ebitengine makes for itself.
func addWindow(images *profile.Owner, window image.Point) {
	frame := paint.Texture(window)
	images.Add(frame, "targets", "frame")
	images.Add(profile.Bytes{Asked: frame.Asked, Held: frame.Asked}, "targets", "screen")
	images.Add(paint.Texture(image.Pt(lettersSide, lettersSide)), "atlases", "letters and icons")
}

// Weigh adds the memory that the renderer keeps between frames to heap.
func (r *Renderer) Weigh(heap *profile.Owner) {
	scale := profile.Sizer{Others: []string{"nishiki/procgen", "nishiki/components", "nishiki/assets"}}
	heap.Add(profile.Weigh(&scale, r.landscape), "renderer", "landscape")
	heap.Add(profile.Weigh(&scale, r.scenery), "renderer", "scenery")
	heap.Add(profile.Weigh(&scale, r.fish), "renderer", "koi")
	heap.Add(profile.Weigh(&scale, &r.surface), "renderer", "waves and air")
	heap.Add(profile.Weigh(&scale, &r.studio), "renderer", "card studio")
	heap.Add(profile.Weigh(&scale, r), "renderer", "frame")
}

// FreeImages releases the images of every renderer and interface, none of which may be used afterwards.
// Left to the collector, they would linger beside the next garden's.
func FreeImages() { paint.FreeAll() }

// Flush has Ebitengine draw all that is queued, and swaps its two queues.
func Flush() { paint.Flush() }
