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
	Trace        bool // keep every span of the ticks in the report's Capture
	// Measuring is called when the ticks begin and when they end. It may be nil.
	Measuring func(begun bool)
}

// Report is what a run measured.
type Report struct {
	Koi              int           `json:"koi"` // when the ticks began
	KoiAtEnd         int           `json:"koi_at_end"`
	Ticks            int           `json:"ticks"`
	Hash             string        `json:"hash"`
	AllocsPerTick    float64       `json:"allocs_per_tick"`
	HeapBytesAtStart int64         `json:"heap_bytes_at_start"`
	HeapBytes        int64         `json:"heap_bytes"`
	OutOfWater       int           `json:"out_of_water"`
	ProcgenS         float64       `json:"procgen_s"`
	Motion           survey.Motion `json:"motion"`
	// Report is that of the ticks. Only its jobs are also those that generated the garden.
	profile.Report
	Capture *profile.Capture `json:"-"`
}

const (
	// Motion is measured at enough ticks to see sampledKoi in all, within these bounds.
	fewestSamples, mostSamples = 48, 600
	sampledKoi                 = 50_000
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
	profile.SampleFinely()
	profiler := &profile.Profiler{}
	lane := profiler.Lane(profile.UpdateLane)
	pool := procgen.NewPool(profiler, delay)
	defer pool.Close()
	run := profile.StartRun(profiler, false)
	began := time.Now()
	game := systems.New(
		systems.Setup{
			Seed: o.Seed, Layout: o.Layout, Koi: o.Koi, Tuning: o.Tuning, Pool: pool, Stage: snapshot.NewStage(o.Tuning), Lane: lane,
			Warn: o.Warn, Failed: o.Failed, World: o.World, Unattended: true,
		},
	)
	systems.SettleAndCall(game, run.Poll)
	if o.World != nil { // it may have been saved with koi in the hand
		game.Send(c.PutBack{})
	}
	pond := survey.New(game)
	report := Report{Koi: pond.Swimming(), Ticks: o.Ticks, ProcgenS: time.Since(began).Seconds()}

	samples := min(max(sampledKoi/max(report.Koi, 1), fewestSamples), mostSamples)
	var tickAllocs, sampleAllocs uint64
	run.Poll()
	run.Restart(lane)
	run.NoteHeap(profile.ReadHeap())
	report.HeapBytesAtStart = collectedHeap()
	if o.Trace {
		run.Capture = profile.NewCapture(profiler)
	}
	stopWatching := lane.WatchThread()
	defer stopWatching()
	tick := func() {
		lane.BeforeTick()
		game.Tick()
	}
	o.Measuring(true)
	start := allocations()
	for n := range o.Ticks {
		if (o.Ticks-1-n)%(1+o.Ticks/samples) == 0 {
			sampleAllocs += allocating(func() { pond.Sample(func() { tickAllocs += allocating(tick) }) })
		} else {
			tick()
		}
		pond.CheckBanks()
		if pond.WatchDue() {
			sampleAllocs += allocating(pond.Watch)
		}
		run.Poll()
		progress(float64(n) / float64(o.Ticks))
	}

	report.AllocsPerTick = float64(allocations()-start-sampleAllocs+tickAllocs) / float64(o.Ticks)
	o.Measuring(false)
	report.Report, report.Capture = run.Finish(), run.Capture
	report.KoiAtEnd = pond.Swimming()
	report.OutOfWater = pond.OutOfWater()
	report.Motion = pond.Motion()
	report.HeapBytes = collectedHeap() // the survey and the timings are garbage by now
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
