package profile

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

const (
	// A spike takes at least shortestSpike, spikeTimes the median, and half as long as the step's highest spike.
	shortestSpike = time.Millisecond
	spikeTimes    = 10
	// Of a step's slow calls, mostSlowCalls are kept to find a period in, and mostSpikes are listed.
	mostSlowCalls, mostSpikes = 64, 6
)

// findSpikes takes a step's slow calls, the longest first.
func (t *Timing) findSpikes(slow []Record, median time.Duration) {
	var ticks []int64
	for _, r := range slow {
		if r.Own() >= max(spikeTimes*median, slow[0].Own()/2) && !slices.Contains(ticks, r.Tick) {
			ticks = append(ticks, r.Tick)
		}
	}
	if ticks == nil {
		return
	}
	t.Spike, t.SpikeTick = Milliseconds(slow[0].Own()), slow[0].Tick
	t.SpikeTicks = slices.Sorted(slices.Values(ticks[:min(len(ticks), mostSpikes)]))
	slices.Sort(ticks)
	t.SpikeEvery = period(ticks)
}

// period is the usual gap between some ticks in order, or 0 if they keep no beat. A few may be missing or stray.
func period(ticks []int64) (usual int64) {
	var gaps []int64
	seen := map[int64]int{}
	for n := 1; n < len(ticks); n++ {
		gap := ticks[n] - ticks[n-1]
		gaps = append(gaps, gap)
		seen[gap]++
		if seen[gap] > seen[usual] {
			usual = gap
		}
	}
	if usual < 2 || seen[usual] < 2 {
		return 0
	}
	onBeat := 0
	for _, gap := range gaps {
		if gap%usual == 0 {
			onBeat++
		}
	}
	if 3*onBeat < 2*len(gaps) {
		return 0
	}
	return usual
}

// harm counts a spike again each time that it is listed.
func (t Timing) harm() float64 { return t.Spike * float64(len(t.SpikeTicks)) }

// Spiking lists the names of the timings that have spikes, the worst first. It leaves out a system whose span says more.
func Spiking(timings map[string]Timing) []string {
	all := slices.DeleteFunc(Ranked(timings), func(name string) bool { return timings[name].SpikeTicks == nil })
	names := slices.DeleteFunc(slices.Clone(all), func(outer string) bool {
		return slices.ContainsFunc(all, func(inner string) bool {
			const mostOfIt = 0.8
			in, out := timings[inner], timings[outer]
			return strings.HasPrefix(inner, outer+partSeparator) && in.SpikeTick == out.SpikeTick && in.harm() >= mostOfIt*out.harm()
		})
	})
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(timings[b].harm(), timings[a].harm()) })
	return names
}

// WorstSpiking is the timing that Spiking lists first, or an empty one.
func WorstSpiking(timings map[string]Timing) Timing {
	if names := Spiking(timings); len(names) > 0 {
		return timings[names[0]]
	}
	return Timing{}
}

// SpikesBeside reports whether a step has spikes that matter beside the worst. A busy machine gives small, irregular
// ones to every step sooner or later.
func (t Timing) SpikesBeside(worst Timing) bool {
	return t.SpikeTicks != nil && (t.SpikeEvery > 0 || t.harm() >= worst.harm()/2 || t.Spike >= worst.Spike)
}
