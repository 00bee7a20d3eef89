package fish

import "nishiki/assets"

// look is koi.toml, which says what each field does. They are also uniforms of the koi shaders.
type look struct {
	White, Red, Orange, Yellow, Black, Brown, Slate, Indigo assets.Color
	Blue, Purple, Green, Pink                               assets.Color
	Teal, Moss, Plum, Bordeaux, Umber                       assets.Color
	Platinum, Gold, Copper                                  assets.Color

	ToneSpread float32 `range:"0,1"`

	FadedColor, YellowedWhite, SnowWhite assets.Color
	ThinBlack, LacquerBlack, SunkenBlack assets.Color
	SmudgeColor, DarkSpeck, PaleSpeck    assets.Color

	Deepening float32 `range:"0,1"`
	Fading    float32 `range:"0,1"`
	Mottling  float32 `range:"0,2"`
	Bleed     float32 `range:"0,1"`

	BellyColor, NetColor, InkColor, FleshColor assets.Color
	IrisColor, PupilColor                      assets.Color
	SheenColor, GoldGlitter, SilverGlitter     assets.Color
	HaloColor, GlowColor                       assets.Color

	BellyPallor float32 `range:"0,1"`
	Saddle      float32 `range:"0,1"`
	Roundness   float32 `range:"0,1"`
	Contour     float32 `range:"0,1"`
	Gloss       float32 `range:"0,1"`
	Sheen       float32 `range:"0,1"`
	Lustre      float32 `range:"0,2"`
	Glitter     float32 `range:"0,2"`
	ScaleRelief float32 `range:"0,2"`
	Scallop     float32 `range:"0,1"`
	FinOpacity  float32 `range:"0.1,1"`
	FinRays     float32 `range:"0,1"`
	WaterTint   float32 `range:"0,1"`
	FillLight   float32 `range:"0,3"`
	HaloShade   float32 `range:"0,1"`
	HaloWidth   float32 `range:"0,0.2" unit:"lengths"`
	GlowWidth   float32 `range:"0,0.2" unit:"lengths"`

	DeepTint      float32 `range:"0,1"`
	MurkDepth     float32 `range:"0.05,3" unit:"m"`
	Softening     float32 `range:"0,6"`
	AwashDepth    float32 `range:"0.002,0.06" unit:"m"`
	WetShine      float32 `range:"0,1"`
	DappleColor   assets.Color
	Dapple        float32 `range:"0,1"`
	DappleSize    float32 `range:"0.1,1.5" unit:"m"`
	DappleSpeed   float32 `range:"0,4"`
	HourHue       float32 `range:"0,1"`
	HourDimming   float32 `range:"0,1"`
	HourFading    float32 `range:"0,1"`
	LanternWarmth float32 `range:"0,1"`

	DepthColor, OvershadowColor, WakeColor assets.Color

	FlankTint  float32 `range:"0,1"`
	PondScales float32 `range:"0,3"`
	PondBleed  float32 `range:"0,1"`
	Membrane   float32 `range:"0,1"`
	Flourish   float32 `range:"0,1"`
	Wake       float32 `range:"0,1"`
	WakeDepth  float32 `range:"0.02,1" unit:"m"`
	WakeLength float32 `range:"0.5,3" unit:"lengths"`

	PaleGlowColor     assets.Color
	GlowByDay         float32 `range:"0,1"`
	GlowTint          float32 `range:"0,1"`
	GlowRim           float32 `range:"0,2"`
	GlowScales        float32 `range:"0,2"`
	GlowShadow        float32 `range:"0,1"`
	GlowPulse         float32 `range:"0,1"`
	GlowPulseTime     float32 `range:"1,20" unit:"s"`
	AuraReach         float32 `range:"0.2,2" unit:"lengths"`
	AuraByDay         float32 `range:"0,2"`
	AuraByNight       float32 `range:"0,2"`
	AuraHue           float32 `range:"0,1"`
	AuraRipple        float32 `range:"0,1"`
	PortraitAura      float32 `range:"0,2"`
	PortraitAuraReach float32 `range:"0.1,1" unit:"lengths"`
	PearlStrength     float32 `range:"0,2"`
	PearlBands        float32 `range:"0.2,4"`

	GlideSway float32 `range:"0,1" unit:"rad"`
	BurstSway float32 `range:"0,1.5" unit:"rad"`
	Waves     float32 `range:"0.3,1.5"`
	TailFan   float32 `range:"0.2,1"`
	ShowBack  float32 `range:"0,0.6" unit:"rad"`
	Scull     float32 `range:"0,0.5" unit:"rad"`

	ShadowStrength float32 `range:"0,1"`
	BedBlur        float32 `range:"0,1"`
	ShadowBlur     float32 `range:"0,0.3"`

	MeshFrom   float32 `range:"8,100" unit:"px"`
	SpeckBelow float32 `range:"0,12" unit:"px"`
}

var lookSection = assets.Register[look]("koi")
