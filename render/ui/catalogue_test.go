package ui

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
)

func TestALockedSpeciesLeadsToItsChallengeAndBack(t *testing.T) {
	tb := newTable(t)
	tb.pushID("catalogue", "catalogue.shelf water_plants", "catalogue plant lotus")
	if !tb.reads("Moonlight") || !tb.reads("Unlocks: Lotus") {
		t.Errorf("the sheet %q does not show the lotus's challenge", tb.sheet())
	}
	tb.keys(ebiten.KeyEscape)
	tb.pushID("catalogue plant water lily deal")
	tb.expect(c.Deal{Species: catalogue.Plant(plant.WaterLily)})
}

func TestTheCatalogueOpensWhereItWasOrAtWhatIsNew(t *testing.T) {
	tb := newTable(t)
	c.Unlockings.Set(tb.scene.World, c.Garden, c.Unlocks{Counted: true})
	tb.pushID("catalogue", "catalogue.search")
	tb.play(Input{Typed: "FERN"})
	tb.keys(ebiten.KeyEnter)
	if tb.sheet() != "" || tb.ui.tools.HandInUse() {
		t.Fatal("Enter did not start placing the fern")
	}
	tb.keys(ebiten.KeyK)
	if !tb.reads("Fern") || tb.reads("Maple") {
		t.Error("the search was forgotten")
	}
	tb.keys(ebiten.KeyK)
	c.Unlockings.Set(tb.scene.World, c.Garden, c.Unlocks{Counted: true, Species: []c.Species{catalogue.Plant(plant.Lotus)}})
	tb.play(Input{})
	tb.keys(ebiten.KeyK)
	if !tb.reads("Lotus") || !tb.reads("New") {
		t.Error("it did not turn to the lotus")
	}
}

func TestAModsSpeciesIsPlacedFromTheCatalogueAgainAndAgain(t *testing.T) {
	build := func(c.Guest, *assets.Tuning) *model.Model { return model.Build(func(*model.Mesh, float32) {}) }
	revoke, err := origin.Revocable(func() { c.RegisterSortFor("clipped", "topiary", c.Sort{Build: build, InCatalogue: true}) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(revoke)
	tb := newTable(t)
	tb.pushID("catalogue", "catalogue.search")
	tb.play(Input{Typed: "topiary"})
	tb.keys(ebiten.KeyEnter)
	tb.mouse(lawn, up, up, click, up)
	tb.mouse(east(2), up, click, up)
	if placed := takeSent[c.Furnish](tb); len(placed) != 2 || placed[1].Choice.Species.Kind != "topiary" {
		t.Errorf("placed %+v", placed)
	}
}

func TestASearchByColourFindsWhatComesInItAndPlacesThatColour(t *testing.T) {
	tb := newTable(t)
	c.Unlockings.Set(tb.scene.World, c.Garden, c.Unlocks{Counted: true, Species: []c.Species{catalogue.Plant(plant.Hydrangea)}})
	tb.pushID("catalogue", "catalogue.search")
	tb.play(Input{Typed: "Pink"})
	if !tb.reads("Hydrangea") || tb.reads("Fern") {
		t.Error("the search does not go by the colours")
	}
	tb.play(Input{Typed: " hydr"})
	tb.keys(ebiten.KeyEnter)
	tb.mouse(lawn, up, up, click, up)
	placed := takeSent[c.Furnish](tb)
	if pink := slices.Index(plant.Hydrangea.Colors(), "pink") + 1; len(placed) != 1 || pink == 0 || int(placed[0].Choice.Color) != pink {
		t.Errorf("placed %+v", placed)
	}
}

func TestTheCatalogueListsWhatWasUsedLately(t *testing.T) {
	tb := newTable(t)
	tb.pushID("catalogue", "catalogue.shelf water_plants", "catalogue plant water lily", "catalogue", "catalogue.shelf recent ")
	kit := tb.ui.shell.Kit
	tb.look()
	if kit.PlaceOf("catalogue plant water lily").W == 0 || kit.PlaceOf("catalogue plant lotus").W > 0 {
		t.Error("the shelf does not hold just the water lily")
	}
}
