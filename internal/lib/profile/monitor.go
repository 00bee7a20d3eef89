package profile

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Monitor watches a running game, whether or not anyone looks. It keeps a Session and the worst ticks and frames.
// Any goroutine may call its methods.
type Monitor struct {
	profiler    *Profiler
	readingHeap atomic.Bool

	mu       sync.Mutex
	session  *Session
	worst    map[string][]*Moment // by TickSpan and FrameSpan, the longest first
	unfilled []*Moment
	limits   map[string]time.Duration
	caught   *Moment
	heap     *Heap
	heapAt   time.Duration
	restarts int
}

// Moment is a slow tick or frame, with what all threads did around it. It never changes once a Monitor has given it out.
type Moment struct {
	Record
	Around *Capture
}

const (
	monitorSamples = 1024
	mostMoments    = 5
	// A moment has what happened from this long before it began until this long after its end.
	momentBefore, momentAfter = 300 * time.Millisecond, 100 * time.Millisecond
	// pollEvery keeps up with a garden that runs at a hundred times its speed.
	pollEvery = 50 * time.Millisecond
)

// NewMonitor makes a monitor, which sees nothing until Poll or Watch is called.
func NewMonitor(p *Profiler) *Monitor {
	return &Monitor{profiler: p, session: NewSession(p, monitorSamples), worst: map[string][]*Moment{}, limits: map[string]time.Duration{}}
}

// Watch polls on a goroutine until stop is called.
func (m *Monitor) Watch() (stop func()) {
	ticker, done := time.NewTicker(pollEvery), make(chan struct{})
	go func() {
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				m.Poll()
			case <-done:
				return
			}
		}
	}()
	return func() { close(done) }
}

// Poll takes in the new records.
func (m *Monitor) Poll() {
	m.profiler.NoteCollections()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.session.poll(m.see)
	now := m.profiler.Now()
	waiting := m.unfilled[:0]
	for _, moment := range m.unfilled {
		switch {
		case moment != m.caught && !slices.Contains(m.worst[moment.Name], moment): // a worse one has taken its place
		case now < moment.End()+momentAfter:
			waiting = append(waiting, moment)
		default:
			moment.Around = m.profiler.Between(moment.Start-momentBefore, moment.End()+momentAfter)
		}
	}
	m.unfilled = waiting
}

func (m *Monitor) see(r *Record) {
	worst, limit := m.worst[r.Name], m.limits[r.Name]
	catches := limit > 0 && r.Own() >= limit && m.caught == nil
	if !catches && len(worst) == mostMoments && r.Own() <= worst[mostMoments-1].Own() {
		return
	}
	moment := &Moment{Record: *r}
	m.worst[r.Name] = keepLongest(worst, moment, mostMoments, func(m *Moment) time.Duration { return m.Own() })
	m.unfilled = append(m.unfilled, moment)
	if catches {
		m.caught = moment
	}
}

// Worst lists the slowest ticks or frames, by TickSpan or FrameSpan.
func (m *Monitor) Worst(span string) []*Moment {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(m.worst[span]), func(moment *Moment) bool { return moment.Around == nil })
}

// CatchFrom has the monitor catch the next tick or frame that takes at least some time. With 0 it catches none.
func (m *Monitor) CatchFrom(span string, limit time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.limits[span] != limit {
		m.limits[span], m.caught = limit, nil
	}
}

// Caught returns the moment that was caught, if any. The monitor then waits for the next.
func (m *Monitor) Caught() *Moment {
	m.mu.Lock()
	defer m.mu.Unlock()
	caught := m.caught
	if caught == nil || caught.Around == nil {
		return nil
	}
	m.caught = nil
	return caught
}

// Restart forgets the figures and the worst moments of some lanes.
func (m *Monitor) Restart(lanes ...*Lane) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.session.Restart(lanes...)
	m.restarts++
	m.heapAt = 0
	for _, lane := range lanes {
		delete(m.worst, map[string]string{UpdateLane: TickSpan, RenderLane: FrameSpan}[lane.Name])
	}
}

// Report sums up what has happened since each lane was restarted.
func (m *Monitor) Report() Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.session.Report()
}

// KnowsAllocations reports whether a lane's allocations have been measured since it was restarted.
func (m *Monitor) KnowsAllocations(lane string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.session.sums(m.profiler.Lane(lane)).knowsAllocations()
}

// Heap is the latest reading of the heap, or nil. If that is older than some age, another is begun in the background.
func (m *Monitor) Heap(age time.Duration) *Heap {
	m.mu.Lock()
	defer m.mu.Unlock()
	due := m.heapAt == 0 || m.profiler.Now()-m.heapAt >= age
	if due && m.readingHeap.CompareAndSwap(false, true) {
		go m.readHeap(m.restarts)
	}
	return m.heap
}

func (m *Monitor) readHeap(restarts int) {
	defer m.readingHeap.Store(false)
	heap := ReadHeap()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.heap = heap
	if m.restarts == restarts { // or it may be from before the restart
		m.heapAt = m.profiler.Now()
		m.session.NoteHeap(heap)
	}
}

// Weigh adds the monitor's memory to heap.
func (m *Monitor) Weigh(heap *Owner) {
	m.mu.Lock()
	defer m.mu.Unlock()
	const durationBytes = 8
	heap.Add(weighRecords(m.session.buffer), "profiler", "figures")
	for _, sums := range m.session.lanes {
		for _, t := range sums.tallies {
			heap.Add(Allocated(len(t.sample)*durationBytes, cap(t.sample)*durationBytes), "profiler", "figures")
		}
	}
	for _, moment := range slices.Concat(m.worst[TickSpan], m.worst[FrameSpan]) {
		if moment.Around != nil {
			heap.Add(moment.Around.Size(), "profiler", "worst moments")
		}
	}
}
