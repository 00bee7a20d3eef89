package profile

import (
	"math"
)

// Session sums up all that a profiler records after the session is made. One goroutine uses it at a time.
type Session struct {
	profiler    *Profiler
	mostSampled int
	lanes       map[*Lane]*laneSums
	buffer      []Record
}

// laneSums is a session's figures for one lane.
type laneSums struct {
	read     int
	tallies  map[*Step]*tally
	counters map[*Step]*Counted
	// Allocations are known between two readings of the heap.
	first, last *allocations
}

type allocations struct {
	heap  *Heap
	calls map[*Step]int
}

// Counted sums up the values of a counter.
type Counted struct {
	Last    float64 `json:"last"`
	Mean    float64 `json:"mean"`
	Min     float64 `json:"min"`
	Max     float64 `json:"max"`
	MaxTick int64   `json:"max_tick"`

	count float64
}

func (c *Counted) add(r *Record) {
	if c.count == 0 || r.Value > c.Max {
		c.Max, c.MaxTick = r.Value, r.Tick
	}
	if c.count == 0 || r.Value < c.Min {
		c.Min = r.Value
	}
	c.count++
	c.Mean += r.Value/c.count - c.Mean/c.count
	c.Last = r.Value
}

// NewSession starts now. Percentiles come from up to mostSampled calls of each step, and the other figures from all.
func NewSession(p *Profiler, mostSampled int) *Session {
	s := &Session{profiler: p, mostSampled: mostSampled, lanes: map[*Lane]*laneSums{}}
	s.Restart(p.Lanes()...)
	return s
}

// Restart forgets what some lanes have recorded so far.
func (s *Session) Restart(lanes ...*Lane) {
	for _, lane := range lanes {
		delete(s.lanes, lane)
		s.sums(lane).read = lane.next()
	}
}

func (s *Session) sums(lane *Lane) *laneSums {
	if s.lanes[lane] == nil {
		s.lanes[lane] = &laneSums{tallies: map[*Step]*tally{}, counters: map[*Step]*Counted{}}
	}
	return s.lanes[lane]
}

// Poll adds the new records. Call it before a lane can fill up.
func (s *Session) Poll() { s.poll(func(*Record) {}) }

func (s *Session) poll(seeWhole func(*Record)) {
	for _, lane := range s.profiler.Lanes() {
		sums := s.sums(lane)
		s.buffer, sums.read = lane.Append(s.buffer[:0], sums.read)
		for i := range s.buffer {
			r := &s.buffer[i]
			sums.add(r, s.mostSampled)
			if r.IsWhole() {
				seeWhole(r)
			}
		}
	}
}

func (l *laneSums) add(r *Record, mostSampled int) {
	if r.Kind == Counter {
		if l.counters[r.Step] == nil {
			l.counters[r.Step] = &Counted{}
		}
		l.counters[r.Step].add(r)
		return
	}
	t := l.tallies[r.Step]
	if t == nil {
		t = newTally(mostSampled)
		l.tallies[r.Step] = t
	}
	t.add(r)
}

// NoteHeap takes a reading of the heap. A lane's allocations are those between its first reading and its latest.
func (s *Session) NoteHeap(heap *Heap) {
	for _, lane := range s.profiler.Lanes() {
		sums := s.sums(lane)
		sums.last = &allocations{heap, map[*Step]int{}}
		for step, t := range sums.tallies {
			sums.last.calls[step] = t.count
		}
		if sums.first == nil {
			sums.first = sums.last
		}
	}
}

// knowsAllocations reports whether a lane has had two readings of the heap.
func (l *laneSums) knowsAllocations() bool { return l.first != l.last }

// unitOf is the step for each call of which another's allocations are given. For a system and its spans that is the
// system, so that a pause does not thin them out. Else it is the whole tick or frame, if the lane has those.
func (l *laneSums) unitOf(lane *Lane, step *Step) *Step {
	for step.outer != nil {
		step = step.outer
	}
	if lane.Name == UpdateLane && step.Kind == Work {
		return step
	}
	for other := range l.tallies {
		if other.IsWhole() {
			return other
		}
	}
	return step
}

// allocBytes is for each call of the step's unit.
func (l *laneSums) allocBytes(lane *Lane, step *Step) float64 {
	if !l.knowsAllocations() {
		return 0
	}
	bytes := l.last.heap.allocated[step.label.number] - l.first.heap.allocated[step.label.number]
	if step.IsWhole() {
		bytes = l.last.heap.byThread[lane.Name] - l.first.heap.byThread[lane.Name]
	}
	per := l.unitOf(lane, step)
	calls := l.last.calls[per] - l.first.calls[per]
	if calls == 0 || bytes <= 0 {
		return 0
	}
	return math.Round(float64(bytes) / float64(calls))
}

// timings sums up the steps of a lane that have a kind, by name.
func (s *Session) timings(lane *Lane, kind Kind) map[string]Timing {
	sums, timings := s.sums(lane), map[string]Timing{}
	for step, t := range sums.tallies {
		if step.Kind == kind {
			timing := t.timing()
			timing.AllocBytes = sums.allocBytes(lane, step)
			if timing.Allocates() {
				timing.AllocAt = sums.last.heap.busiestSite(step, sums.first.heap)
			}
			if mod := step.Mod.Load(); mod != nil {
				timing.Mod = *mod
			}
			timings[step.Name] = timing
		}
	}
	return timings
}

// Timings sums up the systems, jobs or passes of a lane by name, and its whole ticks or frames.
func (s *Session) Timings(lane string) map[string]Timing {
	return s.timings(s.profiler.Lane(lane), Work)
}
