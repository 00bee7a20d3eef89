package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

func TestEveryCodeOfTheCatalogueImportsAndTheGardenGoesToAFriend(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	dir := t.TempDir()
	all := decoded[[]speciesObject](t, "catalogue")
	if want := len(plant.AllSpecies()) + len(item.AllKinds()); len(all) != want {
		t.Fatalf("it lists %d species of %d", len(all), want)
	}
	output(t, "cards", "import", write(t, filepath.Join(dir, "codes.txt"), output(t, "catalogue")), "--garden", "Mine")
	mine := output(t, "cards", "list", "--garden", "Mine", "--json")
	if cards := decoded[[]any](t, "cards", "list", "--garden", "Mine"); len(cards) != len(all) {
		t.Errorf("%d codes gave %d cards", len(all), len(cards))
	}

	file := filepath.Join(dir, "mine.nishiki")
	output(t, "garden", "export", "--garden", "Mine", "--out", file)
	if said := output(t, "garden", "import", file); !strings.Contains(said, `"Mine (2)" is yours`) {
		t.Errorf("it said %q", said)
	}
	if output(t, "cards", "list", "--garden", "Mine (2)", "--json") != mine {
		t.Error("the friend's cards differ")
	}
	for cause, args := range map[string][]string{
		"exists already":       {"garden", "export", "--garden", "Mine", "--out", file},
		"no such garden":       {"garden", "export", "--garden", "Yours"},
		"nothing is replaced":  {"garden", "import", file, "--save", dir},
		"not a Nishiki garden": {"garden", "import", filepath.Join(dir, "codes.txt")},
		"a whole garden":       {"cards", "import", file},
	} {
		var out, errs strings.Builder
		if status := Run(args, &out, &errs); status != 1 || !strings.Contains(errs.String(), cause) {
			t.Errorf("%v: status %d: %s", args, status, &errs)
		}
	}
}
