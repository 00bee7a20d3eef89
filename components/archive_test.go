package components

import "testing"

func TestAnAbsentModsColumnFindsAnEntityThatBecameACardMeanwhile(t *testing.T) {
	w := NewWorld()
	id := w.Create(Guests.With(Guest{Seed: 7}))
	withMod, _ := w.Unsaved()
	Guests.Remove(w, id)
	Cards.Set(w, id, Card{})
	without, lastID := w.Unsaved()
	without[0].Columns = withMod[0].Columns // as a save keeps what it cannot read

	back := Restored(without, lastID)
	next, _ := back.Unsaved()
	for _, world := range []*World{back, Restored(next, lastID)} {
		if got := Guests.Get(world, id); got == nil || got.Seed != 7 {
			t.Errorf("it has %v", got)
		}
	}
}
