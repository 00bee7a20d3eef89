package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/game/grow"
	"nishiki/internal/lib/profile"
	"nishiki/procgen/genome"
	"nishiki/render"
	"nishiki/systems"
)

// BenchOptions holds the options of a benchmark.
type BenchOptions struct {
	Length time.Duration
	Moving bool // the camera pans, turns and zooms all the time
	Passes bool // time each pass with fences afterwards
	// These show that the threads do not hold each other up.
	Busy                  bool // keep every worker growing koi
	FrameDelay, TickDelay time.Duration

	Progress func(share float64)
	// Measuring is called when the measurement begins and when it ends.
	Measuring func(begun bool)
}

// Report is what a benchmark measured.
type Report struct {
	FPS         float64        `json:"fps"`
	TickHz      float64        `json:"tick_hz"`
	TickLateMs  profile.Timing `json:"tick_late_ms"`
	KoiDrawn    int            `json:"koi_drawn"`
	ThingsDrawn int            `json:"things_drawn"`
	FirstFrameS float64        `json:"first_frame_s"`
	// Vertices and DrawCalls are the medians for a frame. PassVertices has the median for each pass, when it runs.
	Vertices     int64            `json:"vertices"`
	DrawCalls    int64            `json:"draw_calls"`
	PassVertices map[string]int64 `json:"pass_vertices"`
	// ProcgenS is the time from the start until everything was generated, with the game running meanwhile.
	ProcgenS float64 `json:"procgen_s"`
	// WorkerLoad is the share of the time that each worker spent in jobs.
	WorkerLoad map[string]float64 `json:"worker_load"`
	Memory     Memory             `json:"memory"`
	// Report's Passes come from an extra run, in which all were drawn and waited for in every frame.
	profile.Report
	// Capture has every span of the measurement.
	Capture *profile.Capture `json:"-"`
}

// launched is about when the process began.
var launched = time.Now()

// Bench plays with no input, waits until the garden is generated, and then measures for a while.
func Bench(done context.Context, options Options, trial BenchOptions) (Report, error) {
	b := &bench{BenchOptions: trial}
	b.phase = b.warmUp
	schedule := systems.Schedule()
	if trial.TickDelay > 0 {
		slow := systems.System{Name: "delay", Start: func(*systems.Game) func() { return func() { time.Sleep(trial.TickDelay) } }}
		schedule = append([]systems.System{slow}, schedule...)
	}
	if err := run(done, options, schedule, b.beforeFrame); err != nil {
		return Report{}, err
	}
	if b.phase != nil {
		return Report{}, errors.New("the benchmark was stopped before its end")
	}
	return b.report, nil
}

type bench struct {
	BenchOptions
	phase  func(*window) // called before each frame; nil at the end
	frames int           // of this phase
	start  time.Time     // of this phase
	run    *profile.Run  // nil during the warm-up
	heap   *profile.Heap
	tally  *tally // nil outside the measurement
	report Report
}

func (b *bench) beforeFrame(w *window) error {
	time.Sleep(b.FrameDelay)
	b.frames++
	if b.run != nil {
		b.run.Poll()
	}
	if b.Moving && w.renderer.Shore() != nil {
		w.renderer.Camera.Roam(float32(time.Since(launched).Seconds()))
	}
	b.phase(w)
	if b.phase == nil {
		return ebiten.Termination
	}
	return nil
}

func (b *bench) begin(phase func(*window)) {
	b.phase = phase
	b.frames = 0
	b.start = time.Now()
}

// warmUp waits until everything is generated and has faded in.
func (b *bench) warmUp(w *window) {
	b.Progress(0)
	if b.frames == 2 { // the first has been shown
		b.report.FirstFrameS = time.Since(launched).Seconds()
	}
	if b.report.ProcgenS == 0 && w.loop.Settled() && b.frames >= 2 {
		b.report.ProcgenS, b.frames = time.Since(launched).Seconds(), 2
	}
	const leastFrames = 10 // with slow frames, hiding the title and uploading the patterns take this many
	if b.report.ProcgenS > 0 && time.Since(launched).Seconds() > b.report.ProcgenS+1 && b.frames >= leastFrames {
		b.run = profile.StartRun(w.profiler, true)
		b.Measuring(true)
		b.tally = newTally(w.renderer)
		b.begin(b.measure)
	}
}

func (b *bench) measure(w *window) {
	b.tally.endFrame()
	if b.Busy {
		for _, worker := range w.pool.Workers() {
			for worker.Try("strain", growKoi) {
			}
		}
	}
	elapsed := time.Since(b.start)
	b.Progress(elapsed.Seconds() / b.Length.Seconds())
	if elapsed >= b.Length {
		b.Measuring(false)
		b.fillReport(w, elapsed)
		b.heap = profile.ReadHeap()
		b.begin(b.measureMemory)
	}
}

func (b *bench) measureMemory(w *window) {
	heap, done := w.measureHeap(b.heap, b.report.Capture.Size())
	if !done {
		return
	}
	b.report.Memory, b.phase = newMemory(render.Images(w.size), heap), nil
	if b.Passes {
		passes := w.renderer.Passes()
		passes.Fenced, passes.RedrawAll = true, true
		b.run = profile.StartRun(w.profiler, false)
		b.begin(b.measurePasses)
	}
}

func (b *bench) measurePasses(*window) {
	if b.frames >= profile.LeastCompared && time.Since(b.start) >= b.Length/2 {
		b.report.Passes = b.run.Timings(profile.FenceLane)
		b.phase = nil
	}
}

func growKoi() {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		grow.Skin(genome.Wild(rng))
	}
}

func (b *bench) fillReport(w *window, elapsed time.Duration) {
	r, lanes := &b.report, b.run.Capture.Records
	r.Report, r.Capture = b.run.Finish(), b.run.Capture
	r.TickLateMs = b.run.Timings(profile.LoopLane)[profile.LateSpan]
	b.run = nil
	r.FPS = float64(r.FrameCPUMs.Count) / elapsed.Seconds()
	r.TickHz = float64(r.TickMs.Count) / elapsed.Seconds()
	r.KoiDrawn, r.ThingsDrawn = w.renderer.Drawn()
	b.tally.finish(r)
	b.tally = nil
	r.WorkerLoad = map[string]float64{}
	for _, worker := range w.pool.Workers() {
		r.WorkerLoad[worker.Name] = 0
		for _, job := range lanes[worker.Name] {
			r.WorkerLoad[worker.Name] += job.Duration.Seconds() / elapsed.Seconds()
		}
	}
}
