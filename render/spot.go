package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/appraisal"
	"nishiki/render/internal/fish"
)

// PortraitSpots finds places on the koi that DrawPortrait draws on an image of some size, from that image's corner.
func (s Sitter) PortraitSpots(how Sitting, size image.Point, tuning *assets.Tuning, places []appraisal.Place) []fish.Spot {
	if size.X <= 0 || size.Y <= 0 {
		return nil
	}
	lens := how.lens(s.Figure, size.X, size.Y)
	koi := s.koi(how)
	return fish.Spots(&lens, &koi, tuning, places)
}

// Spots finds places on the koi that DrawSubject draws. Any other subject has none.
func (s *Subject) Spots(how Staging, tuning *assets.Tuning, places []appraisal.Place) []fish.Spot {
	if s.Figure == nil {
		return nil
	}
	lens := s.lens(how, mgl32.Vec2{})
	koi := s.koi(how)
	return fish.Spots(&lens, &koi, tuning, places)
}
