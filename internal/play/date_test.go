package play

import (
	"slices"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/quicktest"
	"nishiki/procgen"
	"nishiki/systems"
)

func TestTheDateAndTimeAwayEnterAsCommands(t *testing.T) {
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	tuning := assets.Defaults()
	now := time.Date(2030, time.May, 4, 9, 0, 0, 0, time.UTC)
	var recorded []c.Command
	g := systems.New(systems.Setup{
		Seed: 1, Koi: 1, Plants: 1, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning),
		Schedule: append(quicktest.Schedule(), watchCalendar(func() time.Time { return now }, now.Add(-2*time.Hour))),
		Journal:  func(commands []c.Command) { recorded = append(recorded, commands...) },
	})
	g.Settle()
	const sleep, setBack = 20 * time.Hour, -5 * time.Hour
	for _, step := range []time.Duration{time.Second, sleep, time.Second, setBack, time.Second, time.Second} {
		now = now.Add(step)
		g.Tick()
	}
	recorded = slices.DeleteFunc(recorded, func(command c.Command) bool { return command.CommandName() == c.Pause{}.CommandName() })
	want := []c.Command{
		c.ComeBack{AwayS: 7200}, c.SetDate{Month: time.May, Day: 4}, c.ComeBack{AwayS: sleep.Seconds()}, c.SetDate{Month: time.May, Day: 5},
	}
	if !slices.Equal(recorded, want) {
		t.Errorf("the recording has %v", recorded)
	}
}
