package systems

import (
	"math"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

// changeSky also runs in a pause, where no time passes, so that a held hour or weather shows at once.
var changeSky = System{Name: "sky", WhilePaused: true, Start: func(g *Game) func() {
	return func() {
		climate, dt := c.ClimateTuning.Of(g.Tuning), g.TickS()
		if g.isPaused() || isFounding(g) {
			dt = 0
		}
		sky := c.Skies.Get(g.World, c.Garden)
		weather := c.Weathers.Get(g.World, c.Garden)
		passHours(sky, climate, dt)
		turnYear(g, sky, dt)
		changeWeather(sky, weather, climate, dt)
		if strike(sky, weather, climate, dt) && climate.Thunder {
			g.Sound(c.Sound{Event: "thunder", At: onWater(g.focus.At)})
		}
	}
}}

func passHours(sky *c.Sky, climate *c.Climate, dt float32) {
	sky.Hour += dt / climate.HourLength * scalar.Mix(1, climate.NightPace, sky.Dusk*sky.Dusk)
	if climate.HoldHour {
		sky.Hour = climate.Hour
	}
	if sky.Hour >= 24 {
		sky.Hour -= 24
	}
	sky.Dusk = c.DuskAt(sky.Hour)
}

func changeWeather(sky *c.Sky, w *c.Weather, climate *c.Climate, dt float32) {
	ease := scalar.Ease(dt, climate.ChangeTime)
	switch {
	case climate.HoldWeather:
		w.Spell, ease = c.Spell(climate.Weather), 1
	case w.LeftS == 0: // a garden opens on a bright morning
		w.LeftS, ease = climate.SunnyTime, 1
	case w.LeftS <= dt:
		w.Spell = nextSpell(w, climate)
		w.LeftS = w.Chance.Between(0.6, 1.4) * [...]float32{climate.SunnyTime, climate.CloudyTime, climate.WetTime}[min(w.Spell, c.Drizzly)]
	default:
		w.LeftS -= dt
	}
	goal := [...]c.Sky{
		c.Sunny:   {Cloud: climate.FairCloud, Wind: climate.Breeze},
		c.Cloudy:  {Cloud: climate.BrokenCloud, Wind: scalar.Mix(climate.Breeze, 1, 0.2)},
		c.Drizzly: {Cloud: scalar.Mix(climate.BrokenCloud, 1, 0.65), Rain: climate.Drizzle, Wind: climate.Breeze * 0.6},
		c.Rainy:   {Cloud: 1, Rain: climate.Rain, Wind: scalar.Mix(climate.Breeze, 1, 0.25)},
		c.Stormy:  {Cloud: 1, Rain: 1, Wind: 1},
	}[w.Spell]
	toward := func(now, goal float32) float32 {
		if scalar.Abs(goal-now) < 0.002 && ease > 0 { // so that rain really stops
			return goal
		}
		return scalar.Mix(now, goal, ease)
	}
	sky.Cloud, sky.Rain, sky.Wind = toward(sky.Cloud, goal.Cloud), toward(sky.Rain+sky.Snow, goal.Rain), toward(sky.Wind, goal.Wind)
	sky.Snow = 0
	*sky = sky.In(sky.Year)
	sky.Wet = max(scalar.Sqrt(sky.Rain), sky.Wet-dt/climate.DryingTime)
	if climate.HoldWeather {
		sky.Wet = scalar.Sqrt(sky.Rain)
	}
}

// nextSpell builds up by steps, and clears at once.
func nextSpell(w *c.Weather, climate *c.Climate) c.Spell {
	worse := [...]float32{c.Sunny: 1, c.Cloudy: climate.Worsening, c.Drizzly: climate.Worsening, c.Rainy: climate.StormChance, c.Stormy: 0}
	if w.Chance.Between(0, 1) < worse[w.Spell] {
		return w.Spell + 1
	}
	return c.Sunny
}

// strike lets lightning come and go, and reports whether its thunder arrives now.
func strike(sky *c.Sky, w *c.Weather, climate *c.Climate, dt float32) (thunder bool) {
	thunder = w.ThunderS > 0 && w.ThunderS <= dt && sky.Snow == 0
	w.FlashS, w.ThunderS = max(0, w.FlashS-dt), max(0, w.ThunderS-dt)
	if w.Spell == c.Stormy && sky.Rain > 0.8 && dt > 0 && w.ThunderS == 0 && w.Chance.Between(0, climate.LightningEvery) < dt {
		w.FlashS = climate.FlashTime
		w.ThunderS = climate.FlashTime + w.Chance.Between(0.2, 2)
	}
	// One swell and no flicker, which could harm the photosensitive.
	left := min(w.FlashS/climate.FlashTime, 1)
	sky.Flash = max(0, scalar.Sin(math.Pi*left*left*left))
	return thunder
}
