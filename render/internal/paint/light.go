package paint

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/scalar"
)

type lightTuning struct {
	SunAzimuth   float32 `range:"0,360" unit:"°"`
	SunElevation float32 `range:"20,90" unit:"°"`
	SunColor     assets.Color
	ShadeColor   assets.Color
	Exposure     float32 `range:"0.5,2"`
	ShallowColor assets.Color
	DeepColor    assets.Color
	Clarity      float32 `range:"0.2,10" unit:"m"`
	Flattening   float32 `range:"0.3,1"`
}

var lightSection = assets.Register[lightTuning]("light")

// Light is how sun, sky and water light everything. Its fields are the uniforms of light.kage.
type Light struct {
	SunDirection mgl32.Vec3 // unit, toward the sun
	SunColor     assets.Color
	ShadeColor   assets.Color
	ShallowColor assets.Color
	DeepColor    assets.Color
	Clarity      float32
	// Flattening multiplies every depth below the surface before it is projected, as refraction seems to.
	Flattening float32
}

// LightOf reads the light from a tuning.
func LightOf(tuning *assets.Tuning) Light {
	t := lightSection.Of(tuning)
	east, north := scalar.Sincos(mgl32.DegToRad(t.SunAzimuth))
	up, level := scalar.Sincos(mgl32.DegToRad(t.SunElevation))
	return Light{
		SunDirection: mgl32.Vec3{east * level, up, -north * level},
		SunColor:     t.SunColor.Scale(t.Exposure),
		ShadeColor:   t.ShadeColor.Scale(t.Exposure),
		ShallowColor: t.ShallowColor,
		DeepColor:    t.DeepColor,
		Clarity:      t.Clarity,
		Flattening:   t.Flattening,
	}
}

// ShadowShift is how far in x and z a shadow moves for each metre that it falls.
func (l *Light) ShadowShift() mgl32.Vec2 {
	return mgl32.Vec2{-l.SunDirection[0] / l.SunDirection[1], -l.SunDirection[2] / l.SunDirection[1]}
}
