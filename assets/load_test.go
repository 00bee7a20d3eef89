package assets

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// overrides writes files, by their names under the assets folder, and opens them.
func overrides(t *testing.T, texts map[string]string) Files {
	t.Helper()
	dir := t.TempDir()
	for name, text := range texts {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	files, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func loadPond(t *testing.T, texts map[string]string) (pond, error) {
	t.Helper()
	section, tuning := registerPond(t)
	errs := new(Overrides).apply(overrides(t, texts), tuning)
	return *section.Of(tuning), errors.Join(errs...)
}

func TestOverridesAreReadAsPeopleSaveThem(t *testing.T) {
	const plain = "# Deeper.\ndepth_m = 2.0\nlilies = 1000\nsand_color = \"#3366cc\"\n"
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(plain)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := pond{DepthM: 2, Lilies: 1000, Ripples: pondDefaults.Ripples, SandColor: Color{0.2, 0.4, 0.8}}
	for name, text := range map[string]string{
		"plain":                plain,
		"BOM":                  "\ufeff" + plain,
		"CRLF":                 strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16, little first": utf16(unicode.LittleEndian),
		"UTF-16, big first":    utf16(unicode.BigEndian),
		"a Latin-1 comment":    "# caf\xe9\n" + plain,
		"no last newline":      strings.TrimSpace(plain),
		"2 for 2.0":            strings.Replace(plain, "2.0", "2", 1),
		"grouped digits":       strings.Replace(plain, "1000", "1_000", 1),
		"a short colour":       strings.Replace(plain, "3366cc", "36c", 1),
		"a capital colour":     strings.Replace(plain, "3366cc", "3366CC", 1),
		"single quotes":        strings.ReplaceAll(plain, `"`, "'"),
		"a heading":            "[pond]\n" + plain,
		"a full key":           strings.Replace(plain, "lilies", "pond.lilies", 1),
		"exactly 1 MiB":        plain + strings.Repeat("#", (1<<20)-len(plain)),
	} {
		if got, err := loadPond(t, map[string]string{"tuning/pond.toml": text}); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestOtherFilesChangeNothing(t *testing.T) {
	for _, texts := range []map[string]string{
		nil,
		{"tuning/pond.toml": ""},
		{"tuning/._pond.toml": "\x00", "tuning/pond.toml~": "?", "tuning/notes.txt": "?"},
	} {
		if got, err := loadPond(t, texts); got != pondDefaults || err != nil {
			t.Errorf("%v: got %+v, %v", texts, got, err)
		}
	}
}

func TestABrokenFileNamesLineAndCause(t *testing.T) {
	for line, cause := range map[string]string{
		"depth_m = 9":            "from 0.5 to 3 m",
		"depth_m = nan":          "from 0.5 to 3 m",
		"depht_m = 1":            "the nearest is pond.depth_m",
		"lilies = 2":             "given twice",
		"[water]":                "water.toml",
		"sand_color = #c8b080":   "quotes",
		"sand_color = [1, 0, 0]": "one value",
		"depth_m = {m = 1}":      "one value",
		`sand_color = "#c8b0`:    "string",
		"depth_m =":              "value",
		"depth_m":                "=",
		"depth_m = 1,5":          "expected",
	} {
		for _, ending := range []string{"", "\n", "\r\nripples = true\r\n"} {
			_, err := loadPond(t, map[string]string{"tuning/pond.toml": "# A pond.\nlilies = 1\n" + line + ending})
			wantError(t, err, filepath.Join("tuning", "pond.toml")+":3: ", cause)
		}
	}
}

func TestAMisnamedFileSuggestsAKey(t *testing.T) {
	_, err := loadPond(t, map[string]string{"tuning/pnod.toml": "lilies = 1"})
	wantError(t, err, "pnod.toml:1: ", "pond.lilies")
}

func TestAFileOverOneMiBIsRefused(t *testing.T) {
	_, err := loadPond(t, map[string]string{"tuning/pond.toml": strings.Repeat("#", (1<<20)+1)})
	wantError(t, err, "pond.toml", "1 MiB")
}
