package plant_test

import (
	"slices"
	"testing"

	"nishiki/procgen/plant"
	"nishiki/procgen/season"
)

func TestASpeciesIsFinestWhenItFlowers(t *testing.T) {
	for species, want := range map[plant.Species][2]season.Season{
		plant.Cherry: {season.Spring, season.Summer}, plant.Hydrangea: {season.Summer, season.Spring},
		plant.Ginkgo: {season.Autumn, season.Winter}, plant.Bellflower: {season.Summer, season.Spring},
	} {
		if got := species.Finest(); !slices.Contains(got, want[0]) || slices.Contains(got, want[1]) {
			t.Errorf("%v is finest in %v", species, got)
		}
	}
}
