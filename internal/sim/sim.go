// Package sim runs the game with no window, as fast as it will go, and measures it.
package sim

import (
	"math/rand/v2"
	"runtime"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/survey"
	"nishiki/procgen"
	"nishiki/procgen/planting"
	"nishiki/systems"
)

// Options describe a run.
type Options struct {
	Seed       uint64
	Layout     planting.Layout
	Koi, Ticks int
	// World is a saved garden to go on with, in place of a new one from Seed and Koi. It may be nil.
	World  *c.World
	Tuning *assets.Tuning
	// WorkerDelay is the longest of the random waits put before each procgen job.
	WorkerDelay time.Duration
	// Warn and Failed are as in systems.Setup, and may be nil.
	Warn, Failed func(string)
	Labelled     bool // for CPU and heap profiles
	// Measuring is called when the ticks begin and when they end. It may be nil.
	Measuring func(begun bool)
}

// Report is what a run measured.
type Report struct {
	Koi              int                       `json:"koi"` // when the ticks began
	KoiAtEnd         int                       `json:"koi_at_end"`
	Ticks            int                       `json:"ticks"`
	Hash             string                    `json:"hash"`
	TickMs           profile.Timing            `json:"tick_ms"`
	Systems          map[string]profile.Timing `json:"systems"`
	AllocsPerTick    float64                   `json:"allocs_per_tick"`
	HeapBytesAtStart int64                     `json:"heap_bytes_at_start"`
	HeapBytes        int64                     `json:"heap_bytes"`
	OutOfWater       int                       `json:"out_of_water"`
	ProcgenS         float64                   `json:"procgen_s"`
	Motion           survey.Motion             `json:"motion"`
}

const (
	// Motion is measured at enough ticks to see sampledKoi in all, within these bounds.
	fewestSamples, mostSamples = 48, 600
	sampledKoi                 = 50_000
	// mostTimed bounds the ticks whose timings are kept.
	mostTimed = 20_000
)

// Run waits until the garden is generated, and then ticks it.
func Run(o Options, progress func(share float64)) (Report, error) {
	var delay func()
	if o.WorkerDelay > 0 {
		delay = func() { time.Sleep(rand.N(o.WorkerDelay)) }
	}
	if o.Measuring == nil {
		o.Measuring = func(bool) {}
	}
	profiler := &profile.Profiler{Labelled: o.Labelled}
	began := time.Now()
	lane := profiler.Lane(profile.UpdateLane)
	pool := procgen.NewPool(profiler, delay)
	defer pool.Close()
	game := systems.New(
		systems.Setup{
			Seed: o.Seed, Layout: o.Layout, Koi: o.Koi, Tuning: o.Tuning, Pool: pool, Stage: snapshot.NewStage(o.Tuning), Lane: lane,
			Warn: o.Warn, Failed: o.Failed, World: o.World, Unattended: true,
		},
	)
	game.Settle()
	if o.World != nil { // it may have been saved with koi in the hand
		game.Send(c.PutBack{})
	}
	pond := survey.New(game)
	report := Report{Koi: pond.Swimming(), Ticks: o.Ticks, ProcgenS: time.Since(began).Seconds()}

	samples := min(max(sampledKoi/max(report.Koi, 1), fewestSamples), mostSamples)
	var records []profile.Record
	var tickAllocs, sampleAllocs uint64
	report.HeapBytesAtStart = collectedHeap()
	o.Measuring(true)
	start := allocations()
	_, read := lane.Append(nil, 0)
	for n := range o.Ticks {
		if (o.Ticks-1-n)%(1+o.Ticks/samples) == 0 {
			sampleAllocs += allocating(func() { pond.Sample(func() { tickAllocs += allocating(game.Tick) }) })
		} else {
			game.Tick()
		}
		pond.CheckBanks()
		if pond.WatchDue() {
			sampleAllocs += allocating(pond.Watch)
		}
		kept := len(records)
		records, read = lane.Append(records, read)
		if n%(1+o.Ticks/mostTimed) != 0 {
			records = records[:kept]
		}
		progress(float64(n) / float64(o.Ticks))
	}

	report.AllocsPerTick = float64(allocations()-start-sampleAllocs+tickAllocs) / float64(o.Ticks)
	report.Systems = profile.Timings(records)
	report.TickMs = report.Systems[profile.TickSpan]
	delete(report.Systems, profile.TickSpan)
	report.KoiAtEnd = pond.Swimming()
	report.OutOfWater = pond.OutOfWater()
	report.Motion = pond.Motion()
	report.HeapBytes = collectedHeap() // the survey is garbage by now
	o.Measuring(false)
	var err error
	report.Hash, err = game.World.Hash()
	return report, err
}

func collectedHeap() int64 {
	runtime.GC()
	return profile.LiveHeap()
}

// allocations stops the world to count, so it is not called around every tick.
func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

func allocating(work func()) uint64 {
	before := allocations()
	work()
	return allocations() - before
}
