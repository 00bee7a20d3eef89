package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/loop"
	"nishiki/internal/profile"
	"nishiki/procgen/genome"
	"nishiki/systems"
)

// Strain makes a benchmark harder, to show that the threads do not hold each other up.
type Strain struct {
	Busy                  bool // keep every worker growing koi
	FrameDelay, TickDelay time.Duration
}

// Report is what a benchmark measured.
type Report struct {
	FPS         float64        `json:"fps"`
	TickHz      float64        `json:"tick_hz"`
	TickLateMs  profile.Timing `json:"tick_late_ms"`
	TickMs      profile.Timing `json:"tick_ms"`
	FrameCPUMs  profile.Timing `json:"frame_cpu_ms"`
	KoiDrawn    int            `json:"koi_drawn"`
	FirstFrameS float64        `json:"first_frame_s"`
	// ProcgenS is the time from the start until everything was generated, with the game running meanwhile.
	ProcgenS float64 `json:"procgen_s"`
	// PassCPUMs is the time taken to submit each pass, not the time that the GPU takes.
	PassCPUMs map[string]profile.Timing `json:"pass_cpu_ms"`
	// WorkerLoad is the share of the time that each worker spent in jobs.
	WorkerLoad map[string]float64 `json:"worker_load"`
	Memory     Memory             `json:"memory"`
}

// Memory is in bytes.
type Memory struct {
	ImageBytes int64          `json:"image_bytes"`
	HeapBytes  uint64         `json:"heap_bytes"`
	Owners     map[string]int `json:"owners"`
}

// launched is about when the process began.
var launched = time.Now()

// Bench plays with no input, waits until the garden is generated, and then measures for a while.
func Bench(done context.Context, options Options, length time.Duration, strain Strain, progress func(share float64)) (Report, error) {
	b := bench{Strain: strain, length: length, progress: progress, records: map[string][]profile.Record{}}
	schedule := systems.Schedule()
	if strain.TickDelay > 0 {
		slow := systems.System{Name: "delay", Start: func(*systems.Game) func() { return func() { time.Sleep(strain.TickDelay) } }}
		schedule = append([]systems.System{slow}, schedule...)
	}
	if err := run(done, options, schedule, b.watch); err != nil {
		return Report{}, err
	}
	if b.report.FPS == 0 {
		return Report{}, errors.New("the benchmark was stopped before its end")
	}
	return b.report, nil
}

type bench struct {
	Strain
	length   time.Duration
	progress func(float64)

	frames  int
	start   time.Time
	read    map[string]int
	records map[string][]profile.Record
	report  Report
}

func (b *bench) watch(w *window) error {
	time.Sleep(b.FrameDelay)
	if b.frames++; b.frames == 2 { // the first has been shown
		b.report.FirstFrameS = time.Since(launched).Seconds()
	}
	if b.start.IsZero() {
		b.warmUp(w)
		return nil
	}
	if b.Busy {
		for _, worker := range w.pool.Workers() {
			for worker.Try("strain", growKoi) {
			}
		}
	}
	elapsed := time.Since(b.start)
	b.progress(elapsed.Seconds() / b.length.Seconds())
	for _, lane := range w.profiler.Lanes() {
		b.records[lane.Name], b.read[lane.Name] = lane.Append(b.records[lane.Name], b.read[lane.Name])
	}
	if elapsed < b.length {
		return nil
	}
	b.sumUp(w, elapsed)
	return ebiten.Termination
}

// warmUp starts the measurement once everything is generated and has faded in.
func (b *bench) warmUp(w *window) {
	b.progress(0)
	if b.report.ProcgenS == 0 && w.loop.Settled() {
		b.report.ProcgenS = time.Since(launched).Seconds()
	}
	if b.report.ProcgenS == 0 || time.Since(launched).Seconds() < b.report.ProcgenS+1 {
		return
	}
	b.start, b.read = time.Now(), map[string]int{}
	for _, lane := range w.profiler.Lanes() {
		_, b.read[lane.Name] = lane.Append(nil, 0)
	}
}

func growKoi() {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		c.NewSkin(genome.Wild(rng))
	}
}

func (b *bench) sumUp(w *window, elapsed time.Duration) {
	r := &b.report
	rate := func(lane, span string) float64 {
		n := 0
		for _, record := range b.records[lane] {
			if record.Name == span {
				n++
			}
		}
		return float64(n) / elapsed.Seconds()
	}
	r.FPS, r.TickHz, r.KoiDrawn = rate("render", drawSpan), rate("update", systems.TickSpan), w.renderer.KoiDrawn
	r.TickLateMs = profile.Timings(b.records["lateness"])[loop.LateSpan]
	r.TickMs = profile.Timings(b.records["update"])[systems.TickSpan]
	r.PassCPUMs = profile.Timings(b.records["render"])
	r.FrameCPUMs = r.PassCPUMs[drawSpan]
	delete(r.PassCPUMs, drawSpan)
	r.WorkerLoad = map[string]float64{}
	for _, worker := range w.pool.Workers() {
		r.WorkerLoad[worker.Name] = 0
		for _, job := range b.records[worker.Name] {
			r.WorkerLoad[worker.Name] += job.Duration.Seconds() / elapsed.Seconds()
		}
	}

	b.records = nil
	runtime.GC()
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	var graphics ebiten.DebugInfo
	ebiten.ReadDebugInfo(&graphics)
	r.Memory = Memory{graphics.TotalGPUImageMemoryUsageInBytes, heap.HeapAlloc, w.renderer.ImageBytes()}
}
