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

// SeasonChoices is on the Garden once its player has chosen how the year turns.
var SeasonChoices = register[ChooseSeasons]("nishiki.season_choice", Spec{Saved: true, Snapshot: OnChange})

// ChooseSeasons sets how this garden's year turns. With the zero value it follows the garden's time.
type ChooseSeasons struct {
	Held     season.Season // season.Best for none
	Calendar int
}

// CommandName is "nishiki.choose_seasons".
func (ChooseSeasons) CommandName() string { return "nishiki.choose_seasons" }

// Valid reports whether it names a known season and calendar.
func (s ChooseSeasons) Valid() bool {
	return s.Held <= season.Winter && s.Calendar >= NoCalendar && s.Calendar <= SouthernCalendar
}

// The values of ChooseSeasons.Calendar.
const (
	NoCalendar = iota
	NorthernCalendar
	SouthernCalendar
)

// SetDate tells the garden the real date, which the year follows if the player has chosen a calendar.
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
