// Package colorkeys finds the tunables that colour a plant, an item or a guest. It builds the model again with other
// colours and looks for a difference, so it needs no list and works for mods' models too.
package colorkeys

import (
	"cmp"
	"maps"
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Build makes a model. It must depend on nothing but the tuning.
type Build func(*assets.Tuning) *model.Model

// Of lists the colours that show in a model. Those that change it most come first.
func Of(build Build, tuning *assets.Tuning) []string {
	trace := assets.NewTrace()
	s := search{build: build, tuning: tuning, effect: map[string]float32{}}
	s.points = build(trace.Over(tuning)).Meshes[0].Points
	var candidates []string
	for _, t := range assets.Tunables() {
		if t.Kind == "color" && trace.Differs(tuning, recolored(tuning, t.Key)) {
			candidates = append(candidates, t.Key)
		}
	}
	s.narrow(candidates)
	return slices.SortedFunc(maps.Keys(s.effect), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.effect[b], s.effect[a]), cmp.Compare(a, b))
	})
}

type search struct {
	build  Build
	tuning *assets.Tuning
	points []model.Packed
	effect map[string]float32 // the difference that each key makes
}

// narrow halves the keys until it has those that make a difference. A model uses few of them, so this takes far fewer
// builds than trying each.
func (s *search) narrow(keys []string) {
	if len(keys) == 0 {
		return
	}
	effect := difference(s.points, s.build(recolored(s.tuning, keys...)).Meshes[0].Points)
	switch {
	case effect == 0:
	case len(keys) == 1:
		s.effect[keys[0]] = effect
	default:
		s.narrow(keys[:len(keys)/2])
		s.narrow(keys[len(keys)/2:])
	}
}

// difference sums how far the colour of each point has moved.
func difference(before, after []model.Packed) (sum float32) {
	for i := range min(len(before), len(after)) {
		r, g, b := before[i].RGB()
		nowR, nowG, nowB := after[i].RGB()
		sum += scalar.Abs(nowR-r) + scalar.Abs(nowG-g) + scalar.Abs(nowB-b)
	}
	return sum
}

// recolored moves each channel of some colours by half of its range.
func recolored(tuning *assets.Tuning, keys ...string) *assets.Tuning {
	for _, key := range keys {
		color, _ := assets.ParseColor(tuning.Value(key)) // the keys are those of colours
		for i, channel := range color {
			if channel < 0.5 {
				color[i] += 0.5
			} else {
				color[i] -= 0.5
			}
		}
		tuning, _ = tuning.With(key, color.String())
	}
	return tuning
}
