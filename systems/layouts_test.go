package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/survey"
	"nishiki/procgen"
	"nishiki/procgen/planting"
	"nishiki/procgen/terrain"
	"nishiki/systems"
)

// laidOut is a new garden of 40 koi in which only the named systems run, or all if none is named.
func laidOut(t *testing.T, layout planting.Layout, seed uint64, only ...string) *pond {
	tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
	t.Cleanup(pool.Close)
	schedule := slices.DeleteFunc(slices.Clone(systems.Schedule()), func(s systems.System) bool {
		return s.Name == "plants" || s.Name == "items" || len(only) > 0 && !slices.Contains(only, s.Name)
	})
	if len(only) > 0 && len(schedule) != len(only) {
		t.Fatalf("not all of %q are systems", only)
	}
	p := &pond{t: t, stage: snapshot.NewStage(tuning)}
	p.Game = systems.New(systems.Setup{
		Seed: seed, Layout: layout, Koi: planting.UsualKoi, Tuning: tuning, Pool: pool, Stage: p.stage, Unattended: true, Schedule: schedule,
	})
	p.survey = survey.New(p.Game)
	p.Settle()
	return p
}

// swimming are the systems that found a garden and move its koi.
var swimming = []string{"commands", "clock", "shore", "founding", "stream", "crowd", "steer", "swim", "carry", "fingerprints"}

func eachLayout(t *testing.T, seeds uint64, check func(t *testing.T, layout planting.Layout, seed uint64)) {
	for _, layout := range planting.Layouts() {
		for seed := range seeds {
			t.Run(fmt.Sprint(layout, " ", seed), func(t *testing.T) {
				t.Parallel()
				check(t, layout, seed)
			})
		}
	}
}

// Each garden is founded, checked, and lived in for 32 s. A koi counts as stuck after 30 s in one place.
func TestEverySeedOfEveryLayoutIsPlayable(t *testing.T) {
	seeds := uint64(200)
	if testing.Short() {
		seeds = 4
	}
	eachLayout(t, seeds, func(t *testing.T, layout planting.Layout, seed uint64) {
		p := laidOut(t, layout, seed, swimming...)
		p.checkPonds()
		p.checkStream()
		for p.Clock.Seconds < 32 {
			p.Tick()
			p.survey.Watch()
		}
		p.survey.CheckBanks()
		if stuck := p.survey.Motion().Stuck; stuck > 0 || p.survey.OutOfWater() > 0 {
			t.Errorf("%d koi are stuck, and %d on land", stuck, p.survey.OutOfWater())
		}
	})
}

// checkPonds wants what the guide needs: a stocked main pond, and a pair in a pond of their own, on the player's land.
func (p *pond) checkPonds() {
	shore := p.Shore
	main, breeding := len(p.living(shore.MainPond)), len(p.living(shore.BreedingPond))
	if main != planting.UsualKoi-2 || breeding != 2 {
		p.t.Errorf("the main pond has %d koi, and the breeding pond %d", main, breeding)
	}
	for _, pond := range shore.Ponds {
		if !pond.Stream && (pond.AreaM2 < 10 || !pond.Habitable() || !shore.Plot(0).Has(pond.Deepest)) {
			p.t.Errorf("there is the pond %+v", pond)
		}
	}
}

// checkStream wants a current with room for any koi from source to mouth, which passes the player's land.
func (p *pond) checkStream() {
	shore := p.Shore
	course := shore.Stream.Points[shore.Stream.Source : shore.Stream.Mouth+1]
	var lengthM float32
	for i, at := range course {
		lengthM += at.Sub(course[max(i-1, 0)]).Len()
		open, found := shore.Water(at, terrain.RoomyM)
		if !found || !shore.InStream(open) || shore.Flow(open).Len() < 0.3 {
			p.t.Errorf("the stream is blocked at %v", at)
			return
		}
	}
	if lengthM < 12 || !slices.ContainsFunc(course, shore.Plot(0).Has) {
		p.t.Errorf("wild koi swim %.1f m, from %v to %v", lengthM, course[0], course[len(course)-1])
	}
}

func TestKoiKeepRoomInEveryLayout(t *testing.T) {
	eachLayout(t, uint64(watchedS()/150+1), func(t *testing.T, layout planting.Layout, seed uint64) {
		if m := laidOut(t, layout, 1000+seed).watch(watchedS(), nil); m.Covered >= 0.03 || m.Stuck > 0 {
			t.Errorf("%+v", m)
		}
	})
}
