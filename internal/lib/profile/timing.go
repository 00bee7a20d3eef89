package profile

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"time"
)

// Timing sums up the calls of a step. Times are in milliseconds.
type Timing struct {
	P50     float64 `json:"p50"`
	P99     float64 `json:"p99"`
	Mean    float64 `json:"mean"`
	Max     float64 `json:"max"`
	MaxTick int64   `json:"max_tick"`
	Total   float64 `json:"total"`
	Count   int     `json:"calls"`
	// AllocBytes is for each tick or frame, and for a job for each call. It is estimated from samples.
	AllocBytes float64 `json:"alloc_bytes"`
	// AllocAt is the file and line that allocate the most, if the step Allocates.
	AllocAt string `json:"alloc_at,omitempty"`
	// Noise is how far the median wandered during the run.
	Noise float64 `json:"noise"`
	// Spikes are calls that took far longer than usual, without any wait for a core. Spike is the time of the highest,
	// and SpikeTicks are the ticks of the highest few, in order.
	Spike      float64 `json:"spike,omitempty"`
	SpikeTick  int64   `json:"spike_tick,omitempty"`
	SpikeTicks []int64 `json:"spike_ticks,omitempty"`
	// SpikeEvery is the number of ticks from one to the next, if they come regularly.
	SpikeEvery int64 `json:"spike_every,omitempty"`
	// Mod is empty for the game's own steps.
	Mod string `json:"mod,omitempty"`
}

// Summarise sums up durations that are in the order in which they were measured.
func Summarise(durations []time.Duration) Timing {
	t := newTally(len(durations) + 1)
	for _, duration := range durations {
		t.add(&Record{Duration: duration})
	}
	return t.timing()
}

// Ranked lists the names of some timings by their total time, the largest first.
func Ranked(timings map[string]Timing) []string {
	names := slices.Sorted(maps.Keys(timings))
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(timings[b].Total, timings[a].Total) })
	return names
}

// Allocates reports whether the step allocates enough to deserve a look.
func (t Timing) Allocates() bool { return t.AllocBytes >= 1<<10 }

// Allocating lists the names of the timings that allocate, the most first.
func Allocating(timings map[string]Timing) []string {
	names := slices.DeleteFunc(Ranked(timings), func(name string) bool { return !timings[name].Allocates() })
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(timings[b].AllocBytes, timings[a].AllocBytes) })
	return names
}

// stretches is how many parts of a run are compared to find its noise.
const stretches = 8

// tally adds up the calls of one step in bounded memory. Only its percentiles come from a sample.
type tally struct {
	count   int
	total   time.Duration
	longest Record
	slow    []Record // by their own time, the longest first

	// sample has one call, picked at random, of each stride calls. A fixed pick would miss work that takes turns.
	sample       []time.Duration
	most, stride int
	random       rand.PCG
}

func newTally(mostSampled int) *tally { return &tally{most: mostSampled + mostSampled%2, stride: 1} }

func (t *tally) add(r *Record) {
	nth := t.count % t.stride
	if nth == 0 && len(t.sample) == t.most {
		t.thin()
	}
	if nth == 0 {
		t.sample = append(t.sample, r.Duration)
	} else if t.random.Uint64()%uint64(nth+1) == 0 {
		t.sample[len(t.sample)-1] = r.Duration
	}
	if t.count == 0 || r.Duration > t.longest.Duration {
		t.longest = *r
	}
	t.count++
	t.total += r.Duration
	if r.Own() >= shortestSpike && r.Tick > 0 { // before its first tick a garden is being made
		t.slow = keepLongest(t.slow, *r, mostSlowCalls, func(r Record) time.Duration { return r.Own() })
	}
}

func (t *tally) thin() {
	for i := range len(t.sample) / 2 {
		t.sample[i] = t.sample[2*i+int(t.random.Uint64()%2)]
	}
	t.sample = t.sample[:len(t.sample)/2]
	t.stride *= 2
}

// keepLongest adds to a list that has the longest first, and no more than most.
func keepLongest[T any](list []T, another T, most int, length func(T) time.Duration) []T {
	at := len(list)
	for at > 0 && length(list[at-1]) < length(another) {
		at--
	}
	if at == most {
		return list
	}
	return slices.Insert(list[:min(len(list), most-1)], at, another)
}

func (t *tally) timing() Timing {
	if t.count == 0 {
		return Timing{}
	}
	sorted := slices.Clone(t.sample)
	noise := wander(sorted)
	slices.Sort(sorted)
	median, longest := sorted[len(sorted)/2], t.longest
	timing := Timing{
		P50: Milliseconds(median), P99: Milliseconds(sorted[len(sorted)*99/100]), Mean: Milliseconds(t.total) / float64(t.count),
		Max: Milliseconds(longest.Duration), MaxTick: longest.Tick, Total: Milliseconds(t.total), Count: t.count, Noise: Milliseconds(noise),
	}
	timing.findSpikes(t.slow, median)
	return timing
}

// wander is the range of the medians of a run's stretches. It leaves out the slowest, which may have been warming up.
// It sorts each stretch.
func wander(durations []time.Duration) time.Duration {
	if len(durations) < stretches {
		return 0
	}
	var medians [stretches]time.Duration
	for n := range medians {
		stretch := durations[n*len(durations)/stretches : (n+1)*len(durations)/stretches]
		slices.Sort(stretch)
		medians[n] = stretch[len(stretch)/2]
	}
	slices.Sort(medians[:])
	return medians[stretches-2] - medians[0]
}
