package render

import (
	"image"

	"nishiki/assets"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/scenery"
)

// quality is quality.toml, which says what each field does.
type quality struct {
	RenderScale       float32 `range:"0.25,2"`
	FineLeaves        bool
	Detail            float32 `range:"0.1,4"`
	LargePatternCache bool
	LightStep         float32 `range:"0.002,0.5" unit:"h"`
}

var qualityTuning = assets.Register[quality]("quality")

func (q *quality) cacheBytes() int {
	if q.LargePatternCache {
		return 32 << 20
	}
	return 8 << 20
}

// sceneryAtlas is small with fine leaves, where few things are small enough to be impostors.
func (q *quality) sceneryAtlas() image.Point {
	return scenery.AtlasSize(q.LargePatternCache && !q.FineLeaves)
}

// swayStrips is over how many frames a resting picture's plants are drawn again. They move too slowly for seams to show,
// and a picture that is drawn small is meant for a slow machine.
func (q *quality) swayStrips() int {
	if q.RenderScale < 1 {
		return 5
	}
	return 1
}

// keepsBed reports whether a resting picture copies the bed, which may take memory and saves a slow machine time.
func (q *quality) keepsBed(water *landscape.Water) bool { return q.RenderScale < 1 && !water.Caustics }

// largestSide bounds supersampling, in pixels: past it targets take four times the memory, for a display too fine to show the gain.
const largestSide = 4096

func enlarged(size image.Point, by float32) image.Point {
	by = min(by, max(1, largestSide/float32(max(size.X, size.Y))))
	return image.Pt(max(2, int(float32(size.X)*by)), max(2, int(float32(size.Y)*by)))
}

// picture is the size at which the garden is drawn in a window.
func (q *quality) picture(window image.Point) image.Point { return enlarged(window, q.RenderScale) }

// leaves is the size at which plants and items are drawn in a picture.
func (q *quality) leaves(picture image.Point) image.Point {
	if q.FineLeaves && q.RenderScale <= 1 {
		return enlarged(picture, 1.5)
	}
	return picture
}
