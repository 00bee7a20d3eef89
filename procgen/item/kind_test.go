package item_test

import (
	"fmt"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

// startMistakes are those of the package's own registrations.
var startMistakes = origin.Mistakes()

func TestEveryKindIsRegisteredWithoutAMistake(t *testing.T) {
	if startMistakes != nil {
		t.Error(startMistakes)
	}
}

func TestReleasedKindsKeepTheirNumbers(t *testing.T) {
	for number, name := range []string{"rock", "stepping stone", "lantern", "bridge", "bamboo fountain"} {
		if got := item.Kind(number).String(); got != name {
			t.Errorf("saves and codes store %s as %d, which is now %s", name, number, got)
		}
	}
}

func TestEveryKindCanBeGivenAndHeard(t *testing.T) {
	for _, kind := range item.AllKinds() {
		if size := kind.GiftSize(); size < koicode.SmallestSize || size > koicode.LargestSize {
			t.Errorf("a code cannot hold a %v of size %v", kind, size)
		}
		if kind.Sound() == "" {
			continue
		}
		if _, err := (assets.Files{}).Text("sounds/" + kind.Sound() + ".toml"); err != nil {
			t.Errorf("%v: %v", kind, err)
		}
	}
}

func TestABadDefinitionIsRefusedWithItsFix(t *testing.T) {
	footprint := func(size float32) []item.Disc { return []item.Disc{{RadiusM: size}} }
	before := len(item.AllKinds())
	for fix, definition := range map[string]item.Definition{
		`which "rock" has already`: {Name: "bad", Build: item.Specimen.Build, Footprint: footprint},
		"needs a Build":            {Number: 250, Name: "bad", Footprint: footprint},
		"needs a Footprint":        {Number: 250, Name: "bad", Build: item.Specimen.Build},
		"needs a Rarity":           {Number: 250, Name: "bad", Build: item.Specimen.Build, Footprint: footprint, Rarity: variety.RarityCount},
	} {
		item.Register(definition)
		if got := fmt.Sprint(origin.Mistakes()); !strings.Contains(got, fix) {
			t.Errorf("want %q, got %s", fix, got)
		}
	}
	if len(item.AllKinds()) != before {
		t.Error("a refused kind changed the table")
	}
}
