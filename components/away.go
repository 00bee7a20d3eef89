package components

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
)

var (
	// ChosenPairs is on the Garden once the player has paired two koi. It has the latest two.
	ChosenPairs = register[[2]ID]("nishiki.chosen_pair", Spec{Saved: true})
	// Homecomings is on the Garden after time away that left something to tell. It belongs to one sitting.
	Homecomings = register[Homecoming]("nishiki.homecoming", Spec{Snapshot: OnChange})
)

// ComeBack tells the garden for how much real time it was closed, or the computer slept.
type ComeBack struct{ AwayS float64 }

// CommandName is "nishiki.come_back".
func (ComeBack) CommandName() string { return "nishiki.come_back" }

// CameBack is the event of the garden's clock jumping ahead after time away.
type CameBack struct{ GainedS float64 }

// Homecoming is what happened during time away.
type Homecoming struct {
	AtS, AwayS float64
	Koi        int // that have grown
	Adults     int // those of them that came of age
	Plants     int // that have grown
	Broods     []HatchedBrood
	Season     season.Season // season.Best unless another has come
}

// Absence is how time away counts.
type Absence struct {
	Counts     bool
	Shortest   float32 `range:"60,86400" unit:"s"`
	Longest    float32 `range:"3600,86400" unit:"s"`
	Gain       float32 `range:"60,36000" unit:"s"`
	BroodAfter float32 `range:"60,86400" unit:"s"`
}

// AwayTuning holds the tunables of tuning/away.toml.
var AwayTuning = assets.Register[Absence]("away")

// GainS is how far some real time away puts the garden's clock ahead. The first hours count most.
func (a *Absence) GainS(awayS float64) float32 {
	if !a.Counts || !(awayS >= float64(a.Shortest)) {
		return 0
	}
	countedS := float32(min(awayS, float64(a.Longest)))
	return min(countedS, a.Gain*scalar.Sqrt(countedS/a.Longest))
}
