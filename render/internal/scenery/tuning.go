package scenery

import "nishiki/assets"

// Look is scenery.toml, which says what each field does.
type Look struct {
	LeafGlow      float32 `range:"0,1"`
	FillColor     assets.Color
	StoneBounce   float32 `range:"0,1"`
	StoneContrast float32 `range:"0.5,2"`
	Brushwork     float32 `range:"0,1"`
	Sheltering    float32 `range:"0,1"`
	AirColor      assets.Color
	LampWrap      float32 `range:"0,1"`
	WindowGlow    float32 `range:"0,2"`
	UnlitWindow   float32 `range:"0,1"`
	RainDarkening float32 `range:"0,1"`

	ShadowStrength float32 `range:"0,1"`
	ShadowSoftness float32 `range:"0.01,0.3"`
	DullShadows    float32 `range:"0,1"`
	Seating        float32 `range:"0,1"`
	ContactShade   float32 `range:"0,1"`
	CrownShade     float32 `range:"0,1"`

	Underside        float32 `range:"0,1"`
	ReflectionFade   float32 `range:"0,1"`
	ReflectionHeight float32 `range:"0.5,6" unit:"m"`

	GustSize  float32 `range:"1,30" unit:"m"`
	GustSpeed float32 `range:"0,10" unit:"m/s"`
	Nodding   float32 `range:"0,2"`
	NodRate   float32 `range:"0,2" unit:"Hz"`
	Leaning   float32 `range:"0,3"`

	WeedGlow float32 `range:"0.5,3"`
	WeedMurk float32 `range:"0,1"`

	TreeFading   float32 `range:"0,1"`
	FadedOpacity float32 `range:"0,1"`

	SnowColor  assets.Color
	SnowCover  float32 `range:"0,1"`
	ChangeTime float32 `range:"0.01,5" unit:"s"`
	LiftHeight float32 `range:"0.05,1" unit:"m"`
}

// Tuning holds the tunables of tuning/scenery.toml.
var Tuning = assets.Register[Look]("scenery")
