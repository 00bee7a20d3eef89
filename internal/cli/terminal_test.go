package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoCommandPrintsControlCharactersThatItWasGiven(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	const escapes = "\x1b[2J\u009b\r"
	dir := t.TempDir()
	for _, args := range [][]string{
		{"cards", "import", filepath.Join(dir, escapes)},
		{"assets", "export", filepath.Join(dir, escapes)},
		{"replay", escapes},
		{"--" + escapes},
	} {
		var out strings.Builder
		Run(args, &out, &out)
		if strings.ContainsAny(out.String(), "\x1b\u009b\r") || !strings.Contains(out.String(), "[2J") {
			t.Errorf("%q printed %q", args, &out)
		}
	}
}

func TestSafeOutputKeepsJSONAndCharactersThatAreSplitBetweenWrites(t *testing.T) {
	const want = "錦\t\x1b\u009b\u202e🐟"
	data, _ := json.Marshal(want)
	var out strings.Builder
	safe := &safeWriter{to: &out}
	for at := range data {
		if _, err := safe.Write(data[at : at+1]); err != nil {
			t.Fatal(err)
		}
	}
	var got string
	err := json.Unmarshal([]byte(out.String()), &got)
	if err != nil || got != want || strings.ContainsAny(out.String(), "\u009b\u202e") {
		t.Errorf("%q came back as %q: %v", &out, got, err)
	}
}
