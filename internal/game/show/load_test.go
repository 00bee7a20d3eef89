package show_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/internal/game/show"
	"nishiki/procgen/variety"
)

func loadWith(t *testing.T, file, text string) (*show.Ladder, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "shows"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "shows", file), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	files, err := assets.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return show.Load(files)
}

const harbour = "[show.harbour]\nevery = 5\nstock = 30\nrivals = [50, 60]\nfinalists = [60, 65]\n"

func TestTheManualsExampleAddsAShowAClassAndASize(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/shows.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```toml\n")
	example, _, _ = strings.Cut(example, "```")
	ladder, err := loadWith(t, "harbour.toml", example)
	if err != nil {
		t.Fatal(err)
	}
	if added := ladder.Shows[2]; added.Called() != "Harbour show" || added.Prizes[show.FirstPlace].Cards() != 1 {
		t.Errorf("the third show is %+v", added)
	}
	looks := variety.Of(specimen(t, "Kumonryu"))
	if class := ladder.ClassCalled(ladder.ClassOf(&looks).Name); class != "Dragons" || ladder.BracketOf(100).ToCM != 109 {
		t.Errorf("a Kumonryu of 100 cm is in %s, %s", class, ladder.BracketOf(100))
	}
	if allowance := ladder.AllowanceAt(ladder.Find("harbour"), &looks); allowance != 6 {
		t.Errorf("a Kumonryu has an allowance of %d", allowance)
	}
}

func TestBadDataNamesItsFileLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"every = 5":                                       ":1: every belongs under a heading such as [show.harbour]",
		"[harbour]":                                       ":1: harbour belongs under a heading",
		"\n[show.Harbour]":                                `:2: "Harbour" must be up to 20 small letters`,
		"[show.village]":                                  ":1: there is a show called village already, at shows/2-ladder.toml:",
		"[show.harbour]\nevery = 5":                       ":1: the show harbour has no stock",
		"[show.harbour]\nevery = 0":                       ":2: every: must be a whole number from 1 to 1440",
		"[show.harbour]\nrivals = [70, 60]":               ":2: rivals: must be a whole number from 70 to 100",
		"[show.harbour]\nrivals = 70":                     ":2: rivals: takes the least and the most",
		"[show.harbour]\nevery = ":                        ":2:",
		harbour + "stock = 1":                             ":6: show.harbour.stock is given twice",
		harbour + "first.give.land = 1":                   ":6: first.give.land: a show has no such key; the nearest is first.gives.land",
		harbour + `first.gives.koi = ["wild bulk=900"]`:   ":6: first.gives.koi: quality bulk takes a whole number",
		harbour + `after = "vilage"`:                      `:6: no show is called "vilage"; the nearest is village`,
		harbour + `after = "harbour"`:                     ":6: harbour can never open: harbour after harbour",
		"[class.odd]\ntraits = [\"shiny\"]":               `:2: traits: "shiny" is not one of ginrin`,
		"[class.odd]\nrivals = []":                        ":2: rivals: takes at least one koi",
		"[class.odd]\nvariety = \"Showa\"":                ":1: the class odd has no rivals",
		"[class.odd]\nvariety='Showa'\nrivals=['Chagoi']": ":3: rivals: the class odd does not take a Chagoi",
		harbour + "allowances = 1":                        ":6: allowances: must be true or false",
		"[allowance.odd]\ncolours = 2":                    ":1: the allowance odd has no points",
		"[allowance.odd]\npoints = 21":                    ":2: points: must be a whole number from 0 to 20",
		"[allowance.odd]\ncolors = 2":                     ":2: colors: an allowance has no such key; the nearest is colours",
		"[size.odd]\nfrom = 75":                           ":2: from: the size grown begins at 75 already",
	} {
		if _, err := loadWith(t, "odd.toml", text); err == nil || !strings.Contains(err.Error(), "odd.toml"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if _, err := loadWith(t, "1-classes.toml", ""); err == nil || !strings.Contains(err.Error(), "some koi have no class") {
		t.Errorf("with no classes: %v", err)
	}
}
