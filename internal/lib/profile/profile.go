// Package profile times systems, jobs and passes, and measures memory.
package profile

import (
	"reflect"
	"slices"
	"sync"
	"time"
)

// Profiler holds a lane for each thread. A nil Profiler gives nil lanes, which record nothing.
type Profiler struct {
	// Labelled makes Do label its work in CPU and heap profiles. Set it before the first lane is made.
	Labelled bool

	mu    sync.Mutex
	lanes []*Lane
}

// Lane returns the lane of that name, and makes it on first use.
func (p *Profiler) Lane(name string) *Lane {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.IndexFunc(p.lanes, func(l *Lane) bool { return l.Name == name }); i >= 0 {
		return p.lanes[i]
	}
	lane := &Lane{Name: name, labelled: p.Labelled}
	p.lanes = append(p.lanes, lane)
	return lane
}

// Lanes lists the lanes in the order in which they were made.
func (p *Profiler) Lanes() []*Lane {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.lanes)
}

// Weigh adds the memory of the lanes to heap.
func (p *Profiler) Weigh(heap *Owner) {
	size := int(reflect.TypeFor[Record]().Size())
	for _, l := range p.Lanes() {
		l.mu.Lock()
		heap.Add(Allocated(len(l.ring)*size, cap(l.ring)*size), "profiler", l.Name)
		l.mu.Unlock()
	}
}

// laneCapacity is about eight seconds of the update thread's spans.
const laneCapacity = 1 << 13

// Lane keeps the newest spans of one thread. Any goroutine may read it.
type Lane struct {
	Name string

	labelled bool

	mu    sync.Mutex
	ring  []Record
	count int // spans ever recorded
	steps []*Step
}

// Record is a finished span.
type Record struct {
	Name     string
	Start    time.Time
	Duration time.Duration
}

// End is when it finished.
func (r Record) End() time.Time { return r.Start.Add(r.Duration) }

// Span is work that has begun. Timing it allocates nothing.
type Span struct {
	lane  *Lane
	name  string
	start time.Time
}

// Begin starts a span, as in: defer lane.Begin("swim").End().
func (l *Lane) Begin(name string) Span { return Span{l, name, time.Now()} }

// End records the span.
func (s Span) End() { s.lane.Add(Record{s.name, s.start, time.Since(s.start)}) }

// Do times a system, a job or a pass, and labels it in profiles.
func (l *Lane) Do(name string, work func()) {
	defer l.Begin(name).End()
	if l != nil && l.labelled {
		doLabelled(l.Name, name, work)
	} else {
		work()
	}
}

// Add records a span that was timed elsewhere.
func (l *Lane) Add(r Record) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.count < laneCapacity {
		l.ring = append(l.ring, r)
	}
	l.ring[l.count%laneCapacity] = r
	l.count++
}

// Records returns the kept spans that ended at or after since, in the order in which they ended.
func (l *Lane) Records(since time.Time) []Record {
	l.mu.Lock()
	defer l.mu.Unlock()
	var records []Record
	for i := l.count - 1; i >= l.count-len(l.ring) && !l.ring[i%laneCapacity].End().Before(since); i-- {
		records = append(records, l.ring[i%laneCapacity])
	}
	slices.Reverse(records)
	return records
}

// Latest returns the durations of the newest spans with a name, newest first. It returns no more than most.
func (l *Lane) Latest(name string, most int) (lengths []time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := l.count - 1; i >= l.count-len(l.ring) && len(lengths) < most; i-- {
		if r := &l.ring[i%laneCapacity]; r.Name == name {
			lengths = append(lengths, r.Duration)
		}
	}
	return lengths
}

// Append appends the spans from number n on, and returns the n for the next call. A reader that calls it often enough
// misses no span.
func (l *Lane) Append(to []Record, n int) ([]Record, int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := max(n, l.count-len(l.ring)); i < l.count; i++ {
		to = append(to, l.ring[i%laneCapacity])
	}
	return to, l.count
}
