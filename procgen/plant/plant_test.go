package plant_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"nishiki/assets"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/plant"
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

func TestPlantsKeepToTheirBudgets(t *testing.T) {
	tuning := assets.Defaults()
	for species, most := range map[plant.Species]int{
		plant.Maple: 1500, plant.Pine: 1100, plant.Bamboo: 700, plant.Azalea: 520, plant.Fern: 90, plant.Grass: 90,
		plant.Iris: 280, plant.Reed: 220, plant.WaterLily: 340, plant.Lotus: 360,
	} {
		for seed := range uint32(20) {
			if err := modeltest.CheckBudget(plant.Grow(plant.Plant{Species: species, Seed: seed, Size: 1.8}, tuning), most); err != nil {
				t.Errorf("%v %d: %v", species, seed, err)
			}
		}
	}
}
