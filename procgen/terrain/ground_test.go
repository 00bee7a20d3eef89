package terrain_test

import (
	"bytes"
	"testing"

	"nishiki/procgen/terrain"
)

func TestPixelsThatWereTakenArePaintedAgain(t *testing.T) {
	ground := terrain.NewGround(terrain.NewShore(terrain.Start(1, 40)))
	first, second := ground.TakePixels(), ground.TakePixels()
	if len(first) != 4*ground.Columns*ground.Rows || !bytes.Equal(first, second) {
		t.Error("the pixels differ")
	}
}

func TestChangesHoldExactlyTheSpansThatDiffer(t *testing.T) {
	m := terrain.Start(1, 40)
	before := terrain.NewGround(terrain.NewShore(m))
	after := terrain.NewGround(terrain.NewShore(m.Filled(m.MainPond, m.MainPond, 1)))
	was, now := before.TakePixels(), after.TakePixels()
	listed := 0
	for west, east := range before.Changes(after) {
		differs := false
		for i := range was {
			if was[i] == now[i] {
				continue
			}
			at := m.Centre(i/4%m.Columns, i/4/m.Columns)
			if at[1] == west[1] && at[0] >= west[0] && at[0] <= east[0] {
				was[i], differs = now[i], true
			}
		}
		if !differs {
			t.Fatalf("nothing differs from %v to %v", west, east)
		}
		listed++
	}
	if listed == 0 || !bytes.Equal(was, now) {
		t.Errorf("%d spans were listed, and some changes are in none", listed)
	}
}
