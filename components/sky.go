package components

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
)

// These are on the Garden.
var (
	Skies    = register[Sky]("sky", Spec{Saved: true, Snapshot: EveryTick})
	Weathers = register[Weather]("weather", Spec{Saved: true})
)

// Sky is the weather and the time of day.
type Sky struct {
	Hour  float32 // 0 up to 24
	Dusk  float32 // 0 by day, 1 when the lanterns are all the light there is
	Cloud float32 // these run from 0 to 1
	Rain  float32
	Snow  float32 // falls in winter, in place of rain
	Wind  float32
	Wet   float32 // the land, which dries slowly
	Flash float32 // of lightning, whether or not the player wants to see it
	Year  season.Year
}

// Spell is a kind of weather.
type Spell int

// The spells, from fair to foul.
const (
	Sunny Spell = iota
	Cloudy
	Drizzly
	Rainy
	Stormy
)

// Weather is what the sky is moving toward.
type Weather struct {
	Spell    Spell
	LeftS    float32 // of the spell; 0 before the first
	FlashS   float32 // left of the lightning
	ThunderS float32 // until its thunder; 0 for none
	Chance   Chance  // its own, so that the weather changes nothing else
}

// The sun rises and sets at these hours.
const (
	SunriseHour = 6
	SunsetHour  = 19
)

// DuskAt is Sky.Dusk at an hour.
func DuskAt(hour float32) float32 {
	return max(scalar.Smoothstep(SunsetHour-0.9, SunsetHour+1, hour), scalar.Smoothstep(SunriseHour+0.6, SunriseHour-1.2, hour))
}

// Climate is how days and weather pass, and how much of them the player wants.
type Climate struct {
	Thunder, Flashes, ReducedMotion bool
	Calm                            float32 `range:"0.05,1"`

	HoldHour    bool
	Hour        float32 `range:"0,24" unit:"h"`
	HoldWeather bool
	Weather     int `range:"0,4"`
	HoldSeason  bool
	Season      int `range:"0,3"`

	HourLength     float32 `range:"1,3600" unit:"s"`
	SeasonLength   float32 `range:"10,86400" unit:"s"`
	NightPace      float32 `range:"1,10"`
	SunnyTime      float32 `range:"10,7200" unit:"s"`
	CloudyTime     float32 `range:"10,7200" unit:"s"`
	WetTime        float32 `range:"10,7200" unit:"s"`
	Worsening      float32 `range:"0,1"`
	StormChance    float32 `range:"0,1"`
	ChangeTime     float32 `range:"1,120" unit:"s"`
	FairCloud      float32 `range:"0,1"`
	BrokenCloud    float32 `range:"0,1"`
	Drizzle        float32 `range:"0,1"`
	Rain           float32 `range:"0,1"`
	Breeze         float32 `range:"0,1"`
	DryingTime     float32 `range:"1,600" unit:"s"`
	LightningEvery float32 `range:"3,300" unit:"s"`
	FlashTime      float32 `range:"0.5,3" unit:"s"`
}

// ClimateTuning holds the tunables of tuning/sky.toml.
var ClimateTuning = assets.Register[Climate]("sky")
