package components

// Skies is on the Garden.
var Skies = Register[Sky]("sky", Spec{Saved: true, Snapshot: EveryTick})

// Sky is the weather and the time of day.
type Sky struct {
	Hour  float32 // 0 up to 24
	Dusk  float32 // 0 by day, 1 when the lanterns are all the light there is
	Cloud float32 // these three run from 0 to 1
	Rain  float32
	Wind  float32
}
