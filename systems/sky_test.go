package systems_test

import (
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/systems"
)

// underSky is a garden in which only the sky moves, so that days pass quickly.
func underSky(t *testing.T, seed uint64, settings ...string) (*pond, *c.Sky) {
	t.Helper()
	p := start(t, seed, 1, nil, append(settings, "loop.tick_hz=10")...)
	p.Game = systems.New(systems.Setup{
		Seed: seed, Koi: 1, Tuning: p.Tuning, Sound: func(s c.Sound) { p.sounds = append(p.sounds, s.Event) },
		Schedule: slices.DeleteFunc(systems.Schedule(), func(s systems.System) bool { return s.Name != "sky" }),
	})
	c.Foundings.Remove(p.World, c.Garden)
	return p, c.Skies.Get(p.World, c.Garden)
}

func TestDaysBringEveryWeatherGraduallyAndStormsRarely(t *testing.T) {
	const ticks = 10 * 3600 * 12
	p, sky := underSky(t, 1)
	var spells [c.Stormy + 1]float32
	var nights, dry float32
	p.Tick()
	for tick := range ticks {
		was := *sky
		p.Tick()
		spells[c.Weathers.Get(p.World, c.Garden).Spell] += 1.0 / ticks
		nights += sky.Dusk / ticks
		if sky.Rain == 0 {
			dry += 1.0 / ticks
		}
		step := max(sky.Rain-was.Rain, was.Rain-sky.Rain, sky.Cloud-was.Cloud, was.Cloud-sky.Cloud, sky.Dusk-was.Dusk)
		if step > 0.01 || sky.Hour < 0 || sky.Hour >= 24 {
			t.Fatalf("the sky went from %+v to %+v", was, *sky)
		}
		if tick < 10*60*7 && (sky.Dusk > 0 || sky.Cloud > 0.2) {
			t.Fatalf("the first morning is not bright: %+v", *sky)
		}
	}
	if slices.Min(spells[:]) == 0 || spells[c.Sunny] < 0.6 || spells[c.Stormy] > 0.03 || dry < 0.7 || nights < 0.15 || nights > 0.35 {
		t.Errorf("the spells' shares are %v, the night's %v, and it was dry for %v", spells, nights, dry)
	}
}

func TestThunderFollowsEachFlashUnlessSwitchedOff(t *testing.T) {
	hashes := map[string]bool{}
	for on, perFlash := range map[string]int{"true": 1, "false": 0} {
		p, sky := underSky(t, 2, "sky.hold_weather=true", "sky.weather=4", "sky.thunder="+on, "sky.flashes="+on)
		flashes := 0
		for tick := 0; tick < 3000 || c.Weathers.Get(p.World, c.Garden).ThunderS > 0; tick++ {
			was := sky.Flash
			p.Tick()
			if was < 0.01 && sky.Flash >= 0.01 {
				flashes++
			}
		}
		if flashes < 5 || len(p.sounds) != flashes*perFlash {
			t.Errorf("with thunder %s, %d flashes made the sounds %v", on, flashes, p.sounds)
		}
		hash, err := p.World.Hash()
		if err != nil {
			t.Fatal(err)
		}
		hashes[hash] = true
	}
	if len(hashes) != 1 {
		t.Error("the player's switches changed the game's state")
	}
}

func TestInAPauseTheSkyStandsStillButCanBeHeld(t *testing.T) {
	p, sky := underSky(t, 1)
	p.Tick()
	p.Clock.Paused = true
	was := *sky
	p.Tick()
	if *sky != was {
		t.Errorf("it went from %+v to %+v", was, *sky)
	}
	p, sky = underSky(t, 1, "sky.hold_hour=true", "sky.hour=22", "sky.hold_weather=true", "sky.weather=3")
	p.Clock.Paused = true
	p.Tick()
	if sky.Hour != 22 || sky.Dusk != 1 || sky.Rain < 0.5 {
		t.Errorf("a rainy night is %+v", *sky)
	}
}
