package plant_test

import (
	"reflect"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
)

func TestEverySpeciesTurnsWithTheYearAndNeverVanishes(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.AllSpecies() {
		p := plant.Plant{Species: species, Seed: 4, Size: 1}
		for i, now := range season.All {
			m := plant.Specimen{Plant: p, Season: now}.Grow(tuning)
			if m.RadiusM < 0.15 {
				t.Errorf("%v is too small to pick in %v: %v m", species, now, m.RadiusM)
			}
			next := season.All[(i+1)%len(season.All)]
			if !species.Breeds() && reflect.DeepEqual(m, plant.Specimen{Plant: p, Season: next}.Grow(tuning)) {
				t.Errorf("%v is the same in %v and %v", species, now, next)
			}
		}
	}
}

func TestEachChosenColorShowsAndHasAName(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.AllSpecies() {
		if species.Breeds() { // its genes decide
			continue
		}
		grow := func(color int) any {
			return plant.Grow(plant.Plant{Species: species, Seed: 4, Size: 1, Color: uint8(color)}, tuning)
		}
		for i, name := range species.Colors() {
			if key := "things.color." + strings.ReplaceAll(name, " ", "_"); assets.Say(key) == key {
				t.Errorf("%v lacks the phrase %s", species, key)
			}
			for other := range i {
				if reflect.DeepEqual(grow(i+1), grow(other+1)) {
					t.Errorf("a %s %v looks like a %s one", name, species, species.Colors()[other])
				}
			}
		}
		if !reflect.DeepEqual(grow(0), grow(200)) {
			t.Errorf("%v does not leave an unknown colour to its seed", species)
		}
	}
}
