package ecs_test

import (
	"testing"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

var (
	shelved = ecs.SetParking(ecs.Register[bool](origin.Game, "test_shelved", ecs.Spec{Saved: true, Snapshot: ecs.OnChange}))
	awake   = ecs.Register[bool](origin.Game, "test_awake", ecs.Spec{ActiveOnly: true})
)

func TestAnAbsentModsColumnFindsAnEntityThatWasParkedMeanwhile(t *testing.T) {
	w := ecs.NewWorld()
	id := w.Create(secret.With(7))
	withMod, _ := ecs.Unsaved(w)
	secret.Remove(w, id)
	shelved.Set(w, id, true)
	without, lastID := ecs.Unsaved(w)
	without[0].Columns = withMod[0].Columns // as a save keeps what it cannot read

	back := ecs.Restored(without, lastID)
	next, _ := ecs.Unsaved(back)
	for _, world := range []*ecs.World{back, ecs.Restored(next, lastID)} {
		if got := secret.Get(world, id); got == nil || *got != 7 {
			t.Errorf("it has %v", got)
		}
	}
}

func TestWhatIsWrittenThroughGetToAParkedEntityIsSaved(t *testing.T) {
	w := ecs.NewWorld()
	id := w.Create(secret.With(1), awake.With(true))
	ecs.RemoveActiveOnly(w, id)
	shelved.Set(w, id, true)
	ecs.Unsaved(w)
	ecs.Peek(secret, w, id)
	if pages, _ := ecs.Unsaved(w); len(pages) != 1 || awake.Get(w, id) != nil {
		t.Errorf("after a look, %d pages are saved, or it is still awake", len(pages))
	}
	*secret.Get(w, id) = 2
	if got := secret.Get(ecs.Restored(ecs.Unsaved(w)), id); got == nil || *got != 2 {
		t.Errorf("the save has %v", got)
	}
}
