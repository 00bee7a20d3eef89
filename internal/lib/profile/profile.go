// Package profile times systems, jobs and passes, and measures memory.
//
// A thread only writes records into its Lane, which is cheap. Readers do the rest: a Session sums the records up, a
// Capture keeps them for a trace, and a Monitor watches a running game for its worst moments.
package profile

import (
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Profiler holds a lane for each thread. A nil Profiler gives nil lanes, which record nothing.
type Profiler struct {
	// Clock takes the place of the real time, in tests. Set it before the first lane is made.
	Clock func() time.Duration

	tick atomic.Int64 // the last one that ended

	mu    sync.Mutex
	lanes []*Lane

	collections collections
}

var epoch = time.Now()

// Now is the time on the profiler's clock, which all records use.
func (p *Profiler) Now() time.Duration {
	if p.Clock != nil {
		return p.Clock()
	}
	return time.Since(epoch)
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
	lane := &Lane{Name: name, profiler: p, byKey: map[stepKey]*Step{}}
	p.lanes = append(p.lanes, lane)
	return lane
}

// Lanes lists the lanes in the order in which they were made. Do not change the slice.
func (p *Profiler) Lanes() []*Lane {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clip(p.lanes)
}

// Weigh adds the memory of the lanes to heap.
func (p *Profiler) Weigh(heap *Owner) {
	for _, l := range p.Lanes() {
		l.mu.Lock()
		heap.Add(weighRecords(l.ring), "profiler", l.Name)
		l.mu.Unlock()
	}
}

func weighRecords(records []Record) Bytes {
	size := int(reflect.TypeFor[Record]().Size())
	return Allocated(len(records)*size, cap(records)*size)
}

// Record is a finished span, or one value of a counter.
type Record struct {
	*Step
	Start, Duration time.Duration
	// Preempted is the part of Duration in which the thread waited for a core, where that is known.
	Preempted time.Duration
	// Tick is the garden's tick that it was part of. On other threads it is the last tick before its end.
	Tick  int64
	Value float64 // of a counter
}

// End is when it finished.
func (r *Record) End() time.Duration { return r.Start + r.Duration }

// Own is the time that the work itself took.
func (r *Record) Own() time.Duration { return r.Duration - r.Preempted }

// Milliseconds is a duration in the unit of all reports.
func Milliseconds(d time.Duration) float64 { return float64(d) / 1e6 }
