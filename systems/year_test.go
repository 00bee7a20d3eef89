package systems_test

import (
	"slices"
	"testing"
	"time"

	c "nishiki/components"
	"nishiki/procgen/season"
)

func (p *pond) season() season.Season { return c.Skies.Get(p.World, c.Garden).Year.Season() }

func TestTheYearTurnsAndEachSeasonIsNoted(t *testing.T) {
	p, _ := underSky(t, 1, "sky.season_length=10")
	var seen []season.Season
	for range 420 {
		p.Tick()
		seen = append(seen, p.season())
	}
	want := []season.Season{season.Spring, season.Summer, season.Autumn, season.Winter, season.Spring}
	if seen = slices.Compact(seen); !slices.Equal(seen, want) {
		t.Errorf("the seasons were %v", seen)
	}
	if entries := *c.Journals.Get(p.World, c.Garden); len(entries) != 4 {
		t.Errorf("the journal has %v", entries)
	}
}

func TestTheYearFollowsTheDateUnlessItIsHeldAndAPreviewChangesNothing(t *testing.T) {
	p := settled(t)
	p.run(0, c.ChooseSeasons{Calendar: c.NorthernCalendar})
	for _, step := range []struct {
		command c.Command
		want    season.Season
	}{
		{c.SetDate{Month: time.January, Day: 9}, season.Winter},
		{c.SetDate{Month: 14, Day: -3}, season.Winter},
		{c.ChooseSeasons{Calendar: c.SouthernCalendar}, season.Summer},
		{c.ChooseSeasons{Held: 9}, season.Summer},
		{c.ChooseSeasons{Held: season.Spring}, season.Spring},
		{c.PreviewSeason{Season: season.Autumn}, season.Spring},
	} {
		p.run(0.3, step.command)
		if p.season() != step.want {
			t.Errorf("after %+v it is %v", step.command, p.season())
		}
	}
	shown := func() season.Season { return c.PlantSpecimens.Get(p.World, p.all(c.Has(c.PlantSpecimens))[0]).Season }
	previewed := shown()
	p.run(0.3, c.PreviewSeason{})
	if previewed != season.Autumn || shown() != season.Spring {
		t.Errorf("a plant showed %v, and then %v", previewed, shown())
	}
}

func TestAWinterStormIsSilentSnow(t *testing.T) {
	p, sky := underSky(t, 1, "sky.hold_season=true", "sky.season=3", "sky.hold_weather=true", "sky.weather=4")
	for range 1500 {
		p.Tick()
		if sky.Rain != 0 || sky.Wet != 0 || sky.Flash > 0 || sky.Snow != 1 || len(p.sounds) > 0 {
			t.Fatalf("the sky is %+v, with the sounds %v", *sky, p.sounds)
		}
	}
}

func TestKoiAreSlowerInWinterAndStillBreed(t *testing.T) {
	speed := func(p *pond) (sum float32) {
		for range 10 {
			p.run(2)
			for _, id := range p.residents() {
				sum += c.Swims.Get(p.World, id).SpeedMps
			}
		}
		return sum
	}
	winter := settled(t, "sky.hold_season=true", "sky.season=3")
	if share := speed(winter) / speed(settled(t)); share > 0.85 {
		t.Errorf("they keep %v of their speed", share)
	}
	koi := winter.living(winter.Shore.MainPond)
	winter.run(33, c.Mate{First: koi[0], Second: koi[1]})
	hatched := c.HatchedBroods.Get(winter.World, c.Garden) != nil
	if !hatched || !slices.Contains(winter.sounds, "winter") || slices.Contains(winter.sounds, "summer") {
		t.Error("nothing hatched, or the season does not sound like winter")
	}
}
