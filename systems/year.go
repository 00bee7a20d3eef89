package systems

import (
	"math"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/season"
)

// passSeasons moves the year on by some of the garden's time, unless it is held or follows the calendar.
func passSeasons(g *Game, sky *c.Sky, dt float32) {
	climate := c.ClimateTuning.Of(g.Tuning)
	date := ecs.Peek(c.Dates, g.World, c.Garden)
	switch {
	case climate.HoldSeason:
		sky.Year = season.All[climate.Season].Start()
	case climate.Calendar != c.NoCalendar && date != nil:
		sky.Year = season.OnDate(date.Month, date.Day, climate.Calendar == c.SouthernCalendar)
	default:
		sky.Year = season.Year(math.Mod(float64(sky.Year+season.Year(dt/climate.SeasonLength)), 4))
	}
}

// turnYear is passSeasons for one tick. It tells of a season that comes while time passes, and that the player did not choose.
func turnYear(g *Game, sky *c.Sky, dt float32) {
	before := sky.Year.Season()
	passSeasons(g, sky, dt)
	now := sky.Year.Season()
	if now == before {
		return
	}
	g.Emit(c.SeasonCame{Season: now})
	if dt > 0 && !c.ClimateTuning.Of(g.Tuning).HoldSeason {
		g.Notify(c.Notice{Message: assets.NewMessage("seasons.came." + now.String()), Topic: "season", Screen: c.SeasonScreen})
	}
}

var _ = handle(func(g *Game, date c.SetDate) {
	if date.Month >= time.January && date.Month <= time.December && date.Day >= 1 && date.Day <= 31 {
		c.Dates.Set(g.World, c.Garden, date)
	}
})

var _ = handle(func(g *Game, preview c.PreviewSeason) {
	if preview.Season >= season.Spring && preview.Season <= season.Winter {
		c.PreviewedSeasons.Set(g.World, c.Garden, preview.Season)
	} else {
		c.PreviewedSeasons.Remove(g.World, c.Garden)
	}
})

// shownYear is the time of year that models are built for.
func shownYear(g *Game) season.Year {
	if previewed := ecs.Peek(c.PreviewedSeasons, g.World, c.Garden); previewed != nil {
		return previewed.Start()
	}
	return ecs.Peek(c.Skies, g.World, c.Garden).Year
}
