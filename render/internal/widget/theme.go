package widget

import "nishiki/assets"

// Theme is the look and feel of the interface. Lengths are in points.
type Theme struct {
	Scale float32 `range:"0.5,3"`

	Paper, PaperShade, Ink, FaintInk, Gold, PaleGold, Seal assets.Color
	PoolLight, PoolDeep, PoolGleam                         assets.Color

	Grain         float32 `range:"0,0.2"`
	ShadowOpacity float32 `range:"0,1"`
	ScrimOpacity  float32 `range:"0,1"`
	PorousOpacity float32 `range:"0,1"`
	Margin        float32 `range:"0,64" unit:"pt"`
	Corner        float32 `range:"0,24" unit:"pt"`

	EaseTime    float32 `range:"0.001,1" unit:"s"`
	TipDelay    float32 `range:"0,5" unit:"s"`
	ToastTime   float32 `range:"1,60" unit:"s"`
	UndoTime    float32 `range:"1,120" unit:"s"`
	VeilTime    float32 `range:"0.01,5" unit:"s"`
	RepeatDelay float32 `range:"0.1,2" unit:"s"`
	RepeatTime  float32 `range:"0.01,1" unit:"s"`
	BlinkTime   float32 `range:"0.2,5" unit:"s"`

	PickReach       float32 `range:"0,100" unit:"pt"`
	LingerTime      float32 `range:"0,3" unit:"s"`
	DragFrom        float32 `range:"1,50" unit:"pt"`
	HoldTime        float32 `range:"0.1,3" unit:"s"`
	DoubleClickTime float32 `range:"0.1,2" unit:"s"`
	WheelStep       float32 `range:"10,400" unit:"pt"`
	NetRadius       float32 `range:"16,240" unit:"pt"`

	OrbitRate      float32 `range:"0.01,2" unit:"°/pt"`
	TurnSpeed      float32 `range:"10,360" unit:"°/s"`
	TurnStep       float32 `range:"5,180" unit:"°"`
	PanSpeed       float32 `range:"0.1,5" unit:"heights/s"`
	ZoomStep       float32 `range:"1.01,2"`
	FollowDistance float32 `range:"2,30" unit:"m"`

	ForecastSamples int     `range:"20,5000"`
	ForecastLeast   float32 `range:"0,1"`
	PortraitBeat    float32 `range:"0,3" unit:"Hz"`

	VatLight, VatDeep, VatGleam, VatRim, ShowFloor assets.Color

	JudgingTime float32 `range:"0.1,5" unit:"s"`
}

// Tuning holds the tunables of tuning/ui.toml.
var Tuning = assets.Register[Theme]("ui")
