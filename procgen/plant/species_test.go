package plant_test

import (
	"fmt"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

// startMistakes are those of the package's own registrations.
var startMistakes = origin.Mistakes()

func TestEverySpeciesIsRegisteredWithoutAMistake(t *testing.T) {
	if startMistakes != nil {
		t.Error(startMistakes)
	}
}

func TestReleasedSpeciesKeepTheirNumbers(t *testing.T) {
	released := []string{"grass", "iris", "reeds", "fern", "water lily", "azalea", "maple", "lotus", "bamboo", "pine"}
	for number, name := range released {
		if got := plant.Species(number).String(); got != name {
			t.Errorf("saves and codes store %s as %d, which is now %s", name, number, got)
		}
	}
}

func TestANewGardenPlantsASpeciesOnlyWhereItCanStand(t *testing.T) {
	for _, species := range plant.AllSpecies() {
		rules := species.Planting()
		leastM, mostM := species.Depths()
		if rules != (plant.Planting{}) && (rules.Depths.LeastM < leastM || rules.Depths.MostM > mostM) {
			t.Errorf("%v is planted at %v, but stands from %v to %v", species, rules.Depths, leastM, mostM)
		}
	}
}

func TestABadDefinitionIsRefusedWithItsFix(t *testing.T) {
	build := func(plant.Specimen, *assets.Tuning) *model.Model { return &model.Model{} }
	land := plant.Depths{LeastM: -1000, MostM: -0.1}
	before := len(plant.AllSpecies())
	for fix, definition := range map[string]plant.Definition{
		`which "maple" has already`: {Number: plant.Maple, Name: "bad", Build: build, Depths: land},
		"another name":              {Number: 250, Name: "maple", Build: build, Depths: land},
		"needs a Build":             {Number: 250, Name: "bad", Depths: land},
		"needs Depths":              {Number: 250, Name: "bad", Build: build},
		"needs a Rarity":            {Number: 250, Name: "bad", Build: build, Depths: land, Rarity: variety.RarityCount},
	} {
		plant.Register(definition)
		if got := fmt.Sprint(origin.Mistakes()); !strings.Contains(got, fix) {
			t.Errorf("want %q, got %s", fix, got)
		}
	}
	if len(plant.AllSpecies()) != before || plant.Maple.String() != "maple" {
		t.Error("a refused species changed the table")
	}
}

func TestACardTellsVariantsApart(t *testing.T) {
	for seed := range uint32(10) {
		_, remark := plant.Plant{Species: plant.Maple, Seed: seed}.About()
		if strings.Contains(remark, "red") != plant.Red(seed) {
			t.Errorf("seed %d: %q", seed, remark)
		}
	}
}
