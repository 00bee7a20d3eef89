package main

import (
	"fmt"
	"testing"
	"time"

	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/procgen"
	"nishiki/systems"
)

// BenchmarkTick times the game's whole tick, snapshot included, by turns with the baseline's, so that both meet the
// same machine. x-baseline is the ratio of their medians.
func BenchmarkTick(b *testing.B) {
	for _, koi := range []int{4096, 16384, 65536} {
		b.Run(fmt.Sprint("koi=", koi), func(b *testing.B) {
			tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
			defer pool.Close()
			game := systems.New(
				systems.Setup{
					Seed:   1,
					Koi:    koi,
					Tuning: tuning,
					Pool:   pool,
					Stage:  snapshot.NewStage(tuning),
					Lane:   new(profile.Profiler).Lane("update"),
				},
			)
			game.Settle()
			plain := newPond(koi)
			var ours, theirs []time.Duration
			timed := func(times *[]time.Duration, tick func()) {
				for range 20 { // in runs, so that each works from a warm cache
					start := time.Now()
					tick()
					*times = append(*times, time.Since(start))
				}
			}
			for b.Loop() {
				timed(&ours, game.Tick)
				timed(&theirs, plain.tick)
			}
			tick := profile.Summarise(ours).P50
			baseline := profile.Summarise(theirs).P50
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(tick, "ms/tick")
			b.ReportMetric(baseline, "ms/baseline")
			b.ReportMetric(tick/baseline, "x-baseline")
		})
	}
}
