package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nishiki/internal/lib/profile"
)

type timing struct {
	name string
	profile.Timing
}

// printTimings prints some totals, and under the last its parts by their total time. It prints nothing without parts.
// It marks the spikes that matter beside those of worst.
func printTimings(t terminal, heading string, totals []timing, parts map[string]profile.Timing, worst profile.Timing) {
	if len(parts) == 0 {
		return
	}
	width := len(heading)
	for _, name := range profile.Ranked(parts) {
		totals = append(totals, timing{"  " + name, parts[name]})
	}
	for _, row := range totals {
		width = max(width, len(row.name))
	}
	fmt.Fprintf(t.out, "\n%-*s %9s %8s %8s %8s %8s %8s %10s\n", width, heading, "total", "mean", "p50", "p99", "max", "at tick", "allocates")
	for _, row := range totals {
		mark := ""
		if row.SpikesBeside(worst) {
			mark = fmt.Sprintf("  SPIKE %.1f", row.Spike)
		}
		fmt.Fprintf(t.out, "%-*s %9.1f %8.3f %8.3f %8.3f %8.3f %8d %10s%s\n",
			width, row.name, row.Total, row.Mean, row.P50, row.P99, row.Max, row.MaxTick, profile.Size(row.AllocBytes), mark)
	}
}

// printProfile prints the tables of a report, and last, where a terminal shows it, what stands out.
func printProfile(t terminal, r *profile.Report) {
	worst := profile.WorstSpiking(r.TickParts())
	printTimings(t, "systems, ms", []timing{{"tick", r.TickMs}}, r.Systems, worst)
	printTimings(t, "spans, ms", nil, r.Spans, worst)
	printTimings(t, "jobs, ms", nil, r.Jobs, profile.WorstSpiking(r.Jobs))
	printTimings(t, "passes, ms", []timing{{"frame CPU", r.FrameCPUMs}}, r.PassCPUMs, profile.WorstSpiking(r.PassCPUMs))
	printTimings(t, "fenced, ms", nil, r.Passes, profile.WorstSpiking(r.Passes))
	fmt.Fprintln(t.out)
	for _, name := range slices.Sorted(maps.Keys(r.Counters)) {
		c := r.Counters[name]
		fmt.Fprintf(t.out, "counter: %s is %g; mean %.4g, least %g, most %g at tick %d\n", name, c.Last, c.Mean, c.Min, c.Max, c.MaxTick)
	}
	printFindings(t, r.TickParts(), "tick")
	printFindings(t, r.PassCPUMs, "frame")
}

func printFindings(t terminal, timings map[string]profile.Timing, whole string) {
	const most = 5
	worst, allocating := profile.WorstSpiking(timings), profile.Allocating(timings)
	var lesser []string
	for n, name := range profile.Spiking(timings) {
		if timing := timings[name]; n < most && timing.SpikesBeside(worst) {
			fmt.Fprintf(t.out, "spike: %s %s\n", withMod(name, timing), spikeWords(timing))
		} else {
			lesser = append(lesser, fmt.Sprintf("%s %.1f ms", name, timing.Spike))
		}
	}
	if lesser != nil {
		fmt.Fprintf(t.out, "lesser spikes: %s\n", strings.Join(lesser, ", "))
	}
	for _, name := range allocating[:min(len(allocating), most)] {
		timing := timings[name]
		fmt.Fprintf(t.out, "allocation: %s allocates %s a %s, most at %s\n",
			withMod(name, timing), profile.Size(timing.AllocBytes), whole, timing.AllocAt)
	}
}

func withMod(name string, timing profile.Timing) string {
	if timing.Mod == "" {
		return name
	}
	return name + " (of " + timing.Mod + ")"
}

func spikeWords(timing profile.Timing) string {
	words := fmt.Sprintf("took %.1f ms at tick %d, against a median of %.3f", timing.Spike, timing.SpikeTick, timing.P50)
	switch {
	case timing.SpikeEvery > 0:
		return fmt.Sprintf("%s; it spikes every %d ticks", words, timing.SpikeEvery)
	case len(timing.SpikeTicks) > 1:
		var ticks []string
		for _, tick := range timing.SpikeTicks {
			ticks = append(ticks, strconv.FormatInt(tick, 10))
		}
		return words + "; its highest were at ticks " + strings.Join(ticks, ", ")
	default:
		return words
	}
}
