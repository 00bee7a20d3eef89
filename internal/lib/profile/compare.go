package profile

import (
	"fmt"
	"math"
	"slices"
)

// Change is how a step's median differs between two runs, in milliseconds.
type Change struct {
	Ms    float64 `json:"change"`
	Noise float64 `json:"noise"`
	// Known is false unless both runs have enough calls to tell their noise.
	Known bool `json:"known"`
	// Marked changes are known, and larger than the noise.
	Marked bool `json:"marked"`
}

// LeastCompared is how many calls it takes to know their noise.
const LeastCompared = 3 * stretches

const (
	// leastNoiseShare and leastNoiseMs are what two runs of the same program differ by, however steady each is.
	leastNoiseShare = 0.25
	leastNoiseMs    = 0.02
	// mostDrift is the most that is put down to the machine's speed when all steps change together.
	mostDrift = 0.75
)

// Compare gives the change of each step that two runs have. More calls do not reduce the noise, because a machine's speed
// varies. So the noise adds up how far the medians wandered within the runs, and how far all steps moved together.
func Compare(before, after map[string]Timing) map[string]Change {
	drift := min(commonDrift(before, after), mostDrift)
	changes := map[string]Change{}
	for name, was := range before {
		now, has := after[name]
		if !has {
			continue
		}
		change := Change{
			Ms:    now.P50 - was.P50,
			Noise: leastNoiseMs + max(was.Noise, now.Noise) + (leastNoiseShare+drift)*min(was.P50, now.P50),
			Known: min(was.Count, now.Count) >= LeastCompared,
		}
		change.Marked = change.Known && math.Abs(change.Ms) > change.Noise
		changes[name] = change
	}
	return changes
}

// commonDrift is the share by which the middle step is slower in one run than in the other.
func commonDrift(before, after map[string]Timing) float64 {
	const shortestMs, fewest = 0.0002, 5
	var ratios []float64
	for name, was := range before {
		if now := after[name]; min(was.P50, now.P50) >= shortestMs {
			ratios = append(ratios, now.P50/was.P50)
		}
	}
	if len(ratios) < fewest {
		return 0
	}
	slices.Sort(ratios)
	middle := ratios[len(ratios)/2]
	return max(middle, 1/middle) - 1
}

// SpikesUnlike reports whether a step has repeated spikes, and nothing like them in another run. A median misses those.
func (t Timing) SpikesUnlike(other Timing) bool {
	const beyondChanceMs = 10
	repeated := t.SpikeEvery > 0 || len(t.SpikeTicks) > 1 && t.Spike >= beyondChanceMs
	return repeated && t.Spike > 4*other.Spike
}

// AllocatesUnlike reports whether a step allocates twice as much as in another run, by enough samples to tell.
func (t Timing) AllocatesUnlike(other Timing) bool {
	const fewestSamples = 32
	return t.Allocates() && t.AllocBytes > 2*other.AllocBytes && t.AllocBytes*float64(t.Count) >= fewestSamples*sampleEveryBytes
}

// Signed words a change with its sign. One that rounds to nothing has none.
func Signed(ms float64, decimals int) string {
	if math.Abs(ms) < 0.5*math.Pow10(-decimals) {
		return fmt.Sprintf("%.*f", decimals, 0.0)
	}
	return fmt.Sprintf("%+.*f", decimals, ms)
}
