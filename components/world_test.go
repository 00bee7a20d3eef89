package components_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	c "nishiki/components"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still choose another

var (
	moving = c.Register[int]("test_moving", c.Spec{Saved: true, Snapshot: c.EveryTick, Dense: true})
	label  = c.Register[string]("test_label", c.Spec{Snapshot: c.OnChange})
	secret = c.Register[int]("test_secret", c.Spec{Saved: true})
)

func TestTheRenderWorldKeepsTwoStatesOfWhatMoves(t *testing.T) {
	w, stage := c.NewWorld(), c.NewStage(nil)
	mirror := c.NewMirror(w, stage)
	id := w.Create(moving.With(5), label.With("first"), secret.With(1))
	stage.Hold(func(scene *c.Scene) {
		var pairs []*c.Pair[int]
		query := scene.World.Query(moving.PairsInto(&pairs))
		for _, want := range []c.Pair[int]{{Before: 5, After: 5}, {Before: 5, After: 6}, {Before: 6, After: 7}} {
			mirror.Copy()
			*moving.Get(w, id)++
			if query.Refresh(); *pairs[0] != want {
				t.Errorf("the pair is %v, want %v", *pairs[0], want)
			}
			*label.Edit(w, id) += "!"
		}
		if got := *label.Get(scene.World, id); got != "first!!" || secret.Get(scene.World, id) != nil {
			t.Errorf("the label is %q, or what is not drawn was copied", got)
		}
	})
}

// Donburi panics on creating in an archetype that a move made first.
func TestCreatingAfterAMoveIsSafe(t *testing.T) {
	w := c.NewWorld()
	label.Set(w, w.Create(moving.With(1)), "moved")
	if id := w.Create(moving.With(2), label.With("made")); *moving.Get(w, id) != 2 || w.Len() != 2 {
		t.Error("the new entity is wrong")
	}
}

func TestQueriesAndTheMirrorFollowAnyChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, stage := c.NewWorld(), c.NewStage(nil)
		mirror := c.NewMirror(w, stage)
		var values []*int
		query := w.Query(moving.Into(&values), c.Lacks(label))
		alive, numbers, labelled := []c.ID{w.Create(secret.With(0))}, map[c.ID]int{}, map[c.ID]bool{}
		some := func(t *rapid.T) c.ID { return rapid.SampledFrom(alive).Draw(t, "id") }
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
					alive = slices.DeleteFunc(alive, func(other c.ID) bool { return other == id })
					delete(numbers, id)
					delete(labelled, id)
				}
			},
			"check": func(t *rapid.T) {
				want := slices.DeleteFunc(slices.Sorted(maps.Keys(numbers)), func(id c.ID) bool { return labelled[id] })
				if !slices.Equal(query.Refresh(), want) || !slices.EqualFunc(values, want, func(v *int, id c.ID) bool { return *v == numbers[id] }) {
					t.Fatalf("the query has %v, want %v", query.IDs, want)
				}
				stage.Hold(func(scene *c.Scene) {
					mirror.Copy()
					for _, id := range alive {
						n, numbered := numbers[id]
						if got := moving.Get(scene.World, id); (got != nil) != numbered || numbered && *got != n || (label.Get(scene.World, id) != nil) != labelled[id] {
							t.Fatalf("entity %d is mirrored wrongly", id)
						}
					}
				})
			},
		})
	})
}

func TestTheHashCoversSavedComponentsOnly(t *testing.T) {
	w := c.NewWorld()
	id := w.Create(secret.With(1))
	first, _ := w.Hash()
	label.Set(w, id, "unsaved")
	second, _ := w.Hash()
	secret.Set(w, id, 2)
	if third, err := w.Hash(); err != nil || first != second || second == third {
		t.Errorf("hashes %s, %s, %s: %v", first, second, third, err)
	}
}

func TestABeatIsBlendedForwardThroughItsWrap(t *testing.T) {
	var pose c.Pose
	pose.Blend(&c.Pair[c.Pose]{Before: c.Pose{Beat: 0.875}, After: c.Pose{Beat: 0.125}}, 0.5)
	if pose.Beat != 1 {
		t.Errorf("the beat is %v, want 1", pose.Beat)
	}
}
