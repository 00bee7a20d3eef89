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
	switch chosen := chosenSeasons(g); {
	case chosen.Held != season.Best:
		sky.Year = chosen.Held.Start()
	case chosen.Calendar != c.NoCalendar && date != nil:
		sky.Year = season.OnDate(date.Month, date.Day, chosen.Calendar == c.SouthernCalendar)
	default:
		sky.Year = season.Year(math.Mod(float64(sky.Year+season.Year(dt/climate.SeasonLength)), 4))
	}
}

// chosenSeasons is the player's choice, unless the tuning holds a season.
func chosenSeasons(g *Game) c.ChooseSeasons {
	if climate := c.ClimateTuning.Of(g.Tuning); climate.HoldSeason {
		return c.ChooseSeasons{Held: season.All[climate.Season]}
	}
	if chosen := ecs.Peek(c.SeasonChoices, g.World, c.Garden); chosen != nil {
		return *chosen
	}
	return c.ChooseSeasons{}
}

var _ = handle(func(g *Game, chosen c.ChooseSeasons) {
	if chosen.Valid() {
		c.SeasonChoices.Set(g.World, c.Garden, chosen)
	}
})

// turnYear is passSeasons for one tick. It tells of a season that comes while time passes, and that the player did not choose.
func turnYear(g *Game, sky *c.Sky, dt float32) {
	before := sky.Year.Season()
	passSeasons(g, sky, dt)
	now := sky.Year.Season()
	if now == before {
		return
	}
	g.Emit(c.SeasonCame{Season: now})
	if dt > 0 && chosenSeasons(g).Held == season.Best {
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
