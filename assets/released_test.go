package assets_test

import (
	"testing"

	"nishiki/assets"
)

// The folder has every phrase of the first release, with its slots and without its words.
func TestATranslationForTheFirstReleaseStillLoads(t *testing.T) {
	files, err := assets.Open("testdata/released")
	if err != nil {
		t.Fatal(err)
	}
	phrases, err := files.Catalogue("nl")
	if err != nil || phrases["garden.arrange.title"] != "x" {
		t.Errorf("got %q, %v", phrases["garden.arrange.title"], err)
	}
}
