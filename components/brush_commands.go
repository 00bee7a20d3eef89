package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/terrain"
)

// Stroke is a piece of a brush's way over the land.
type Stroke struct {
	From, To mgl32.Vec2
	RadiusM  float32
	// Continues joins it to the stroke before, so that one Restore undoes both.
	Continues bool
}

// PaintLand paints a cover along a stroke. terrain.NoCover lets the ground grow by itself again.
type PaintLand struct {
	Stroke Stroke
	Cover  terrain.Cover
}

// RaiseLand heaps up the land along a stroke, or lowers it if ByM is negative.
type RaiseLand struct {
	Stroke Stroke
	ByM    float32
}

// LevelLand brings the land along a stroke part of the way to a height over the water.
type LevelLand struct {
	Stroke  Stroke
	HeightM float32
}

// CommandName is "nishiki.paint_land".
func (PaintLand) CommandName() string { return "nishiki.paint_land" }

// CommandName is "nishiki.raise_land".
func (RaiseLand) CommandName() string { return "nishiki.raise_land" }

// CommandName is "nishiki.level_land".
func (LevelLand) CommandName() string { return "nishiki.level_land" }
