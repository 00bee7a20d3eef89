package plant

import (
	"testing"

	"nishiki/assets"
)

func TestAToneHasOneCapitalWhereverItsColourStands(t *testing.T) {
	speak := func(code string) {
		phrases, err := assets.Files{}.Catalogue(code)
		if err != nil {
			t.Fatal(err)
		}
		phrases.Activate()
	}
	defer speak(assets.English)
	looks, _ := Showing(Azalea, 1, "pink").Looks()
	looks.Doses[Tone] = 0
	for code, want := range map[string]string{"en": "Pale pink", "de": "Blassrosa", "fr": "Rose pâle", "es": "Rosa claro"} {
		speak(code)
		if got, kept := looks.ColorWords(), assets.Flatten(looks.Message()).String(); got != want || kept != want {
			t.Errorf("%s has %q, and %q once it is saved; want %q", code, got, kept, want)
		}
	}
}
