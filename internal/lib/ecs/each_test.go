package ecs_test

import (
	"slices"
	"testing"

	"nishiki/internal/lib/ecs"
)

func TestEachSeesWhatEarlierVisitsChangedAndItsWritesAreDrawn(t *testing.T) {
	w, render := ecs.NewWorld(), ecs.NewRenderWorld()
	mirror := ecs.NewMirror(w, render)
	for n := range 5 {
		w.Create(moving.With(n), label.With("old"))
	}
	shelved.Set(w, 5, true)
	mirror.Copy()
	var seen []int
	ecs.Each2(w, moving, label, func(id ecs.ID, n *int, text *string) {
		seen = append(seen, *n)
		*text = "new"
		if id == 1 {
			w.Destroy(2)
			moving.Remove(w, 3)
			moving.Set(w, 3, 30)
		}
	})
	mirror.Copy()
	if !slices.Equal(seen, []int{0, 30, 3}) || *label.Get(render, 4) != "new" {
		t.Errorf("it saw %v, and the last label is drawn as %q", seen, *label.Get(render, 4))
	}
}

func TestEachInsideItselfVisitsEveryPair(t *testing.T) {
	w := ecs.NewWorld()
	for n := range 3 {
		w.Create(secret.With(n))
	}
	pairs := 0
	ecs.Each(w, secret, func(ecs.ID, *int) {
		ecs.Each(w, secret, func(ecs.ID, *int) { pairs++ })
	})
	if pairs != 9 {
		t.Errorf("%d pairs", pairs)
	}
}

func TestSettingAComponentOfADeadEntityDoesNothing(t *testing.T) {
	w := ecs.NewWorld()
	id := w.Create(secret.With(1))
	w.Destroy(id)
	secret.Set(w, id, 2)
	if w.Alive(id) || w.Len() != 0 {
		t.Error("it came back")
	}
}

var counters = ecs.NewResource[int](nil)

func TestEachWorldHasItsOwnResource(t *testing.T) {
	first, second := ecs.NewWorld(), ecs.NewWorld()
	*counters.Of(first)++
	if *counters.Of(first) != 1 || *counters.Of(second) != 0 {
		t.Error("the worlds share it, or it is not kept")
	}
}
