package cli

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/internal/mod"
	"nishiki/internal/replay"
)

func problemsOf(t *testing.T, args ...string) (all []translationObject) {
	t.Helper()
	var out strings.Builder
	Run(append([]string{"text", "check", "--json"}, args...), &out, io.Discard) // it fails if there are problems
	if err := json.Unmarshal([]byte(out.String()), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheShippedTranslationsAreWholeAndDrawable(t *testing.T) {
	for _, one := range problemsOf(t, "en", "de", "es", "fr", "ja", "pt-BR", "ru", "zh-Hans") {
		if len(one.Problems) > 0 {
			t.Errorf("%s has %d problems, such as %+v; nishiki text check lists them", one.Language, len(one.Problems), one.Problems[0])
		}
	}
}

func TestTheCheckNamesWhatATranslationHasWrong(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "text/uk/pond.toml"), `koi.one = "{n} A"
koi.few = "B"
released = "C"
recalled = "{0} {1}"
relesed = "D"
last_pond = "Ω ꙮ"
needs_pond = "E"`)
	write(t, filepath.Join(dir, "text/uk/menu.toml"), "title = Menu")
	problemsOf(t, "uk", "--assets", dir, "--accept")
	write(t, filepath.Join(dir, "text/en/pond.toml"), `needs_pond = "Eggs need water."`)
	var got []string
	for _, p := range problemsOf(t, "uk", "--assets", dir)[0].Problems {
		if p.Kind != assets.MissingPhrase || p.Key == "pond.full" {
			got = append(got, p.Key+" "+p.Kind)
		}
	}
	if want := []string{
		" broken_file", "pond.full missing", "pond.koi.few lost_placeholder", "pond.koi.many missing_form", "pond.koi.other missing_form",
		"pond.last_pond missing_glyph", "pond.needs_pond english_changed", "pond.recalled extra_placeholder",
		"pond.released lost_placeholder", "pond.relesed unknown_key",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheMissingPhrasesMakeAWholeTranslation(t *testing.T) {
	dir := t.TempDir()
	for _, part := range strings.Split(output(t, "text", "check", "ko", "--missing"), "\n# ")[1:] {
		name, lines, _ := strings.Cut(part, "\n")
		write(t, filepath.Join(dir, name), lines)
	}
	if got := output(t, "text", "check", "ko", "--assets", dir); !strings.HasSuffix(got, "problems 0\n") {
		t.Errorf("got %s", got)
	}
}

func TestOfTwoModsTheComputersLanguageWins(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems do not go by the environment")
	}
	dir := t.TempDir()
	defer mod.Folders(t.TempDir())
	write(t, filepath.Join(dir, "deutsch/text/de/menu.toml"), `gardens.visit = "Besuchen"`)
	write(t, filepath.Join(dir, "nederlands/text/nl/menu.toml"), `gardens.visit = "Bezoeken"`)
	write(t, filepath.Join(dir, "polski/text/pl/pond.toml"), `cards.few = "{n} karty"`)
	t.Setenv("LANGUAGE", "")
	for system, want := range map[string]string{"nl_NL": "nl", "pl_PL.UTF-8": "pl", "fr_FR": "de"} {
		t.Setenv("LC_ALL", system)
		if got, errs := mod.Folders(dir); got != want || errs != nil {
			t.Errorf("%s gets %q and %v, want %q", system, got, errs, want)
		}
	}
}

func TestTheGameEndsTheSameInAnyLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a recording twice")
	}
	english, _ := assets.Files{}.Catalogue(assets.English)
	pseudo, _ := assets.Files{}.Catalogue(assets.Pseudo)
	defer english.Activate()
	defer assets.UseInches(false)
	hash := func(phrases assets.Catalogue, inches bool) string {
		phrases.Activate()
		assets.UseInches(inches)
		var out strings.Builder
		var report replay.Report
		Run([]string{"replay", "testdata/played.rec", "--json"}, &out, io.Discard) // it fails once the rules have changed
		if err := json.Unmarshal([]byte(out.String()), &report); err != nil || assets.Inches() != inches {
			t.Fatalf("the replay gave %q, or changed the units: %v", &out, err)
		}
		return report.Hash
	}
	if plain, other := hash(english, false), hash(pseudo, true); plain != other {
		t.Errorf("it ends with %s in English, and with %s in another language", plain, other)
	}
}

func TestTheFirstGardenIsFoundAgainInAnotherLanguage(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	code := write(t, filepath.Join(t.TempDir(), "koi.txt"), output(t, "specimen", "Kohaku"))
	output(t, "cards", "import", code)
	english, _ := assets.Files{}.Catalogue(assets.English)
	defer english.Activate()
	assets.Catalogue{"saves.first_name": "Mein Garten"}.Activate()
	dir, _, err := saveFlags{}.find(terminal{io.Discard, io.Discard})
	if _, missing := os.Stat(dir); err != nil || missing != nil {
		t.Errorf("it would begin a new garden: %v, %v", err, missing)
	}
}
