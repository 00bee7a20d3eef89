package main

import (
	"fmt"
	"io"
	"testing"
	"time"

	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/replay"
	"nishiki/procgen"
	"nishiki/systems"
)

// BenchmarkProfiling gives what the profiler adds to a tick with --dev and the panels closed. Pairs of gardens play the
// same ticks by turns, with and without it. There are several, because where a garden lies in memory changes its speed.
// With paced, each tick starts from cold caches, as it does 24 ms after the one before.
func BenchmarkProfiling(b *testing.B) {
	profile.SampleFinely()
	for _, trial := range []struct {
		koi   int
		paced bool
	}{{40, true}, {40, false}, {1024, false}, {4096, false}} {
		b.Run(fmt.Sprintf("koi=%d/paced=%v", trial.koi, trial.paced), func(b *testing.B) {
			profiler := &profile.Profiler{}
			monitor := profile.NewMonitor(profiler)
			between := monitor.Poll // another goroutine does this in the game
			if trial.paced {
				other := make([]byte, 32<<20)
				between = func() {
					monitor.Poll()
					for i := 0; i < len(other); i += 64 {
						other[i]++
					}
				}
			}
			compareTicks(b, trial.koi, between, func(setup *systems.Setup) { setup.Lane = profiler.Lane(profile.UpdateLane) })
		})
	}
}

// BenchmarkRecording gives what --record adds to a tick.
func BenchmarkRecording(b *testing.B) {
	for _, koi := range []int{40, 4096} {
		b.Run(fmt.Sprint("koi=", koi), func(b *testing.B) {
			compareTicks(b, koi, func() {}, func(setup *systems.Setup) { replay.Record(io.Discard, setup, nil) })
		})
	}
}

// compareTicks reports the median of what a change of the setup adds to the same tick.
func compareTicks(b *testing.B, koi int, between func(), change func(*systems.Setup)) {
	tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
	defer pool.Close()
	pairs := make([][2]*systems.Game, min(max(4096/koi, 1), 4))
	for n := range 2 * len(pairs) {
		setup := systems.Setup{Seed: 1, Koi: koi, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}
		if n%2 == 1 {
			change(&setup)
		}
		pairs[n/2][n%2] = systems.New(setup)
		pairs[n/2][n%2].Settle()
	}
	const run = 8 // ticks in a row
	var plain, added []time.Duration
	for round := 0; b.Loop(); round++ {
		var took [2][run]time.Duration
		for turn := range 2 {
			which := (turn + round/len(pairs)) % 2
			for n := range run {
				between()
				start := time.Now()
				pairs[round%len(pairs)][which].Tick()
				took[which][n] = time.Since(start)
			}
		}
		for n := range run {
			plain, added = append(plain, took[0][n]), append(added, took[1][n]-took[0][n])
		}
	}
	tickMs, addedMs := profile.Summarise(plain).P50, profile.Summarise(added).P50
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(tickMs, "ms/tick")
	b.ReportMetric(1000*addedMs, "µs-added")
	b.ReportMetric(100*addedMs/tickMs, "%-added")
}
