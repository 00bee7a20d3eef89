package systems_test

import (
	"math"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
)

const dayS = 86400

// withFry has a brood of the player's that has just hatched in the main pond.
func withFry(t *testing.T) *pond {
	p := settled(t, "life.court_time=1", "life.hatch_time=1")
	koi := p.living(p.Shore.MainPond)
	p.run(3, c.Mate{First: koi[0], Second: koi[1]})
	p.stage.Hold(func(scene *snapshot.Scene) { scene.Notices = nil })
	return p
}

func TestADayAwayRaisesFryBringsABroodAndCountsAsMuchAsAYear(t *testing.T) {
	day, year := withFry(t), withFry(t)
	before := len(day.residents())
	day.run(0, c.ComeBack{AwayS: dayS})
	year.run(0, c.ComeBack{AwayS: 365 * dayS})
	news := c.Homecomings.Get(day.World, c.Garden)
	if news == nil || news.Adults < 8 || news.Koi < news.Adults || len(news.Broods) != 1 || news.Season != season.Summer {
		t.Fatalf("the news is %+v", news)
	}
	if !news.Broods[0].Ready() || len(day.residents()) != before+len(news.Broods[0].Fry) {
		t.Errorf("%d koi became %d, with the brood %+v", before, len(day.residents()), news.Broods[0])
	}
	day.stage.Hold(func(scene *snapshot.Scene) {
		if len(scene.Notices) > 0 {
			t.Errorf("beside the page, the player is told %v", scene.Notices)
		}
	})
	if day.hash() != year.hash() {
		t.Error("a year differs from a day")
	}
	day.run(10)
}

func TestComingBackEveryDayNeitherLosesKoiNorFillsAPond(t *testing.T) {
	p := withFry(t)
	owned := p.residents()
	for range 30 {
		p.run(0.8, c.ComeBack{AwayS: dayS})
	}
	for _, id := range owned {
		if !p.World.Alive(id) {
			t.Errorf("koi %d is gone", id)
		}
	}
	for _, count := range c.Censuses.Get(p.World, c.Garden).Ponds {
		if count.Capacity > 0 && count.Koi > count.Capacity {
			t.Errorf("a pond is overfull: %+v", count)
		}
	}
}

func TestNoTimeBadTimeAndTheSwitchChangeNothing(t *testing.T) {
	p := withFry(t)
	p.run(0, c.Pause{On: true})
	before := p.hash()
	p.run(0, c.ComeBack{AwayS: -dayS}, c.ComeBack{AwayS: 120}, c.ComeBack{AwayS: math.NaN()})
	p.run(0, c.Tune{Key: "away.counts", Value: "false"}, c.ComeBack{AwayS: dayS})
	if p.hash() != before || c.Homecomings.Get(p.World, c.Garden) != nil {
		t.Error("the garden changed")
	}
}

func TestWithNothingToSayThereIsNoPageAndTheFirstBroodStaysThePlayers(t *testing.T) {
	p := settled(t)
	c.AwaitsPairing.Set(p.World, c.Garden, true)
	p.run(0, c.ComeBack{AwayS: dayS})
	c.Homecomings.Remove(p.World, c.Garden)
	p.run(0, c.ComeBack{AwayS: dayS})
	if news := c.Homecomings.Get(p.World, c.Garden); news != nil || c.HatchedBroods.Get(p.World, c.Garden) != nil {
		t.Errorf("the news is %+v, or a brood has hatched", news)
	}
}

func TestSeedsFlowerDuringTimeAwayEvenInAPause(t *testing.T) {
	p := settled(t)
	plants := p.all(c.Has(c.Plants), c.Has(c.Placements))
	id := plants[slices.IndexFunc(plants, func(id c.ID) bool { return c.Plants.Get(p.World, id).Species == plant.Iris })]
	iris := *c.Plants.Get(p.World, id)
	c.Plants.Set(p.World, id, plant.Cross(iris, iris, 0, p.Rand))
	p.run(1)
	p.run(0, c.Pause{On: true}, c.ComeBack{AwayS: dayS})
	if news := c.Homecomings.Get(p.World, c.Garden); news == nil || news.Plants != 1 || !c.Plants.Get(p.World, id).Stage.Mature() {
		t.Errorf("the news is %+v", news)
	}
}
