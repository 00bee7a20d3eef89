package landscape

import (
	"nishiki/assets"
	"nishiki/procgen/terrain"
)

// Water is the look and feel of the ponds.
type Water struct {
	SandColor, PebbleColor, WetColor, AlgaeColor assets.Color
	SiltColor, WeedColor                         assets.Color
	BedStones                                    float32 `range:"0,1"`
	Weed                                         float32 `range:"0,1"`
	Depth                                        float32 `range:"0,1"`

	Reflectance float32 `range:"0,1"`
	Glint       float32 `range:"0,3"`

	Reflections, ReflectionGapClosing, Refraction, Caustics, Meniscus, WetShore, Filtered bool

	WarmReflections float32 `range:"0,1"`
	Mirroring       float32 `range:"0,1"`
	Chop            float32 `range:"0,2"`
	Softness        float32 `range:"0,3"`
	Wobble          float32 `range:"0,3"`
	Bending         float32 `range:"0,3"`
	CausticColor    assets.Color
	CausticStrength float32 `range:"0,1"`
	DullCaustics    float32 `range:"0,1"`
	MeniscusWidth   float32 `range:"0.01,0.14" unit:"m"`
	MeniscusCurl    float32 `range:"0,2"`
	BankHeight      float32 `range:"0,0.25" unit:"m"`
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
	DeepMossColor, MossColor, BrightMossColor, SoilColor                assets.Color
	DryColor, StoneColor, RootColor                                     assets.Color
	LeafColor, RedLeafColor, FlowerColor, OtherFlowerColor, ForestColor assets.Color

	WhiteFlowerColor, CushionColor, GoldenMossColor       assets.Color
	MeadowColor, MeadowTipColor, CloverColor, NeedleColor assets.Color
	SlateColor, RustColor, GardenSandColor, GravelColor   assets.Color

	Mounds       float32 `range:"0,2"`
	Meadows      float32 `range:"0,1"`
	Cushions     float32 `range:"0,1"`
	Flowers      float32 `range:"0,2"`
	RakeSpacing  float32 `range:"0.08,0.25" unit:"m"`
	RakeWaves    float32 `range:"0,2"`
	Beaches      float32 `range:"0,1"`
	LaidStones   float32 `range:"0,1"`
	FallenLeaves float32 `range:"0,1"`
	Grass        bool
	GrassHeight  float32 `range:"0.04,0.3" unit:"m"`

	SpringColor, SummerColor, AutumnColor, WinterColor     assets.Color
	PetalColor, AutumnLeafColor, SnowColor, SnowShadeColor assets.Color

	Seasoning    float32 `range:"0,1.5"`
	AutumnLeaves float32 `range:"1,8"`
	Snow         float32 `range:"0,1"`

	MistColor assets.Color
	Mist      float32 `range:"0,1"`
	Squalls   float32 `range:"0,1"`

	HazeColor     assets.Color
	HazeWidth     float32 `range:"1,14" unit:"m"`
	HazeStrength  float32 `range:"0,1"`
	Sway          float32 `range:"0,5"`
	Gale          float32 `range:"0,3"`
	RainDarkening float32 `range:"0,1"`
}

// The tunables of tuning/water.toml and tuning/ground.toml.
var (
	WaterTuning  = assets.Register[Water]("water")
	GroundTuning = assets.Register[Ground]("ground")
)

// Swatch is the colour by which the interface shows a cover.
func (g *Ground) Swatch(cover terrain.Cover) assets.Color {
	return [...]assets.Color{
		terrain.NoCover: g.MeadowTipColor, terrain.Moss: g.MossColor, terrain.Grass: g.BrightMossColor,
		terrain.Sand: g.GardenSandColor, terrain.Pebbles: g.StoneColor, terrain.Gravel: g.GravelColor,
	}[cover]
}

// Haze is how much the air hides of a point that lies some way beyond the tended ground.
func (g *Ground) Haze(beyondM float32) float32 {
	const clearM = 2 // the wall and the house stand in clear air
	return g.hazeThrough(beyondM - clearM)
}

// farHaze is how much the air hides of a point that lies some way behind what the camera looks at.
func (g *Ground) farHaze(behindM float32) float32 { return 0.4 * g.hazeThrough(behindM) }

func (g *Ground) hazeThrough(airM float32) float32 {
	airM = max(airM, 0)
	return g.HazeStrength * airM / (airM + g.HazeWidth)
}
