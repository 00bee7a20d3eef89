package systems_test

import (
	"slices"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/visitor"
)

func welcoming(t *testing.T, settings ...string) *pond {
	p := start(t, 1, 4, nil, append(settings, "visitors.quiet_start=0", "visitors.try_every=1", "sky.hold_hour=true")...)
	p.Settle()
	return p
}

func (p *pond) visits() []c.Visit {
	if visits := c.Visits.Get(p.World, c.Garden); visits != nil {
		return *visits
	}
	return nil
}

func (p *pond) visiting(kind string) bool {
	return slices.ContainsFunc(p.visits(), func(v c.Visit) bool { return v.Kind == kind })
}

func TestVisitorsComeAlikeEachTimeAndChangeNothingElse(t *testing.T) {
	first, second, none := welcoming(t), welcoming(t), welcoming(t, "visitors.most=0")
	for _, p := range []*pond{first, second, none} {
		p.run(60)
	}
	if !first.visiting("frog") || !first.visiting("swallowtail") || first.hash() != second.hash() {
		t.Fatalf("%v came once, and %v the next time", first.visits(), second.visits())
	}
	if len(none.visits()) > 0 || *c.RNG.Get(first.World, c.Garden) != *c.RNG.Get(none.World, c.Garden) {
		t.Error("visitors use the garden's random source")
	}
	first.wantNotice("A tree frog has come")
	if noted := *c.Sightings.Get(first.World, c.Garden); noted[c.FindSighting(noted, "frog")].Visits == 0 {
		t.Errorf("the album has %v", noted)
	}
}

func TestVisitorsLeaveWithTheDayTheSeasonAndTheirPlants(t *testing.T) {
	p := welcoming(t)
	p.run(60)
	p.run(5, c.Tune{Key: "sky.hour", Value: "23"})
	if p.visiting("swallowtail") || !p.visiting("frog") {
		t.Errorf("at night there are %v", p.visits())
	}
	p.run(5, c.Tune{Key: "sky.hold_season", Value: "true"}, c.Tune{Key: "sky.season", Value: "3"})
	if len(p.visits()) > 0 {
		t.Errorf("on a winter night there are %v", p.visits())
	}
	p.run(40, c.Tune{Key: "sky.season", Value: "1"})
	came := p.visiting("frog")
	p.run(30, c.Stow{Things: slices.Clone(p.all(c.Has(c.Plants), c.Has(c.Placements))), To: c.Storage})
	if !came || len(p.visits()) > 0 {
		t.Errorf("frogs came back: %v. With no plants there are %v", came, p.visits())
	}
}

func TestEveryVisitorHasItsWordsAndIsDrawnBySpeciesThatExist(t *testing.T) {
	var names []string
	for _, species := range plant.AllSpecies() {
		names = append(names, species.String())
	}
	for _, kind := range item.AllKinds() {
		names = append(names, kind.String())
	}
	for _, kind := range visitor.Kinds {
		for _, name := range append(slices.Concat(kind.Draws[:]...), kind.Seats...) {
			if !slices.Contains(names, name) {
				t.Errorf("%s looks for %q, which is no species", kind.Name, name)
			}
		}
		for _, phrase := range []string{"name", "came", "hint", "about"} {
			if key := "visitors." + kind.Name + "." + phrase; assets.Say(key) == key {
				t.Errorf("%s is missing", key)
			}
		}
	}
}
