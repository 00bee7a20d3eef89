package profile

import (
	"slices"
	"time"
)

// Timing summarises durations, in milliseconds.
type Timing struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	// Spread is the width of the middle half, and Count how many durations there were.
	Spread float64 `json:"-"`
	Count  int     `json:"-"`
}

// Summarise gives the median and the 99th percentile. It sorts durations.
func Summarise(durations []time.Duration) Timing {
	if len(durations) == 0 {
		return Timing{}
	}
	slices.Sort(durations)
	at := func(percent int) float64 { return float64(durations[len(durations)*percent/100]) / 1e6 }
	return Timing{P50: at(50), P99: at(99), Spread: at(75) - at(25), Count: len(durations)}
}

// leastCompared is how many durations it takes to know their noise.
const leastCompared = 8

// Against returns the change of the median since a baseline, and the noise. A change is real only if it exceeds the
// noise, which is the wider of the two spreads. More samples do not reduce it, because a machine's speed varies. known
// is false until both timings have enough samples.
func (t Timing) Against(baseline Timing) (changeMs, noiseMs float64, known bool) {
	const clockMs = 0.02
	return t.P50 - baseline.P50, max(t.Spread, baseline.Spread, baseline.P50/20, clockMs), min(t.Count, baseline.Count) >= leastCompared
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
