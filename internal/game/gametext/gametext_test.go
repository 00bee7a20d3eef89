package gametext

import (
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/koicode"
)

func TestTitlesFoldersAndPropertiesAreWorded(t *testing.T) {
	library := &c.Library{Folders: []c.Folder{{ID: c.Bin + 1, Parent: c.Storage, Name: "Best"}}}
	parents := koicode.PedigreeOf(koicode.Parent{Variety: "Kohaku"}, koicode.Parent{Variety: "Sanke"})
	eggs := &c.Face{Thing: c.Thing{Kind: c.EggCard, Brood: &c.Brood{}, Pedigree: &parents}}
	for _, test := range [][2]string{
		{Title(eggs), assets.Say("things.brood_of", "Kohaku", "Sanke")},
		{Title(&c.Face{Thing: c.Thing{Kind: "grey_heron"}}), "Grey heron"},
		{Folder(library, c.Bin+1), "Best"},
		{Folder(library, c.Storage), "Storage"},
		{Property(c.Property{Key: "times_fed"}), "Times fed"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

var perMetre = c.RegisterProperty(c.Property{Key: "test_per_metre", Number: func(card *c.Listed) float32 {
	return float32(card.Face.Brood.Eggs) / 3
}})

func TestAModsPropertyIsRoundedAndIsEmptyIfZeroOrFailing(t *testing.T) {
	for want, faces := range map[string][]*c.Face{
		"0.67": {{Thing: c.Thing{Brood: &c.Brood{Eggs: 2}}}},
		"":     {{Thing: c.Thing{Brood: &c.Brood{}}}, {}},
	} {
		for _, face := range faces {
			if got := ModProperty(perMetre, face); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}
