package profile

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"time"
)

// Capture keeps every record of a stretch of time. Lanes keep only the newest ones.
type Capture struct {
	// Records holds them by lane, in the order in which they ended.
	Records  map[string][]Record
	From, To time.Duration

	profiler *Profiler
	read     map[*Lane]int
}

// NewCapture starts recording now.
func NewCapture(p *Profiler) *Capture {
	c := &Capture{Records: map[string][]Record{}, From: p.Now(), profiler: p, read: map[*Lane]int{}}
	for _, lane := range p.Lanes() {
		c.read[lane] = lane.next()
	}
	return c
}

// Between is a finished capture of what the lanes still have of a stretch of time.
func (p *Profiler) Between(from, to time.Duration) *Capture {
	c := &Capture{Records: map[string][]Record{}, From: from, To: to, profiler: p}
	for _, lane := range p.Lanes() {
		c.Records[lane.Name] = lane.Records(from, to)
	}
	return c
}

// Poll copies the new records from the lanes. Call it before a lane can fill up. A nil Capture does nothing.
func (c *Capture) Poll() {
	if c == nil {
		return
	}
	c.profiler.NoteCollections()
	c.To = c.profiler.Now()
	for _, lane := range c.profiler.Lanes() {
		c.Records[lane.Name], c.read[lane] = lane.Append(c.Records[lane.Name], c.read[lane])
	}
}

// Size is the memory that the records take.
func (c *Capture) Size() (size Bytes) {
	for _, records := range c.Records {
		size = size.Plus(weighRecords(records))
	}
	return size
}

// event is one of Chrome's trace event format, with times in microseconds.
type event struct {
	Name    string         `json:"name"`
	Phase   string         `json:"ph"`
	Process int            `json:"pid"`
	Thread  int            `json:"tid"`
	At      float64        `json:"ts"`
	Length  float64        `json:"dur,omitempty"`
	Args    map[string]any `json:"args,omitempty"`
}

// WriteTrace writes the capture as a Chrome trace, which Perfetto opens. It has a track for each thread, and counters
// for those of mods and for the loop's measures.
func (c *Capture) WriteTrace(to io.Writer) error {
	out := bufio.NewWriter(to) // it keeps the first error for Flush
	separator := `{"traceEvents":[`
	add := func(e event) {
		e.Process = 1
		encoded, _ := json.Marshal(e) // its numbers are finite
		_, _ = out.WriteString(separator)
		_, _ = out.Write(encoded)
		separator = ",\n"
	}
	add(event{Name: "process_name", Phase: "M", Args: map[string]any{"name": "Nishiki"}})
	for n, lane := range c.profiler.Lanes() {
		if len(c.Records[lane.Name]) == 0 {
			continue
		}
		add(event{Name: "thread_name", Phase: "M", Thread: n + 1, Args: map[string]any{"name": lane.Name}})
		records := slices.Clone(c.Records[lane.Name])
		slices.Reverse(records) // of two with the same times, the outer one ended last
		slices.SortStableFunc(records, outerFirst)
		for _, r := range records {
			if r.Start >= c.From {
				add(c.event(&r, lane, n+1))
			}
		}
	}
	_, _ = out.WriteString("]}\n")
	return out.Flush()
}

// outerFirst orders records by their start, and a span before those that it holds.
func outerFirst(a, b Record) int {
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.Duration, a.Duration))
}

func (c *Capture) event(r *Record, lane *Lane, thread int) event {
	e := event{Name: r.Name, Phase: "C", Thread: thread, At: float64(r.Start-c.From) / 1e3, Args: map[string]any{}}
	switch {
	case r.Kind == Counter:
		e.Args["value"] = r.Value
	case lane.Name == LoopLane:
		e.Args["ms"] = Milliseconds(r.Duration)
	default:
		e.Phase, e.Length = "X", float64(max(r.Duration, 1))/1e3
	}
	if r.IsWhole() {
		e.Args["tick"] = r.Tick
	}
	if r.Preempted > 0 {
		e.Args["preempted_ms"] = Milliseconds(r.Preempted)
	}
	return e
}
