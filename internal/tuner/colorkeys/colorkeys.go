// Package colorkeys finds the tunables that colour a plant, an item or a guest. It builds the model again with other
// colours and looks for a difference, so it needs no list and works for mods' models too.
package colorkeys

import (
	"cmp"
	"maps"
	"slices"

	"nishiki/assets"
	"nishiki/procgen/model"
)

// Build makes a model. It must depend on nothing but the tuning.
type Build func(*assets.Tuning) *model.Model

// Of lists the colours that show in a model. Those that reach more of its points come first.
func Of(build Build, tuning *assets.Tuning) []string {
	trace := assets.NewTrace()
	s := search{build: build, tuning: tuning, reach: map[string]int{}}
	s.points = build(trace.Over(tuning)).Meshes[0].Points
	var candidates []string
	for _, t := range assets.Tunables() {
		if t.Kind == "color" && trace.Differs(tuning, recolored(tuning, t.Key)) {
			candidates = append(candidates, t.Key)
		}
	}
	s.narrow(candidates)
	return slices.SortedFunc(maps.Keys(s.reach), func(a, b string) int {
		return cmp.Or(s.reach[b]-s.reach[a], cmp.Compare(a, b))
	})
}

type search struct {
	build  Build
	tuning *assets.Tuning
	points []model.Packed
	reach  map[string]int // how many points each key changes
}

// narrow halves the keys until it has those that make a difference. A model uses few of them, so this takes far fewer
// builds than trying each.
func (s *search) narrow(keys []string) {
	if len(keys) == 0 {
		return
	}
	changed := countChanged(s.points, s.build(recolored(s.tuning, keys...)).Meshes[0].Points)
	switch {
	case changed == 0:
	case len(keys) == 1:
		s.reach[keys[0]] = changed
	default:
		s.narrow(keys[:len(keys)/2])
		s.narrow(keys[len(keys)/2:])
	}
}

func countChanged(before, after []model.Packed) int {
	if len(before) != len(after) {
		return max(len(before), len(after))
	}
	changed := 0
	for i := range before {
		if before[i] != after[i] {
			changed++
		}
	}
	return changed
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
