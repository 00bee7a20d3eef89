// Package profile times systems, jobs and passes. It is a leaf that anything may import.
package profile

import (
	"slices"
	"sync"
	"time"
)

// Profiler holds a lane for each thread. A nil Profiler gives nil lanes, which record nothing.
type Profiler struct {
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
	lane := &Lane{Name: name, ring: make([]Record, laneCapacity)}
	p.lanes = append(p.lanes, lane)
	return lane
}

// Lanes lists the lanes in the order in which they were made.
func (p *Profiler) Lanes() []*Lane {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.lanes)
}

// laneCapacity is about half a minute of the update thread's spans.
const laneCapacity = 1 << 15

// Lane keeps the newest spans of one thread. Any goroutine may read it.
type Lane struct {
	Name string

	mu    sync.Mutex
	ring  []Record
	count int // spans ever recorded
}

// Record is a finished span.
type Record struct {
	Name     string
	Start    time.Time
	Duration time.Duration
}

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

// Add records a span that was timed elsewhere.
func (l *Lane) Add(r Record) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ring[l.count%len(l.ring)] = r
	l.count++
}

// Records returns the kept spans that began at or after since, in the order in which they ended.
func (l *Lane) Records(since time.Time) []Record {
	records, _ := l.Append(nil, 0)
	return slices.DeleteFunc(records, func(r Record) bool { return r.Start.Before(since) })
}

// Append appends the kept spans from the nth ever recorded on, and returns the n that follows them.
// A reader that comes back often enough so misses none.
func (l *Lane) Append(to []Record, n int) ([]Record, int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := max(n, l.count-len(l.ring)); i < l.count; i++ {
		to = append(to, l.ring[i%len(l.ring)])
	}
	return to, l.count
}
