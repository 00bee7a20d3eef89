package plant_test

import (
	"cmp"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"nishiki/assets"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
)

func TestAnyPlantIsASoundModelOfItsOwn(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.AllSpecies() {
		t.Run(species.String(), rapid.MakeCheck(func(t *rapid.T) {
			p := plant.Plant{Species: species, Seed: rapid.Uint32().Draw(t, "seed"), Size: rapid.Float32Range(0.4, 1.8).Draw(t, "size")}
			m := plant.Grow(p, tuning)
			if err := modeltest.Check(m); err != nil {
				t.Fatal(err)
			}
			p.Seed++
			if reflect.DeepEqual(m, plant.Grow(p, tuning)) {
				t.Fatal("the next seed grows the same plant")
			}
		}))
	}
}

func TestASeedAlwaysGrowsTheSamePlant(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.AllSpecies() {
		if p := (plant.Plant{Species: species, Seed: 7, Size: 1}); !reflect.DeepEqual(plant.Grow(p, tuning), plant.Grow(p, tuning)) {
			t.Errorf("two of %v differ", species)
		}
	}
}

// budgets is the most vertices of each species at the finest level.
var budgets = map[plant.Species]int{
	plant.Maple: 1500, plant.Pine: 1100, plant.Bamboo: 700, plant.Azalea: 520, plant.Fern: 90, plant.Grass: 90,
	plant.Iris: 280, plant.Reed: 220, plant.WaterLily: 340, plant.Lotus: 360,
	plant.Cherry: 1500, plant.Plum: 1500, plant.Willow: 1500, plant.Ginkgo: 1500, plant.CloudPine: 1500, plant.Wisteria: 1500,
	plant.Cedar: 1500, plant.Persimmon: 1500,
	plant.Camellia: 1100, plant.Hydrangea: 450, plant.Peony: 450, plant.Nandina: 450, plant.ClippedBox: 450, plant.BushClover: 450,
	plant.Hosta: 220, plant.Pondweed: 220, plant.WaterClover: 220, plant.FloatingHeart: 220, plant.Arrowhead: 220, plant.Horsetail: 220,
	plant.SilverGrass: 220, plant.SpiderLily: 220, plant.Chrysanthemum: 220, plant.DwarfBamboo: 220, plant.MossPhlox: 220,
	plant.Bellflower: 220,
}

func TestPlantsKeepToTheirBudgets(t *testing.T) {
	tuning := assets.Defaults()
	for _, species := range plant.AllSpecies() {
		for n := range uint32(32) {
			s := plant.Specimen{Plant: plant.Plant{Species: species, Seed: n / 4, Size: 1.8}, Season: season.All[n%4]}
			m := s.Grow(tuning)
			if err := cmp.Or(modeltest.Check(m), modeltest.CheckBudget(m, budgets[species])); err != nil {
				t.Errorf("%v %d in %v: %v", species, s.Seed, s.Season, err)
				break
			}
		}
	}
}
