package landscape

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Water is the look and feel of the ponds.
type Water struct {
	SandColor, PebbleColor, WetColor, AlgaeColor assets.Color

	Reflectance float32 `range:"0,1"`
	Glint       float32 `range:"0,3"`

	Reflections, ReflectionGapClosing, Refraction, Caustics, Meniscus, WetShore, Filtered bool

	WarmReflections float32 `range:"0,1"`
	Mirroring       float32 `range:"0,1"`
	Wobble          float32 `range:"0,3"`
	Bending         float32 `range:"0,3"`
	CausticColor    assets.Color
	CausticStrength float32 `range:"0,1"`
	DullCaustics    float32 `range:"0,1"`
	MeniscusWidth   float32 `range:"0.01,0.14" unit:"m"`
	MeniscusCurl    float32 `range:"0,2"`
	DryingTime      float32 `range:"0.1,120" unit:"s"`
	Lapping         float32 `range:"0,3"`

	FlowSpeed float32 `range:"0,2" unit:"m/s"`
	WaveSpeed float32 `range:"0.1,3" unit:"m/s"`
	WaveLife  float32 `range:"0.3,20" unit:"s"`
	Wind      float32 `range:"0,5"`
	Wake      float32 `range:"0,5"`

	SprayColor, PelletColor, EggColor assets.Color
}

// Ground is the look of the land.
type Ground struct {
	DeepMossColor, MossColor, BrightMossColor, SoilColor assets.Color

	HazeColor     assets.Color
	HazeWidth     float32 `range:"1,14" unit:"m"`
	Sway          float32 `range:"0,5"`
	Gale          float32 `range:"0,3"`
	RainDarkening float32 `range:"0,1"`
}

// The tunables of tuning/water.toml and tuning/ground.toml.
var (
	WaterTuning  = assets.Register[Water]("water")
	GroundTuning = assets.Register[Ground]("ground")
)

// Haze is how much of a point is hidden, in a garden of some half size.
func (g *Ground) Haze(at, half mgl32.Vec2) float32 {
	past := mgl32.Vec2{scalar.Abs(at[0]), scalar.Abs(at[1])}.Sub(half)
	return scalar.Smoothstep(0, g.HazeWidth, scalar.Hypot(max(past[0]+g.HazeWidth, 0), max(past[1]+g.HazeWidth, 0)))
}
