package profile

import (
	"slices"
	"time"
)

// Timing sums up durations, in milliseconds.
type Timing struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
}

// Summarise gives the median and the 99th percentile. It sorts durations.
func Summarise(durations []time.Duration) Timing {
	if len(durations) == 0 {
		return Timing{}
	}
	slices.Sort(durations)
	at := func(percent int) float64 { return float64(durations[len(durations)*percent/100]) / 1e6 }
	return Timing{P50: at(50), P99: at(99)}
}

// Timings sums up records by name.
func Timings(records []Record) map[string]Timing {
	byName := map[string][]time.Duration{}
	for _, r := range records {
		byName[r.Name] = append(byName[r.Name], r.Duration)
	}
	timings := make(map[string]Timing, len(byName))
	for name, durations := range byName {
		timings[name] = Summarise(durations)
	}
	return timings
}
