package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"nishiki/internal/lib/profile"
)

type compareCommand struct {
	Before string `arg:"" help:"What sim, bench or replay printed with --json, or the timings that F4 saved."`
	After  string `arg:"" help:"The same, of another run."`
	JSON   bool   `help:"Print JSON."`
}

// compared is one row of a comparison. A run that lacks the step has no timing.
type compared struct {
	Group  string          `json:"group"`
	Name   string          `json:"name"`
	Before *profile.Timing `json:"before"`
	After  *profile.Timing `json:"after"`
	profile.Change
	// Remarks are changes that a median misses.
	Remarks []string `json:"remarks,omitempty"`
}

func (c compareCommand) Run(t terminal) error {
	before, beforeErr := profile.ReadReport(c.Before)
	after, afterErr := profile.ReadReport(c.After)
	if err := cmp.Or(beforeErr, afterErr); err != nil {
		return err
	}
	rows := slices.Concat(
		compareGroup("systems", withWhole(before.TickParts(), profile.TickSpan, before.TickMs),
			withWhole(after.TickParts(), profile.TickSpan, after.TickMs)),
		compareGroup("pass_cpu_ms", withWhole(before.PassCPUMs, profile.FrameSpan, before.FrameCPUMs),
			withWhole(after.PassCPUMs, profile.FrameSpan, after.FrameCPUMs)),
		compareGroup("passes", before.Passes, after.Passes),
	)
	if !slices.ContainsFunc(rows, func(row compared) bool { return row.Known }) {
		return errors.New("the runs are too short to compare; measure for longer")
	}
	if c.JSON {
		return printJSON(t, rows)
	}
	printComparison(t, rows)
	return nil
}

func withWhole(parts map[string]profile.Timing, name string, whole profile.Timing) map[string]profile.Timing {
	if len(parts) > 0 {
		parts[name] = whole
	}
	return parts
}

// compareGroup lists the marked changes, then steps that are new, gone or remarked on, and then the others, each by size.
func compareGroup(group string, before, after map[string]profile.Timing) (rows []compared) {
	if len(before) == 0 || len(after) == 0 {
		return nil
	}
	changes, all := profile.Compare(before, after), maps.Clone(before)
	maps.Copy(all, after)
	find := func(timings map[string]profile.Timing, name string) *profile.Timing {
		if timing, has := timings[name]; has {
			return &timing
		}
		return nil
	}
	size := func(name string) float64 { return math.Abs(after[name].P50 - before[name].P50) }
	var notable, others []compared
	names := profile.Ranked(all)
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(size(b), size(a)) })
	for _, name := range names {
		row := compared{group, name, find(before, name), find(after, name), changes[name], remarksOn(before[name], after[name])}
		switch {
		case row.Marked:
			rows = append(rows, row)
		case row.Remarks != nil || row.Before == nil || row.After == nil:
			notable = append(notable, row)
		default:
			others = append(others, row)
		}
	}
	return slices.Concat(rows, notable, others)
}

func remarksOn(was, is profile.Timing) (remarks []string) {
	if is.SpikesUnlike(was) {
		remarks = append(remarks, fmt.Sprintf("now spikes to %.1f ms", is.Spike))
	}
	if was.SpikesUnlike(is) {
		remarks = append(remarks, fmt.Sprintf("no longer spikes to %.1f ms", was.Spike))
	}
	if is.AllocatesUnlike(was) || was.AllocatesUnlike(is) {
		remarks = append(remarks, fmt.Sprintf("allocates %s, and did %s", profile.Size(is.AllocBytes), profile.Size(was.AllocBytes)))
	}
	return remarks
}

func (c compared) verdict() string {
	switch {
	case c.Before == nil:
		return "new"
	case c.After == nil:
		return "gone"
	case !c.Known:
		return "too few calls"
	case c.Marked && c.Ms > 0:
		return "SLOWER"
	case c.Marked:
		return "FASTER"
	default:
		return ""
	}
}

func printComparison(t terminal, rows []compared) {
	width, marked := len("pass_cpu_ms"), 0
	for _, row := range rows {
		width = max(width, len(row.Name)+2)
	}
	for n, row := range rows {
		if n == 0 || row.Group != rows[n-1].Group {
			fmt.Fprintf(t.out, "%-*s %9s %9s %9s %8s %19s %21s\n", width, row.Group, "p50 was", "p50 is", "change", "noise", "max", "allocates")
		}
		was, is := cmp.Or(row.Before, &profile.Timing{}), cmp.Or(row.After, &profile.Timing{})
		fmt.Fprintf(t.out, "%-*s %9.3f %9.3f %9s %8.3f %19s %21s  %s\n", width, "  "+row.Name, was.P50, is.P50,
			profile.Signed(is.P50-was.P50, 3), row.Noise, fmt.Sprintf("%.2f > %.2f", was.Max, is.Max),
			profile.Size(was.AllocBytes)+" > "+profile.Size(is.AllocBytes), row.verdict())
		if row.Marked {
			marked++
		}
	}
	fmt.Fprintf(t.out, "\n%d of %d medians changed by more than their noise\n", marked, len(rows))
	for _, row := range rows {
		if words := row.summary(); words != nil {
			fmt.Fprintf(t.out, "%s: %s\n", withMod(row.Name, *cmp.Or(row.After, row.Before)), strings.Join(words, "; "))
		}
	}
}

// summary is what the last lines say of a row, where a terminal shows it. It is nil for most.
func (c compared) summary() []string {
	const leastMs = 0.02
	matters := func(t *profile.Timing) bool { return t.P50 >= leastMs && t.Count >= profile.LeastCompared }
	var words []string
	switch {
	case c.Marked:
		words = append(words, fmt.Sprintf("the median went from %.3f to %.3f ms", c.Before.P50, c.After.P50))
	case c.Before == nil && matters(c.After):
		words = append(words, fmt.Sprintf("is new, with a median of %.3f ms", c.After.P50))
	case c.After == nil && matters(c.Before):
		words = append(words, fmt.Sprintf("is gone, and had a median of %.3f ms", c.Before.P50))
	}
	return append(words, c.Remarks...)
}
