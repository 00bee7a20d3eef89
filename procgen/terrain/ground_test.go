package terrain_test

import (
	"bytes"
	"testing"

	"nishiki/procgen/terrain"
)

func TestPixelsThatWereTakenArePaintedAgain(t *testing.T) {
	ground := terrain.NewGround(terrain.NewShore(terrain.Start(1, 40)))
	first, _ := ground.TakePixels()
	second, _ := ground.TakePixels()
	if len(first) != 4*ground.Columns*ground.Rows || !bytes.Equal(first, second) {
		t.Error("the pixels differ")
	}
}

func TestChangesHoldExactlyTheSpansThatDiffer(t *testing.T) {
	m := terrain.Start(1, 40)
	before := terrain.NewGround(terrain.NewShore(m))
	after := terrain.NewGround(terrain.NewShore(m.Filled(m.MainPond, m.MainPond, 1)))
	was, _ := before.TakePixels()
	now, _ := after.TakePixels()
	listed := 0
	for west, east := range before.Changes(after) {
		const cellM = 0.25
		from := west.Add(m.Half()).Mul(1 / cellM)
		first := 4 * (int(from[1])*m.Columns + int(from[0]))
		cells := min(int((east[0]-west[0])/cellM)+1, m.Columns-int(from[0]))
		span := was[first:][:4*cells]
		if bytes.Equal(span, now[first:][:4*cells]) {
			t.Fatalf("nothing differs from %v to %v", west, east)
		}
		copy(span, now[first:])
		listed++
	}
	if listed == 0 || !bytes.Equal(was, now) {
		t.Errorf("%d spans were listed, and some changes are in none", listed)
	}
}
