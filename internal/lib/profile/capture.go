package profile

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"time"
)

// Capture records every span from the moment it is made. Lanes keep only the newest ones.
type Capture struct {
	// Records holds the spans by lane.
	Records map[string][]Record

	profiler *Profiler
	start    time.Time
	read     map[string]int
}

// NewCapture starts recording now.
func NewCapture(p *Profiler) *Capture {
	t := &Capture{Records: map[string][]Record{}, profiler: p, start: time.Now(), read: map[string]int{}}
	t.Poll()
	clear(t.Records)
	return t
}

// Poll copies the new spans from the lanes. Call it before a lane can fill up.
func (t *Capture) Poll() {
	for _, lane := range t.profiler.Lanes() {
		t.Records[lane.Name], t.read[lane.Name] = lane.Append(t.Records[lane.Name], t.read[lane.Name])
	}
}

// event is one of Chrome's trace event format, with times in microseconds.
type event[A any] struct {
	Name    string  `json:"name"`
	Phase   string  `json:"ph"`
	Process int     `json:"pid"`
	Thread  int     `json:"tid"`
	At      float64 `json:"ts"`
	Length  float64 `json:"dur,omitempty"`
	Args    A       `json:"args,omitempty"`
}

// WriteTrace writes the capture as a Chrome trace, which Perfetto opens: a track for each thread, and the loop's measures as counters.
func (t *Capture) WriteTrace(to io.Writer) error {
	var trace struct {
		Events []json.RawMessage `json:"traceEvents"`
	}
	add := func(encoded []byte, _ error) { trace.Events = append(trace.Events, encoded) } // these types always encode
	add(json.Marshal(event[map[string]string]{Name: "process_name", Phase: "M", Process: 1, Args: map[string]string{"name": "Nishiki"}}))
	for n, lane := range t.profiler.Lanes() {
		add(
			json.Marshal(
				event[map[string]string]{Name: "thread_name", Phase: "M", Process: 1, Thread: n + 1, Args: map[string]string{"name": lane.Name}},
			),
		)
		// A span that holds others comes before them.
		for _, r := range slices.SortedStableFunc(slices.Values(t.Records[lane.Name]), func(a, b Record) int {
			return cmp.Or(a.Start.Compare(b.Start), cmp.Compare(b.Duration, a.Duration))
		}) {
			e := event[map[string]float64]{
				Name:    r.Name,
				Phase:   "X",
				Process: 1,
				Thread:  n + 1,
				At:      float64(r.Start.Sub(t.start)) / 1e3,
				Length:  float64(max(r.Duration, 1)) / 1e3,
			}
			if lane.Name == LoopLane {
				e.Phase = "C"
				e.Length = 0
				e.Args = map[string]float64{"ms": float64(r.Duration) / 1e6}
			}
			if e.At >= 0 {
				add(json.Marshal(e))
			}
		}
	}
	return json.NewEncoder(to).Encode(trace)
}
