package components

import (
	"slices"
	"testing"

	"nishiki/procgen/appraisal"
)

func TestAModThatHasAPropertyCalledPointsKeepsIt(t *testing.T) {
	before := Properties()
	t.Cleanup(func() { properties = before })
	registerProperty("example.com/arcade", Property{Key: "points", Number: func(*Listed) float32 { return 7 }})

	card := &Listed{Face: &Face{Score: appraisal.Score{Points: 61}}}
	all := Properties()
	for key, want := range map[string]float32{"points": 7, "nishiki.points": 61} {
		at := slices.IndexFunc(all, func(p Property) bool { return p.Key == key })
		if at < 0 || all[at].Number(card) != want {
			t.Errorf("the property %q is at %d, and should give %g", key, at, want)
		}
	}
	if got := PointsProperty().Number(card); got != 61 {
		t.Errorf("the game's own gives %g", got)
	}
}
