package mod_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"nishiki/assets"
	"nishiki/audio"
	_ "nishiki/internal/cli" // the whole game, so that every section of the tuning is registered
	"nishiki/internal/game/challenge"
	"nishiki/internal/lib/origin"
	"nishiki/internal/mod"
)

func TestFoldersOfAssetsAreModsAndABrokenOneIsLeftOut(t *testing.T) {
	t.Cleanup(func() { origin.Lay(nil) })
	dir, files := t.TempDir(), fstest.MapFS{}
	for name, text := range map[string]string{
		"a brisk/tuning/swim.toml":           "\ufeffcruise_speed = 0.5\r\n",
		"a brisk/sounds/gong.toml":           "[[layer]]\nsource = 'tone'\nhz = 100\ncycles = 50\n",
		"a brisk/challenges/9-mine.toml":     "title = 'Mine'\nabout = 'A.'\n[brown]\ntitle = 'Brown'\nstory = 'S.'\nhint = 'H.'\npicture = 'Chagoi'\nneeds.variety = 'Chagoi'\n",
		"b broken/tuning/swim.toml":          "cruise_speed = 0.6\ncruise_sped = 1\n",
		"c dutch/assets/text/nl/things.toml": "kind.plant = 'Gewas'\n",
		"d empty/readme.txt":                 "",
		"__MACOSX/x":                         "",
		"notes.txt":                          "",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	language, errs := mod.Folders(dir)
	if len(errs) != 2 || !strings.Contains(errs[0].Error(), "the mod b broken is left out: tuning/swim.toml:2") ||
		!strings.Contains(errs[1].Error(), "the mod d empty") {
		t.Fatalf("%q", errs)
	}
	tuning, _ := assets.Files{}.Tuning()
	phrases, _ := assets.Files{}.Catalogue(language)
	bank, _ := audio.Load(assets.Files{})
	book, _ := challenge.Load(assets.Files{})
	if tuning.Value("swim.cruise_speed") != "0.5" || phrases["things.kind.plant"] != "Gewas" ||
		!slices.ContainsFunc(bank.Events(), func(e audio.Event) bool { return e.Name == "gong" }) ||
		book.Chapters[len(book.Chapters)-1].Says.Title.String() != "Mine" {
		t.Errorf("the speed is %s, the language %q and the events %v", tuning.Value("swim.cruise_speed"), language, bank.Events())
	}
}

func TestAMisplacedFileWorksOrIsNamed(t *testing.T) {
	t.Cleanup(func() { origin.Lay(nil) })
	for name, want := range map[string]string{
		"tuning/swim.toml":             "",
		"sounds/tuning/swim.toml":      "",
		"brisk/tuning/swim.toml.txt":   "the mod brisk is left out: tuning/swim.toml.txt: take .txt off",
		"brisk/sounds/gong.TOML.TXT":   "sounds/gong.TOML.TXT: take .txt off",
		"brisk/tunning/swim.toml":      "and holds tunning",
		"brisk/brisk/tuning/swim.toml": "",
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, fstest.MapFS{name: {Data: []byte("cruise_speed = 0.5")}}); err != nil {
			t.Fatal(err)
		}
		_, errs := mod.Folders(dir)
		tuning, _ := assets.Files{}.Tuning()
		works := tuning.Value("swim.cruise_speed") == "0.5"
		if works != (want == "") || works != (errs == nil) || !strings.Contains(fmt.Sprint(errs), want) {
			t.Errorf("%s works: %v, with %q", name, works, errs)
		}
	}
}
