package devui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/profile"
)

func TestAPlotHoldsEveryPointOrCountsThoseAboveIt(t *testing.T) {
	records := slices.Repeat([]profile.Record{{Duration: time.Millisecond}}, 99)
	pl := newPlot("", " ms", lookTuning.Of(assets.Defaults()).TickColor, append(records, profile.Record{Duration: 30 * time.Millisecond}))
	if _, top, above := pl.scale(false); top < 30 || above != 0 {
		t.Errorf("its top is %g, with %d above", top, above)
	}
	if _, top, above := pl.scale(true); top != 2 || above != 1 {
		t.Errorf("zoomed, its top is %g, with %d above", top, above)
	}
}

func TestTheTimelineNestsSpans(t *testing.T) {
	span := func(name string, start, end time.Duration) profile.Record {
		return profile.Record{Step: &profile.Step{Name: name}, Start: start, Duration: end - start}
	}
	var got string
	nested([]profile.Record{span("a", 0, 2), span("part", 3, 4), span("b", 2, 5), span("tick", 0, 5), span("tick", 9, 10)},
		func(r *profile.Record, depth int) { got += fmt.Sprint(r.Name, depth, " ") })
	if got != "tick0 tick0 b1 part2 a1 " {
		t.Errorf("got %s", got)
	}
}

func TestEntitiesAreFoundByWordsAndTheirIDsAreLinks(t *testing.T) {
	w := ecs.NewWorld()
	garden := w.Create(c.Clocks.With(c.Clock{}))
	food := w.Create(c.Pellets.With(c.Pellet{}), c.Placements.With(c.Placement{}))
	bare := w.Create(c.Placements.With(c.Placement{}), c.Courtships.With(c.Courtship{Mate: food}))
	for words, want := range map[string][]c.ID{
		"": {garden, food, bare}, "GARD": {garden}, "placement -food": {bare}, "2": {food}, "pellet clock": {},
		"courtship.Mate=2": {bare}, "courtship.mate>=10": {}, "clock.Paused!=true": {garden}, "placement -courtship.mate<3": {food},
		"clock.nothing=0": {}, "clock.=": {}, ">": {},
	} {
		if got := search(w, nil, words); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", words, got, want)
		}
	}
	answers := make(chan answer, 1)
	query{id: bare}.ask(w, answer{}, answers)
	fields := (<-answers).components[0]
	mate := fields[slices.IndexFunc(fields, func(f field) bool { return f.name == "Mate" })]
	if mate.link != food || mate.value != "2 food" || mate.typed != "2" || !mate.editable {
		t.Errorf("got %+v", mate)
	}
}
