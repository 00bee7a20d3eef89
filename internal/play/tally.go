package play

import (
	"slices"

	"nishiki/render"
)

// tally counts the vertices and draw calls of each frame of a benchmark.
type tally struct {
	renderer        *render.Renderer
	vertices, calls []int64 // the totals so far, at the end of each frame
	passVertices    map[string][]int64
}

func newTally(renderer *render.Renderer) *tally {
	t := &tally{renderer: renderer, passVertices: map[string][]int64{}}
	renderer.Passes().Ran = func(name string, vertices int64) {
		t.passVertices[name] = append(t.passVertices[name], vertices)
	}
	t.endFrame()
	return t
}

func (t *tally) endFrame() {
	total := t.renderer.Passes().Submitted()
	t.vertices = append(t.vertices, total.Vertices)
	t.calls = append(t.calls, total.Calls)
}

// finish stops counting, and puts the medians in a report.
func (t *tally) finish(report *Report) {
	t.renderer.Passes().Ran = nil
	report.Vertices = median(differences(t.vertices))
	report.DrawCalls = median(differences(t.calls))
	report.PassVertices = map[string]int64{}
	for name, counts := range t.passVertices {
		if slices.Max(counts) > 0 {
			report.PassVertices[name] = median(counts)
		}
	}
}

func differences(totals []int64) []int64 {
	steps := make([]int64, len(totals)-1)
	for i := range steps {
		steps[i] = totals[i+1] - totals[i]
	}
	return steps
}

// median sorts counts, which must not be empty.
func median(counts []int64) int64 {
	slices.Sort(counts)
	return counts[len(counts)/2]
}
