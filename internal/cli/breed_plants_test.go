package cli

import (
	"slices"
	"strings"
	"testing"

	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

func TestBreedCrossesTwoPlantsOfOneSpecies(t *testing.T) {
	code := func(p plant.Plant) string { return koicode.Card{Plant: &p}.Code() }
	double := code(plant.Showing(plant.Lotus, 1, "white", "double"))
	young := decoded[[]card](t, "breed", double, double, "--count", "3", "--set", "nursery.mutation=0")
	for _, one := range young {
		if one.Species != "lotus" || one.Colour != "white" || one.Generation != 2 || !slices.Equal(one.Forms, []string{"double"}) {
			t.Errorf("a seedling is %+v, %+v", one, one.PlantFacts)
		}
	}
	output(t, "breed", young[0].Code, young[2].Code)

	koi := strings.TrimSpace(output(t, "specimen", "Kohaku"))
	for mate, want := range map[string]string{koi: "both plants", code(plant.Showing(plant.Iris, 1, "")): "one species"} {
		var out, errs strings.Builder
		if Run([]string{"breed", double, mate}, &out, &errs) == 0 || !strings.Contains(errs.String(), want) {
			t.Errorf("want %q, got %q", want, &errs)
		}
	}
}
