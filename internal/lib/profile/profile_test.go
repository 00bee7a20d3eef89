package profile

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"testing"
	"time"
)

// fake is a profiler whose clock moves only when it is told to.
type fake struct {
	*Profiler
	now    time.Duration
	update *Lane
}

func newFake() *fake {
	f := &fake{}
	f.Profiler = &Profiler{Clock: func() time.Duration { return f.now }}
	f.update = f.Lane(UpdateLane)
	return f
}

func (f *fake) taking(length time.Duration) func() { return func() { f.now += length } }

// tick runs one system, and then waits for the next tick.
func (f *fake) tick(number int64, system string, work func()) {
	start := f.update.BeginTick()
	end := f.update.Next(f.update.Step(system), start, work)
	f.update.EndTick(f.update.Step(TickSpan), start, end, number)
	f.now += 24 * time.Millisecond
}

func TestLanesAreMadeOnceAndListedInOrder(t *testing.T) {
	var p Profiler
	update, render := p.Lane("update"), p.Lane("render")
	if p.Lane("update") != update || !slices.Equal(p.Lanes(), []*Lane{update, render}) {
		t.Errorf("got %d lanes, want update and render", len(p.Lanes()))
	}
}

func TestANilProfilerRunsTheWorkAndRecordsNothing(t *testing.T) {
	var p *Profiler
	lane, calls := p.Lane("update"), 0
	work := func() { calls++ }
	lane.Begin("swim").End()
	lane.Do("swim", work)
	lane.Part("turn", work)
	lane.Next(lane.Step("swim"), lane.BeginTick(), work)
	lane.Count("koi", 1)
	lane.Waited(0)
	if lane != nil || calls != 3 {
		t.Errorf("the work ran %d times", calls)
	}
}

func TestPartsCountersAndWaitsAreReported(t *testing.T) {
	f := newFake()
	session := NewSession(f.Profiler, 100)
	for tick := range int64(3) {
		f.tick(tick+1, "swim", func() {
			f.update.Part("turn", f.taking(time.Millisecond))
			f.update.Count("koi", float64([]int{4, 9, 2}[tick]))
			f.update.Waited(f.now) // the stage was free
			f.now += 2 * time.Millisecond
			f.update.Waited(f.now - 2*time.Millisecond)
		})
	}
	session.Poll()
	r := session.Report()
	wait := r.Spans["update: "+WaitSpan]
	if r.Systems["swim"].Total != 9 || r.Spans["swim / turn"].Total != 3 || wait.Total != 6 || wait.Count != 3 || r.TickMs.Mean != 3 {
		t.Errorf("got %+v", r)
	}
	if koi := r.Counters["koi"]; koi.Last != 2 || koi.Min != 2 || koi.Max != 9 || koi.MaxTick != 2 || koi.Mean != 5 {
		t.Errorf("got %+v", koi)
	}
}

func TestAFloodOfSpansKeepsItsTotalAndPushesNothingOut(t *testing.T) {
	f := newFake()
	session := NewSession(f.Profiler, 100)
	f.tick(1, "first", f.taking(time.Millisecond))
	f.tick(2, "flood", func() {
		for n := range 2 * laneCapacity {
			f.update.Part(fmt.Sprint(n), f.taking(time.Millisecond))
		}
	})
	session.Poll()
	r, total := session.Report(), 0.0
	for _, span := range r.Spans {
		total += span.Total
	}
	if r.Systems["first"].Count != 1 || total != 2*laneCapacity || len(r.Spans) > mostSteps {
		t.Errorf("%d spans have %g ms, and the first tick has %+v", len(r.Spans), total, r.Systems["first"])
	}
}

func TestALaneKeepsTheNewestSpans(t *testing.T) {
	const added = laneCapacity + 10
	lane := new(Profiler).Lane("update")
	for at := range time.Duration(added) {
		lane.Add("swim", at, 0)
	}
	for since, first := range map[time.Duration]time.Duration{0: 10, added - 3: added - 3} {
		records := lane.Records(since, added)
		if len(records) != int(added-first) {
			t.Fatalf("since %d: got %d records, want %d", since, len(records), added-first)
		}
		for i, r := range records {
			if r.Start != first+time.Duration(i) {
				t.Fatalf("since %d: record %d began at %d", since, i, r.Start)
			}
		}
	}
}

func TestTimingAllocatesNothing(t *testing.T) {
	f := newFake()
	work := func() { f.update.Part("turn", func() {}) }
	if n := testing.AllocsPerRun(100, func() { f.update.Begin("mix").End(); f.tick(1, "swim", work) }); n != 0 {
		t.Errorf("allocated %v times", n)
	}
}

func TestLanesAreReadWhileWritten(t *testing.T) {
	var p Profiler
	var threads sync.WaitGroup
	monitor := NewMonitor(&p)
	for range 4 {
		threads.Go(func() {
			for range 100 {
				p.Lane("workers").Begin("job").End()
				monitor.Poll()
			}
		})
	}
	threads.Wait()
	if n := monitor.Report().Jobs["workers: job"].Count; n != 400 {
		t.Errorf("counted %d spans of 400", n)
	}
}

func TestAMonitorKeepsTheWorstTicksAndCatchesTheFirstSlowOne(t *testing.T) {
	f := newFake()
	monitor := NewMonitor(f.Profiler)
	monitor.CatchFrom(TickSpan, 8*time.Millisecond)
	slow := map[int64]time.Duration{100: 5, 700: 9, 1400: 30}
	for tick := range int64(laneCapacity) { // by then the lane has forgotten them
		f.tick(tick, "swim", f.taking(slow[tick]*time.Millisecond+time.Microsecond))
		monitor.Poll()
	}
	worst, caught := monitor.Worst(TickSpan), monitor.Caught()
	if len(worst) != mostMoments || worst[0].Tick != 1400 || worst[1].Tick != 700 || worst[2].Tick != 100 {
		t.Fatalf("the worst are %v", worst)
	}
	around := caught.Around.Records[UpdateLane]
	if caught.Tick != 700 || around[0].Tick >= 700 || around[len(around)-1].Tick <= 700 || monitor.Caught() != nil {
		t.Errorf("it caught tick %d, with %d records", caught.Tick, len(around))
	}
	monitor.Restart(f.update)
	if len(monitor.Worst(TickSpan)) != 0 || monitor.Report().TickMs.Count != 0 {
		t.Error("a restart has kept something")
	}
}

// waits is a thread's schedstat.
type waits struct{ total time.Duration }

func (w *waits) ReadAt(into []byte, _ int64) (int, error) {
	return copy(into, fmt.Sprintf("7 %d 3\n", int64(w.total))), io.EOF
}

func TestAStepThatWaitedForACoreIsNoSpike(t *testing.T) {
	f, waited := newFake(), &waits{}
	f.update.preemption.counts = waited
	session := NewSession(f.Profiler, 100)
	for tick := range int64(50) {
		waited.total += 9 * time.Millisecond // as the thread wakes
		f.update.BeforeTick()
		f.tick(tick, "swim", func() {
			f.update.Part("turn", func() {
				switch tick {
				case 10:
					f.now += 40 * time.Millisecond
					waited.total += 40 * time.Millisecond
				case 20:
					f.now += 5 * time.Millisecond
				}
			})
		})
	}
	session.Poll()
	r := session.Report()
	for _, got := range []Timing{r.TickMs, r.Systems["swim"], r.Spans["swim / turn"]} {
		if got.Max != 40 || got.MaxTick != 10 || got.Spike != 5 || !slices.Equal(got.SpikeTicks, []int64{20}) {
			t.Errorf("got %+v", got)
		}
	}
}
