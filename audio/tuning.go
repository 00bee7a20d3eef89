package audio

import "nishiki/assets"

var section = assets.Register[tunables]("sound")

// tunables are explained in assets/tuning/sound.toml.
type tunables struct {
	Volume          float32 `range:"0,2"`
	Ceiling         float32 `range:"0.1,0.99"`
	LimiterReleaseS float32 `range:"0.02,2" unit:"s"`

	NearM     float32 `range:"0.5,100" unit:"m"`
	Fade      float32 `range:"0,2"`
	PanWidth  float32 `range:"0,3"`
	Scatter   float32 `range:"0,1"`
	Variation float32 `range:"0,0.5"`

	BubbleCycles float32 `range:"3,50"`
	BubbleRise   float32 `range:"0,0.6"`

	SmallM   float32 `range:"0.005,0.2" unit:"m"`
	LargeM   float32 `range:"0.3,5" unit:"m"`
	FastMps  float32 `range:"1,20" unit:"m/s"`
	Gentlest float32 `range:"0,1"`

	PlopGain    float32 `range:"0,1"`
	PlopSmallHz float32 `range:"200,2000" unit:"Hz"`
	PlopLargeHz float32 `range:"60,1000" unit:"Hz"`
	PlopCycles  float32 `range:"3,50"`
	PlopDelayS  float32 `range:"0,0.3" unit:"s"`

	GurgleGain    float32 `range:"0,1"`
	GurgleBubbles int     `range:"0,40"`
	GurgleSpread  float32 `range:"1,10"`
	GurgleS       float32 `range:"0.05,2" unit:"s"`

	WashGain   float32 `range:"0,1"`
	WashHz     float32 `range:"200,6000" unit:"Hz"`
	WashSink   float32 `range:"0,0.5"`
	WashSwellS float32 `range:"0.002,0.2" unit:"s"`
	WashDecayS float32 `range:"0.02,1" unit:"s"`

	SprayGain    float32 `range:"0,1"`
	SprayBubbles int     `range:"0,80"`
	SprayHz      float32 `range:"1000,10000" unit:"Hz"`

	DropGain   float32 `range:"0,1"`
	Drops      int     `range:"0,30"`
	DropLowHz  float32 `range:"300,5000" unit:"Hz"`
	DropHighHz float32 `range:"300,8000" unit:"Hz"`
	DropS      float32 `range:"0.1,3" unit:"s"`

	LiftGain   float32 `range:"0,2"`
	LiftSwellS float32 `range:"0.005,0.5" unit:"s"`
	LiftDrops  int     `range:"0,40"`
	LiftDripS  float32 `range:"0.2,4" unit:"s"`

	PlipGain float32 `range:"0,1"`
	PlipHz   float32 `range:"300,4000" unit:"Hz"`
}
