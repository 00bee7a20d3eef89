package profile

import (
	"slices"
	"sync"
	"time"
)

// laneCapacity is about ten seconds of the update thread's records.
const laneCapacity = 1 << 14

// Lane keeps the newest records of one thread. Only that thread may time work in it, and any goroutine may read it.
type Lane struct {
	Name string

	profiler *Profiler

	// These belong to the lane's thread.
	running    *Step    // the innermost
	inTick     bool     // records wait in pending, so that a tick takes the lock only once
	pending    []Record // in the order in which they ended
	preemption preemption

	mu    sync.Mutex
	ring  []Record
	count int // records ever kept
	steps []*Step
	byKey map[stepKey]*Step
}

// Now is the time on the profiler's clock, or 0 for a nil lane.
func (l *Lane) Now() time.Duration {
	if l == nil {
		return 0
	}
	return l.profiler.Now()
}

// Span is work that has begun. Timing it allocates nothing. One that is never ended leaves no record.
type Span struct {
	lane  *Lane
	name  string
	start time.Duration
}

// Begin starts a span, as in: defer lane.Begin("mix").End().
func (l *Lane) Begin(name string) Span { return Span{l, name, l.Now()} }

// End records the span.
func (s Span) End() { s.lane.Add(s.name, s.start, s.lane.Now()-s.start) }

// Add records a span that was timed elsewhere. Any goroutine may call it on a lane that has no ticks.
func (l *Lane) Add(name string, start, length time.Duration) {
	if l != nil {
		l.keep(Record{Step: l.Step(name), Start: start, Duration: length})
	}
}

// Waited records a wait for the stage that ends now, unless the stage was free.
func (l *Lane) Waited(since time.Duration) {
	const shortest = 20 * time.Microsecond
	if length := l.Now() - since; length >= shortest {
		step := l.step(stepKey{name: WaitSpan, kind: Wait})
		l.keep(Record{Step: step, Start: since, Duration: length})
	}
}

// Do times a system, a job or a pass, and labels it in profiles.
func (l *Lane) Do(name string, work func()) {
	if l == nil {
		work()
		return
	}
	l.do(l.Step(name), work)
}

func (l *Lane) do(step *Step, work func()) {
	outer, start, waited := l.running, l.Now(), l.preemption.inTick
	defer func() { // a mod's work may panic, and the game goes on
		l.enter(outer)
		length := l.Now() - start
		l.keep(Record{Step: step, Start: start, Duration: length, Preempted: l.preemption.during(length, waited)})
	}()
	l.enter(step)
	runLabelled(step.label.number, work)
}

// Part is Do for a part of the step that is running, after which it is named.
func (l *Lane) Part(name string, work func()) {
	if l == nil {
		work()
		return
	}
	l.do(l.step(stepKey{outer: l.running, name: name, kind: Part}), work)
}

// Count records the value of a counter.
func (l *Lane) Count(name string, value float64) {
	if l != nil {
		l.keep(Record{Step: l.step(stepKey{name: name, kind: Counter}), Start: l.Now(), Value: value})
	}
}

// BeginTick returns the time at which the tick's first step starts.
func (l *Lane) BeginTick() time.Duration {
	if l != nil {
		l.inTick = true
	}
	return l.Now()
}

// Next is Do for the steps of a tick. Each starts when the one before ended, so it reads the clock only once.
func (l *Lane) Next(step *Step, start time.Duration, work func()) (end time.Duration) {
	if l == nil {
		work()
		return 0
	}
	waited := l.preemption.inTick
	l.enter(step)
	runLabelled(step.label.number, work)
	end = l.profiler.Now()
	l.pending = append(l.pending, Record{Step: step, Start: start, Duration: end - start, Preempted: l.preemption.during(end-start, waited)})
	return end
}

// EndTick records the whole tick, and lets readers see its records.
func (l *Lane) EndTick(whole *Step, start, end time.Duration, tick int64) {
	if l == nil {
		return
	}
	l.enter(nil)
	l.profiler.tick.Store(tick)
	l.pending = append(l.pending, Record{Step: whole, Start: start, Duration: end - start, Preempted: min(l.preemption.inTick, end-start)})
	l.mu.Lock()
	for i := range l.pending {
		l.pending[i].Tick = tick
	}
	l.push(l.pending...)
	l.mu.Unlock()
	l.pending, l.inTick = l.pending[:0], false
}

func (l *Lane) enter(step *Step) {
	l.running = step
	if profilingCPU.Load() {
		labelGoroutine(step)
	}
}

// mostInTick keeps a mod that has a span for each koi from flooding the lane.
const mostInTick = 1024

func (l *Lane) keep(r Record) {
	switch at := r.pendingAt; {
	case !l.inTick:
		r.Tick = l.profiler.tick.Load()
		l.mu.Lock()
		l.push(r)
		l.mu.Unlock()
	case len(l.pending) >= mostInTick && at < len(l.pending) && l.pending[at].Step == r.Step:
		l.pending[at].Duration += r.Duration
		l.pending[at].Preempted += r.Preempted
		l.pending[at].Value = r.Value
	default:
		r.pendingAt = len(l.pending)
		l.pending = append(l.pending, r)
	}
}

func (l *Lane) push(records ...Record) {
	for len(records) > 0 {
		var kept int
		if l.count < laneCapacity {
			kept = min(len(records), laneCapacity-l.count)
			l.ring = append(l.ring, records[:kept]...)
		} else {
			kept = copy(l.ring[l.count%laneCapacity:], records)
		}
		l.count += kept
		records = records[kept:]
	}
}

// Records returns the kept records that overlap a stretch of time, in the order in which they ended.
func (l *Lane) Records(from, to time.Duration) []Record {
	l.mu.Lock()
	defer l.mu.Unlock()
	var records []Record
	for i := l.count - 1; i >= l.count-len(l.ring); i-- {
		if r := &l.ring[i%laneCapacity]; r.End() >= from && r.Start <= to {
			records = append(records, *r)
		}
	}
	slices.Reverse(records)
	return records
}

// Latest returns the newest records of a step, newest first. It returns no more than most.
func (l *Lane) Latest(step *Step, most int) (records []Record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := l.count - 1; i >= l.count-len(l.ring) && len(records) < most; i-- {
		if r := &l.ring[i%laneCapacity]; r.Step == step {
			records = append(records, *r)
		}
	}
	return records
}

// Append appends the records from number n on, and returns the n for the next call. A reader that calls it often
// enough misses none.
func (l *Lane) Append(to []Record, n int) ([]Record, int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := max(n, l.count-len(l.ring)); i < l.count; i++ {
		to = append(to, l.ring[i%laneCapacity])
	}
	return to, l.count
}

// next is the n from which Append gives only records that are still to come.
func (l *Lane) next() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.count
}
