package assets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// translate reads a language whose only file is things.toml.
func translate(t *testing.T, language, text string) (Catalogue, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, "text", language), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "text", language, "things.toml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return Files{dir}.Catalogue(language)
}

// The game ships none of these languages, so each has only the forms given here.
func TestACountTakesTheFormOfItsLanguage(t *testing.T) {
	t.Cleanup(func() { current.Store(nil) })
	for _, test := range []struct {
		language, forms string
		want            map[int]string
	}{
		{"en", "", map[int]string{0: "0 eggs", 1: "1 egg", 21: "21 eggs"}},
		{"uk", "one='{n} A' few='{n} B' many='{n} C'", map[int]string{1: "1 A", 3: "3 B", 11: "11 C", 21: "21 A", 100_000_022: "100000022 B"}},
		{"ar", "zero='Z' two='T' other='{n} O'", map[int]string{0: "Z", 2: "T", 3: "3 O"}},
		{"ff", "one='{n} A' other='{n} O'", map[int]string{0: "0 A", 1: "1 A", 2: "2 O"}},
		{"ko", "other='{n} O'", map[int]string{1: "1 O", 2: "2 O"}},

		// These have only the two forms of the first release.
		{"uk", "one='{n} A' other='{n} O'", map[int]string{1: "1 A", 3: "3 O", 5: "5 O"}},
		{"ff", "one='un' other='{n} O'", map[int]string{0: "0 O", 1: "un"}},
		{"ko", "one='A' other='{n} O'", map[int]string{1: "A", 2: "2 O"}},
		{"pirate", "one='{n} A' other='{n} O'", map[int]string{0: "0 O", 1: "1 A", 2: "2 O"}},

		// What is not translated follows the rules of English.
		{"uk", "", map[int]string{1: "1 egg", 21: "21 eggs"}},
	} {
		lines := strings.ReplaceAll(test.forms, "' ", "'\n")
		text := ""
		for line := range strings.Lines(lines) {
			text += "eggs." + line
		}
		phrases, err := translate(t, test.language, text)
		if err != nil {
			t.Fatal(err)
		}
		phrases.Activate()
		for n, want := range test.want {
			if got := Count("things.eggs", n); got != want {
				t.Errorf("%s with %s: %d is %q, want %q", test.language, test.forms, n, got, want)
			}
		}
	}
}

func TestOnlyACountedPhraseHasForms(t *testing.T) {
	for text, want := range map[string]string{"hand.few = 'x'": "no phrase is called", "eggs.few = '{2}'": "nothing to put in {2}"} {
		_, err := translate(t, "pl", text)
		wantError(t, err, want)
	}
}
