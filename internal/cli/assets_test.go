package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"nishiki/assets"
)

func TestExportKeepsEditsUnlessAsked(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my look")
	output(t, "assets", "export", dir)
	_, tuning, err := (&tuningFlags{Assets: dir}).load(nil, nil)
	if err != nil || len(tuning.Changes(assets.Defaults())) > 0 {
		t.Fatalf("an export is not the defaults: %v", err)
	}
	const edit = `sand_color = "#123"`
	edited := write(t, filepath.Join(dir, "tuning", "water.toml"), edit)
	lost := filepath.Join(dir, "shaders", "bed.kage")
	if err := os.Remove(lost); err != nil {
		t.Fatal(err)
	}
	said := output(t, "assets", "export", dir)
	text, _ := os.ReadFile(edited)
	if string(text) != edit || !strings.Contains(said, "tuning/water.toml") || !strings.Contains(said, "Wrote 1 ") {
		t.Errorf("the edit is now %q, and it said %q", text, said)
	}
	output(t, "assets", "export", dir, "--overwrite")
	if text, _ := os.ReadFile(edited); string(text) != string(assets.Originals()["tuning/water.toml"]) {
		t.Errorf("--overwrite left %q", text)
	}
}

func TestOverwriteKeepsEveryEarlierEdit(t *testing.T) {
	dir := t.TempDir()
	edited := filepath.Join(dir, "tuning", "Water.toml")
	for _, edit := range []string{"# first", "# second"} {
		write(t, edited, edit)
		output(t, "assets", "export", dir, "--overwrite")
	}
	first, _ := os.ReadFile(edited + ".1.bak")
	second, _ := os.ReadFile(edited + ".2.bak")
	if string(first) != "# first" || string(second) != "# second" {
		t.Errorf("the backups are %q and %q", first, second)
	}
}

func TestExportDoesNotHideAnEditedFileWithAnotherCase(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "tuning", "Water.toml"), `sand_color = "#123"`)
	output(t, "assets", "export", dir)
	_, tuning, err := (&tuningFlags{Assets: dir}).load(nil, nil)
	if err != nil || tuning.Value("water.sand_color") != "#112233" {
		t.Errorf("the edit no longer counts: %v", err)
	}
}

func TestAMixDoesNotReplaceASampleOfTheSameName(t *testing.T) {
	dir := t.TempDir()
	sample := write(t, filepath.Join(dir, "sounds", "click.wav"), "a recording")
	t.Chdir(filepath.Dir(sample))
	err := soundCommand{Event: "click", Seconds: 0.1, tuningFlags: tuningFlags{Assets: dir}}.Run(terminal{})
	if text, _ := os.ReadFile(sample); string(text) != "a recording" || err == nil {
		t.Errorf("the sample has %d bytes, after %v", len(text), err)
	}
}

func TestDevFindsTheCheckoutFromInsideIt(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, "go.mod"), "module nishiki\n")
	t.Chdir(filepath.Dir(write(t, filepath.Join(root, "docs", "mod", "go.mod"), "module other\n")))
	if got, want := checkoutAssets(), filepath.Join(root, "assets"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
