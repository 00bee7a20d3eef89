package components

import (
	"time"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
)

// These are on the Garden once their commands have come, and belong to one sitting.
var (
	Dates = register[SetDate]("nishiki.date", Spec{})
	// PreviewedSeasons is the season that pictures show in place of the garden's. No rule may read it.
	PreviewedSeasons = register[season.Season]("nishiki.previewed_season", Spec{Snapshot: OnChange})
)

// SeasonScreen is the Notice.Screen of a season's coming.
const SeasonScreen = "seasons"

// The values of Climate.Calendar.
const (
	NoCalendar = iota
	NorthernCalendar
	SouthernCalendar
)

// SetDate tells the garden the real date, which the year follows if Climate.Calendar says so.
type SetDate struct {
	Month time.Month
	Day   int
}

// CommandName is "nishiki.set_date".
func (SetDate) CommandName() string { return "nishiki.set_date" }

// PreviewSeason has the garden drawn in a season, while its year goes on as before. season.Best ends that.
type PreviewSeason struct{ Season season.Season }

// CommandName is "nishiki.preview_season".
func (PreviewSeason) CommandName() string { return "nishiki.preview_season" }

// SeasonCame is the event of the year turning.
type SeasonCame struct{ Season season.Season }

// In is the same sky at another time of year. What falls is snow in winter, and else rain.
func (s Sky) In(year season.Year) Sky {
	falling := s.Rain + s.Snow
	frozen := scalar.Smoothstep(0.3, 0.5, year.Share(season.Winter))
	s.Year = year
	s.Rain, s.Snow = falling*(1-frozen), falling*frozen
	s.Wet = min(s.Wet, 1-frozen)
	return s
}
