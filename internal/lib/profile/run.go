package profile

// runSamples is how many calls of each step give a run's percentiles.
const runSamples = 20_000

// Run is a Session from one reading of the heap to another, as the commands that measure need it.
type Run struct {
	*Session
	// Capture is nil unless a trace was asked for.
	Capture *Capture
}

// StartRun begins to measure, once it has read the heap.
func StartRun(p *Profiler, trace bool) *Run {
	heap := ReadHeap()
	r := &Run{Session: NewSession(p, runSamples)}
	r.NoteHeap(heap)
	if trace {
		r.Capture = NewCapture(p)
	}
	return r
}

// Poll takes in the new records. Call it before a lane can fill up.
func (r *Run) Poll() {
	r.Session.Poll()
	r.Capture.Poll()
}

// Finish reads the heap again, and sums up what has been polled.
func (r *Run) Finish() Report {
	r.NoteHeap(ReadHeap())
	return r.Report()
}
