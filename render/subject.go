package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/koilook"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/view"
)

// Subject is a koi, a clutch, a plant or an item, generated to be shown by itself. It never changes.
type Subject struct {
	Sitter // of a koi
	model  *model.Model
	brood  *c.Brood
}

// NewSubject generates a thing at its best. It is a job for a worker.
func NewSubject(t *c.Thing, tuning *assets.Tuning) *Subject {
	return NewSubjectIn(season.Best, t, tuning)
}

// NewSubjectIn is NewSubject for a season.
func NewSubjectIn(when season.Season, t *c.Thing, tuning *assets.Tuning) *Subject {
	switch t.Kind {
	case c.EggCard:
		return &Subject{brood: t.Brood}
	case c.PlantCard:
		return &Subject{model: plant.Specimen{Plant: t.Plant, Season: when}.Grow(tuning)}
	case c.ItemCard:
		return &Subject{model: item.Specimen{Item: t.Item, Season: when}.Build(tuning)}
	case c.KoiCard:
		return &Subject{Sitter: NewAlteredSitter(t.Genes, t.GeneLook())}
	default:
		made, _ := t.Guest.Model(tuning) // the garden reports a failure, when the guest is set out
		return &Subject{model: made}
	}
}

// Staging is how a subject shows in a picture.
type Staging struct {
	// Middle is where its middle shows, and SpanPx how long it is or the square that it fits.
	Middle mgl32.Vec2
	SpanPx float32
	// Aside is how far the eye stands to the right of and below the line through the middle, over its distance.
	Aside mgl32.Vec2
	// Sitting poses a koi. Of other things it sets only the turn and the camera's tilt.
	Sitting
	Seconds float32 // the time, which animates leaves and eggs
	// ShadowM is how far under a koi its shadow falls, in its own lengths.
	ShadowM float32
	Youth   float32 // of a koi, as in Sitter. One subject serves a koi at every age.
}

// Foot is where the point that a plant or item stands on shows.
func (s *Subject) Foot(how Staging) mgl32.Vec2 {
	lens := s.lens(how, mgl32.Vec2{})
	x, y, _ := lens.Project(0, 0, 0)
	return mgl32.Vec2{x, y}
}

// lens looks at a subject that stands or swims at the origin.
func (s *Subject) lens(how Staging, size mgl32.Vec2) view.Lens {
	const spansAway = 3
	orbit := view.Orbit{Pitch: scalar.Tau/4 - how.TiltRad}
	spanM := float32(1)
	switch {
	case s.Figure != nil:
		spanM = s.Figure.Body.Length
	case s.model != nil:
		orbit.Target[1], spanM = s.bounds(orbit.Pitch)
	}
	orbit.DistanceM = spansAway * spanM
	return view.Through(orbit, how.Middle, how.SpanPx/spanM, how.Aside, size)
}

// bounds is the height to look at and the side of the square that holds a model, however it is turned.
func (s *Subject) bounds(pitch float32) (heightM, spanM float32) {
	sin, cos := scalar.Sincos(pitch)
	var low, high float32
	for _, v := range s.model.Meshes[1].Points {
		if v.At[1] >= 0 {
			out := scalar.Hypot(v.At[0], v.At[2]) * sin
			low, high = min(low, v.At[1]*cos-out), max(high, v.At[1]*cos+out)
		}
	}
	return (low + high) / 2 / max(cos, 0.3), max(high-low, 1.8*s.model.RadiusM, 0.1)
}

func (s *Subject) koi(how Staging) fish.Koi {
	koi := s.Sitter.koi(how.Sitting)
	koi.FloorM = -how.ShadowM
	koi.Youth = how.Youth
	return koi
}

// DyeColor is the colour that koi are painted with for a dye.
func DyeColor(tuning *assets.Tuning, dye koilook.Dye) assets.Color { return fish.DyeColor(tuning, dye) }
