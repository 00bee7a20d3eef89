package render

import (
	"image"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/render/internal/landscape"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/scenery"
	"nishiki/render/internal/waves"
)

// Effect is the key of a tunable that switches something optional.
type Effect string

// Effects lists those that the settings offer.
func Effects() []Effect {
	return []Effect{
		"water.reflections", "water.reflection_gap_closing", "water.refraction", "water.caustics", "water.filtered", "water.meniscus",
		"water.wet_shore", "ground.sway", "ground.grass",
		"quality.fine_leaves", "quality.large_pattern_cache",
	}
}

// On reports whether it is on. It may be a strength, of which 0 is off.
func (e Effect) On(t *assets.Tuning) bool {
	return t.Value(string(e)) != "false" && t.Value(string(e)) != "0"
}

// Cost is the image memory that it takes while it is on, in a window of some size.
func (e Effect) Cost(t *assets.Tuning, window image.Point) profile.Bytes {
	on, _ := t.With(string(e), "1") // which suits a switch and a strength alike
	off, _ := t.With(string(e), "0")
	with, without := Estimate(on, window), Estimate(off, window)
	return profile.Bytes{Asked: with.Asked - without.Asked, Held: with.Held - without.Held}
}

// Estimate predicts the image memory of the garden under a tuning. The map and the cards need more on top of that.
func Estimate(t *assets.Tuning, window image.Point) profile.Bytes {
	q, water := qualityTuning.Of(t), landscape.WaterTuning.Of(t)
	picture := q.picture(window)
	sizes := []image.Point{
		picture, picture, // the relief, and what is above the water
		landscape.AtlasSize(picture, q.LargePatternCache),
		landscape.ShadeSize,
		landscape.MirrorSize(picture, water.Reflections),
		q.sceneryAtlas(),
		scenery.EaselSize,
	}
	if picture != window {
		sizes = append(sizes, paint.StashSize(picture, q.keepsBed(water)))
	}
	leaves := q.leaves(picture)
	if leaves != picture {
		sizes = append(sizes, leaves)
	}
	if q.RenderScale >= 1 && leaves == picture { // see placeUnderwater
		sizes = append(sizes, picture)
	}
	if water.Caustics {
		sizes = append(sizes, image.Pt(waves.Side, waves.Side))
	}
	images := profile.Owner{Bytes: profile.Bytes{Asked: int64(q.cacheBytes()), Held: int64(q.cacheBytes())}}
	addWindow(&images, window)
	for _, size := range sizes {
		images.Add(paint.Texture(size))
	}
	return images.Bytes
}
