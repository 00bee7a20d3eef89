package shot

import (
	"strconv"

	c "nishiki/components"
)

var skyScenes = []scene{
	underSky("dawn", 6.3, c.Sunny),
	underSky("cloud", 13, c.Cloudy),
	underSky("rain", 11, c.Rainy),
	underSky("storm", 15, c.Stormy),
	underSky("sunset", 18.1, c.Sunny),
	underSky("evening", 19.4, c.Sunny),
	underSky("night", 23, c.Sunny),
}

// underSky is the whole garden at an hour and in a weather, unless the tuning holds others.
func underSky(name string, hour float64, spell c.Spell) scene {
	return scene{name, func(s *studio) error {
		climate := c.ClimateTuning.Of(s.Tuning)
		if !climate.HoldHour {
			s.game.Send(c.Tune{Key: "sky.hour", Value: strconv.FormatFloat(hour, 'f', -1, 64)})
			s.game.Send(c.Tune{Key: "sky.hold_hour", Value: "true"})
		}
		if !climate.HoldWeather {
			s.game.Send(c.Tune{Key: "sky.weather", Value: strconv.Itoa(int(spell))})
			s.game.Send(c.Tune{Key: "sky.hold_weather", Value: "true"})
		}
		s.open(func() {})
		s.film(0.9)
		s.drawUntilSettled(s.frame)
		return nil
	}}
}
