package ecs_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still choose another

var (
	moving = ecs.Register[int](origin.Game, "test_moving", ecs.Spec{Saved: true, Snapshot: ecs.EveryTick, Dense: true})
	label  = ecs.Register[string](origin.Game, "test_label", ecs.Spec{Snapshot: ecs.OnChange})
	frozen = ecs.Freeze(ecs.Register[int](origin.Game, "test_frozen", ecs.Spec{Snapshot: ecs.OnChange}))
	secret = ecs.Register[int](origin.Game, "test_secret", ecs.Spec{Saved: true})
)

func TestTheRenderWorldKeepsTwoStatesOfWhatMoves(t *testing.T) {
	w, render := ecs.NewWorld(), ecs.NewRenderWorld()
	mirror := ecs.NewMirror(w, render)
	id := w.Create(moving.With(5), label.With("first"), secret.With(1))
	var pairs []*ecs.Pair[int]
	query := render.Query(moving.PairsInto(&pairs))
	for _, want := range []ecs.Pair[int]{{Before: 5, After: 5}, {Before: 5, After: 6}, {Before: 6, After: 7}} {
		mirror.Copy()
		*moving.Get(w, id)++
		query.Refresh()
		if *pairs[0] != want {
			t.Errorf("the pair is %v, want %v", *pairs[0], want)
		}
		*label.Get(w, id) += "!"
	}
	if got := *label.Get(render, id); got != "first!!" || secret.Get(render, id) != nil {
		t.Errorf("the label is %q, or what is not drawn was copied", got)
	}
}

func TestAFrozenComponentIsReplacedAndNeverWrittenTo(t *testing.T) {
	w, render := ecs.NewWorld(), ecs.NewRenderWorld()
	mirror := ecs.NewMirror(w, render)
	id := w.Create(frozen.With(1))
	var values []*int
	query := render.Query(frozen.Into(&values))
	mirror.Copy()
	query.Refresh()
	kept := values[0]
	frozen.Set(w, id, 1)
	mirror.Copy()
	if frozen.Get(render, id) != kept {
		t.Error("an equal value was given a new address")
	}
	frozen.Set(w, id, 2)
	mirror.Copy()
	query.Refresh()
	if *kept != 1 || *values[0] != 2 {
		t.Errorf("the kept pointer reads %d and the query %d, want 1 and 2", *kept, *values[0])
	}
}

// Donburi panics on creating in an archetype that a move made first.
func TestCreatingAfterAMoveIsSafe(t *testing.T) {
	w := ecs.NewWorld()
	label.Set(w, w.Create(moving.With(1)), "moved")
	if id := w.Create(moving.With(2), label.With("made")); *moving.Get(w, id) != 2 || w.Len() != 2 {
		t.Error("the new entity is wrong")
	}
}

func TestQueriesAndTheMirrorFollowAnyChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, render := ecs.NewWorld(), ecs.NewRenderWorld()
		mirror := ecs.NewMirror(w, render)
		var values []*int
		query := w.Query(moving.Into(&values), ecs.Lacks(label))
		alive := []ecs.ID{w.Create(secret.With(0))}
		numbers := map[ecs.ID]int{}
		labelled := map[ecs.ID]bool{}
		some := func(t *rapid.T) ecs.ID { return rapid.SampledFrom(alive).Draw(t, "id") }
		t.Repeat(map[string]func(*rapid.T){
			"create": func(*rapid.T) { alive = append(alive, w.Create(secret.With(0))) },
			"churn": func(t *rapid.T) { // now and then more than a query replays
				for range rapid.SampledFrom([]int{1, 1, 1, 1, 1, 1100}).Draw(t, "n") {
					w.Destroy(w.Create(moving.With(0)))
				}
			},
			"number": func(t *rapid.T) {
				id := some(t)
				numbers[id] = rapid.Int().Draw(t, "n")
				moving.Set(w, id, numbers[id])
			},
			"unnumber": func(t *rapid.T) { id := some(t); moving.Remove(w, id); delete(numbers, id) },
			"label":    func(t *rapid.T) { id := some(t); label.Set(w, id, "x"); labelled[id] = true },
			"unlabel":  func(t *rapid.T) { id := some(t); label.Remove(w, id); delete(labelled, id) },
			"destroy": func(t *rapid.T) {
				if id := some(t); len(alive) > 1 {
					w.Destroy(id)
					alive = slices.DeleteFunc(alive, func(other ecs.ID) bool { return other == id })
					delete(numbers, id)
					delete(labelled, id)
				}
			},
			"check": func(t *rapid.T) {
				want := slices.DeleteFunc(slices.Sorted(maps.Keys(numbers)), func(id ecs.ID) bool { return labelled[id] })
				if !slices.Equal(query.Refresh(), want) || !slices.EqualFunc(values, want, func(v *int, id ecs.ID) bool { return *v == numbers[id] }) {
					t.Fatalf("the query has %v, want %v", query.Refresh(), want)
				}
				mirror.Copy()
				for _, id := range alive {
					n, numbered := numbers[id]
					got := moving.Get(render, id)
					if (got != nil) != numbered || numbered && *got != n || (label.Get(render, id) != nil) != labelled[id] {
						t.Fatalf("entity %d is mirrored wrongly", id)
					}
				}
			},
		})
	})
}

func TestTheHashCoversSavedComponentsOnly(t *testing.T) {
	w := ecs.NewWorld()
	id := w.Create(secret.With(1))
	first, _ := w.Hash()
	label.Set(w, id, "unsaved")
	second, _ := w.Hash()
	secret.Set(w, id, 2)
	if third, err := w.Hash(); err != nil || first != second || second == third {
		t.Errorf("hashes %s, %s, %s: %v", first, second, third, err)
	}
}

func TestAQueryGivesBackRoomThatItNoLongerNeeds(t *testing.T) {
	const count, left = 5000, 3
	w := ecs.NewWorld()
	var values []*int
	waiting := w.Query(secret.Into(&values), ecs.Lacks(label))
	for n := range count {
		w.Create(secret.With(n))
	}
	for _, id := range waiting.Refresh()[:count-left] {
		label.Set(w, id, "done")
	}
	if ids := waiting.Refresh(); len(ids) != left || *values[0] != count-left || cap(values) > 4*left {
		t.Errorf("it lists %v, from the value %d, in room for %d", ids, *values[0], cap(values))
	}
}

func TestTheWorldsShareAFrozenValueUntilItMayBeWrittenTo(t *testing.T) {
	for name, pointer := range map[string]func(*ecs.World, ecs.ID) *int{
		"Get": frozen.Get,
		"a query": func(w *ecs.World, _ ecs.ID) *int {
			var values []*int
			w.Query(frozen.Into(&values)).Refresh()
			return values[len(values)-1]
		},
	} {
		w, render := ecs.NewWorld(), ecs.NewRenderWorld()
		mirror := ecs.NewMirror(w, render)
		early := w.Create(frozen.With(1))
		kept := pointer(w, early)
		late := w.Create(frozen.With(1))
		mirror.Copy()
		if ecs.Peek(frozen, w, late) != frozen.Get(render, late) {
			t.Errorf("%s: an untouched value was copied", name)
		}
		*kept, *pointer(w, late) = 2, 2
		for _, id := range []ecs.ID{early, late} {
			if drawn, simulated := *frozen.Get(render, id), *ecs.Peek(frozen, w, id); drawn != 1 || simulated != 2 {
				t.Errorf("%s: after a write, %d is %d in the render world and %d in the simulation", name, id, drawn, simulated)
			}
		}
	}
}
