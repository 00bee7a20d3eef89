package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
)

// Report is what sim, bench, replay and the panels have in common. Its JSON is what the compare command reads.
type Report struct {
	TickMs  Timing            `json:"tick_ms"`
	Systems map[string]Timing `json:"systems"`
	// Spans are mods' own, work between systems, and waits for the stage.
	Spans map[string]Timing `json:"spans"`
	// Jobs are named after their worker, as in "plants: items".
	Jobs     map[string]Timing  `json:"jobs"`
	Counters map[string]Counted `json:"counters"`

	FrameCPUMs Timing `json:"frame_cpu_ms,omitzero"`
	// PassCPUMs is the time taken to submit each pass, and Passes the time that the graphics card took when fenced.
	PassCPUMs map[string]Timing `json:"pass_cpu_ms,omitempty"`
	Passes    map[string]Timing `json:"passes,omitempty"`
}

// Report sums up all lanes.
func (s *Session) Report() Report {
	update, render := s.profiler.Lane(UpdateLane), s.profiler.Lane(RenderLane)
	r := Report{
		Systems: s.timings(update, Work), Spans: s.timings(update, Part), Jobs: map[string]Timing{}, Counters: map[string]Counted{},
		PassCPUMs: s.timings(render, Work), Passes: s.Timings(FenceLane),
	}
	r.TickMs, r.FrameCPUMs = r.Systems[TickSpan], r.PassCPUMs[FrameSpan]
	delete(r.Systems, TickSpan)
	delete(r.PassCPUMs, FrameSpan)
	for _, lane := range s.profiler.Lanes() {
		named := r.Spans
		timings := s.timings(lane, Wait)
		if lane.IsWorker() {
			named, timings = r.Jobs, s.timings(lane, Work)
		}
		for name, timing := range timings {
			named[lane.Name+": "+name] = timing
		}
	}
	for step, counted := range s.sums(update).counters {
		r.Counters[step.Name] = *counted
	}
	return r
}

// TickParts has the systems and the spans together.
func (r *Report) TickParts() map[string]Timing {
	parts := map[string]Timing{}
	maps.Copy(parts, r.Spans)
	maps.Copy(parts, r.Systems)
	return parts
}

// ReadReport reads the JSON of a report, or of something that holds its fields.
func ReadReport(path string) (*Report, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var r Report
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("%s: %w: %w", path, errNoReport, err)
	}
	if r.TickMs.Count == 0 {
		return nil, fmt.Errorf("%s: %w", path, errNoReport)
	}
	return &r, nil
}

var errNoReport = errors.New("it holds no timings of this version, as in the --json of sim, bench or replay, or in *.timings.json")
