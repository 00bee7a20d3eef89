package loop

import (
	"testing"
	"testing/synctest"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/systems"
)

// play runs the real loop on a fake clock, with a frame each frameEvery and a system that takes tickTakes(n) on the
// nth tick. The workers never finish a job. It returns the ticks and frames of ten seconds.
func play(t *testing.T, frameEvery time.Duration, tickTakes func(n int) time.Duration) (ticks int64, frames int) {
	ticks, frames, _ = playAt(t, 1, frameEvery, tickTakes)
	return ticks, frames
}

// playAt is play at some speed. It also returns how many ticks ran, seen or not.
func playAt(t *testing.T, speed int, frameEvery time.Duration, tickTakes func(n int) time.Duration) (ticks int64, frames, ran int) {
	synctest.Test(t, func(t *testing.T) {
		tuning, gate := assets.Defaults(), make(chan struct{})
		pool := procgen.NewPool(nil, func() { <-gate })
		n := 0
		slow := systems.System{Name: "slow", WhilePaused: true, Start: func(*systems.Game) func() {
			return func() { n++; time.Sleep(tickTakes(n)) }
		}}
		l := Start(
			systems.Setup{
				Seed:     1,
				Koi:      8,
				Tuning:   tuning,
				Pool:     pool,
				Stage:    snapshot.NewStage(tuning),
				Schedule: append([]systems.System{slow}, systems.Schedule()...),
			},
			nil,
			nil,
			c.SetSpeed{Times: speed},
		)
		var last float64
		for start := time.Now(); time.Since(start) < 10*time.Second; frames++ {
			time.Sleep(frameEvery)
			l.Frame(func(scene *snapshot.Scene, drawn float64) {
				if middle := float64(scene.Tick) - 0.5; drawn < last || drawn < middle-1.5 || drawn > middle+1.5 {
					t.Errorf("drew %.2f after %.2f, with %d ticks synchronised", drawn, last, scene.Tick)
				}
				last, ticks = drawn, scene.Tick
			})
		}
		l.Stop()
		ran = n
		close(gate)
		pool.Close()
	})
	return ticks, frames, ran
}

func TestTicksKeepTheirRateWhenFramesAreSlowAndWorkersStuck(t *testing.T) {
	if ticks, _ := play(t, 200*time.Millisecond, func(int) time.Duration { return 3 * time.Millisecond }); ticks < 409 || ticks > 411 {
		t.Errorf("%d ticks in 10 s, want 410", ticks)
	}
}

func TestFramesGoOnWhenTicksAreSlow(t *testing.T) {
	ticks, frames := play(t, 10*time.Millisecond, func(int) time.Duration { return 99 * time.Millisecond })
	if frames != 1000 || ticks != 101 {
		t.Errorf("%d frames and %d ticks in 10 s, want 1000 and 101", frames, ticks)
	}
}

func TestAfterAStallAFewTicksAreMadeUpAndTheRestDropped(t *testing.T) {
	ticks, _ := play(t, 10*time.Millisecond, func(n int) time.Duration {
		if n == 100 {
			return 2 * time.Second
		}
		return 0
	})
	if want := int64(8*41 + 8); ticks < want || ticks > want+3 {
		t.Errorf("%d ticks in 10 s, want about %d", ticks, want)
	}
}

func TestSpeedRunsAsManyTicksAsFitAndSnapshotsKeepTheirRate(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs thousands of ticks")
	}
	for tickTakes, want := range map[time.Duration]int{time.Millisecond: 10, 6 * time.Millisecond: 3, 20 * time.Millisecond: 1} {
		seen, _, ran := playAt(t, 10, 16*time.Millisecond, func(int) time.Duration { return tickTakes })
		if seen < 409 || seen > 411 || ran < 385*want || ran > 412*want {
			t.Errorf("with ticks of %v, %d ran and %d were seen; want %d and 410", tickTakes, ran, seen, 410*want)
		}
	}
}
