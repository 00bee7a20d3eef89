package components

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
)

// Breeding is the timing and size of broods. The interface reads it too, so that its forecasts are true.
type Breeding struct {
	CourtTime    float32 `range:"1,600" unit:"s"`
	HatchTime    float32 `range:"1,3600" unit:"s"`
	RestTime     float32 `range:"1,3600" unit:"s"`
	FewestFry    int     `range:"1,100"`
	MostFry      int     `range:"1,100"`
	Mutation     float32 `range:"0,1"`
	PondCapacity float32 `range:"0.1,10" unit:"koi/m²"`
	AdultAge     float32 `range:"1,36000" unit:"s"`
	FullGrownAge float32 `range:"1,360000" unit:"s"`
	WildEvery    float32 `range:"1,3600" unit:"s"`
	FoodRange    float32 `range:"1,10" unit:"m"`
	FoodTime     float32 `range:"1,600" unit:"s"`
}

// LifeTuning holds the tunables of tuning/life.toml.
var LifeTuning = assets.Register[Breeding]("life")

// Promise is what the player knows of the points of a koi of some age.
func (b *Breeding) Promise(score appraisal.Score, ageS float32) appraisal.Range {
	return appraisal.Promise(score.Points, ageS/b.AdultAge)
}

// Youth is 1 at hatching and 0 once a koi has all its black, which is when it has been an adult as long as it was a fry.
func (b *Breeding) Youth(ageS float32) float32 { return scalar.Clamp(1-ageS/(2*b.AdultAge), 0, 1) }

// LengthM is the length of a koi of a genetic size at an age. Fry shoot up, so that their markings soon show.
func (b *Breeding) LengthM(size genome.Stature, ageS float32) float32 {
	if size.Farmed {
		// Koi Farm's own curve at its usual speed, so that a koi from there keeps both its age and its length.
		const fullGrownS, speed = 65535.0 / 14, 35
		age := scalar.Clamp(ageS/fullGrownS, 0, 1)
		return scalar.Mix(0.6, 1.2, size.Share) * (0.1 + 0.9*age*(speed+1)/(speed*age+1))
	}
	const hatchM = 0.13
	adultM := scalar.Mix(0.6, 0.72, size.Share)
	fullM := scalar.Mix(0.78, 1.2, size.Share)
	if ageS < b.AdultAge {
		young := max(ageS, 0) / b.AdultAge
		return scalar.Mix(hatchM, adultM, young*2.8/(1+1.8*young))
	}
	left := 1 - scalar.Clamp((ageS-b.AdultAge)/max(b.FullGrownAge-b.AdultAge, 1), 0, 1)
	return scalar.Mix(fullM, adultM, left*left)
}
