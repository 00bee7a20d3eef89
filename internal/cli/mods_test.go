package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"nishiki/internal/mod"
	"nishiki/internal/mod/modcheck"
)

func withoutMods(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	t.Cleanup(func() { _ = mod.Install(nil) })
}

func failure(t *testing.T, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if status := Run(args, &out, &errs); status != 1 {
		t.Errorf("%v: status %d", args, status)
	}
	return errs.String()
}

func TestANewModPacksIntoAZipThatPassesItsCheck(t *testing.T) {
	withoutMods(t)
	output(t, "mods", "new", "my-otter")
	output(t, "mods", "new", "stoat", "--mute")
	if said := failure(t, "mods", "new", "stoat"); !strings.Contains(said, "exists already") {
		t.Errorf("it said %q", said)
	}
	if all := decoded[[]modObject](t, "mods", "list"); len(all) != 2 || all[0].Name != "my-otter" || all[0].Error+all[1].Error != "" {
		t.Errorf("the mods are %+v", all)
	}
	zip := filepath.Join(t.TempDir(), "my-otter-1.0.zip")
	output(t, "mods", "pack", "my-otter", "--out", zip)
	if said := failure(t, "mods", "pack", "stoat", "--out", zip); !strings.Contains(said, "--overwrite") {
		t.Errorf("it said %q", said)
	}
	report := decoded[modcheck.Report](t, "mods", "check", zip, "--koi", "6", "--seconds", "30", "--mute")
	if !report.Passed || len(report.Steps) != 5 || len(report.Handlers) != 4 || len(report.Notes) != 0 {
		t.Errorf("the report is %+v", report)
	}
}

func TestACheckNamesTheLineOfAMistakeThatOnlyAHatchingShows(t *testing.T) {
	withoutMods(t)
	path := write(t, filepath.Join(t.TempDir(), "late", "mod.star"), "def greet(g, event):\n    g.notify(event.frie)\non('hatched', greet)\n")
	if said := failure(t, "mods", "check", filepath.Dir(path), "--koi", "6"); !strings.Contains(said, "at play: late: mod.star:2") {
		t.Errorf("it said %q", said)
	}
}

func TestTheListNamesWhatIsWrongWithEachMod(t *testing.T) {
	withoutMods(t)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"a/mod.star.txt": "", "b/mod.star": "\n\nnonsense()", "c.zip": "PK", "d/mod.star": "\ufeffmod(version = 2)\r\n", "d (1)/d/mod.star": "",
		"e/mod.star": "gene('twin', allele('a'), allele('b'))", "f/mod.star": "\ngene('twin', allele('a'), allele('b'))",
	} {
		write(t, filepath.Join(dir, name), text)
	}
	all := decoded[[]modObject](t, "mods", "list", "--mods", dir)
	for n, want := range []string{"take .txt off", "mod.star:3", "no zip file", "", "the same mod", "", "mod.star:2"} {
		if !strings.Contains(all[n].Error, want) || (want == "") != (all[n].Error == "") {
			t.Errorf("%s has the error %q, want %q", all[n].Name, all[n].Error, want)
		}
	}
}

func TestTheCommandsOfCardsKnowAScriptsGenesAndProperties(t *testing.T) {
	withoutMods(t)
	code := newPlayer(t)
	dir := filepath.Dir(write(t, filepath.Join(t.TempDir(), "violet", "mod.star"),
		"gene('violet', allele('plain', wild = 1), allele('violet', wild = 0))\nproperty('friendship', lambda koi: 1)\n"))
	pure := decoded[[]card](t, "specimen", "Kohaku", "--mods", dir, "--gene", "violet=violet", "--gene", "ginrin=Gg")[0]
	wild := decoded[[]card](t, "specimen", "Kohaku", "--mods", dir)[0]
	mixed := decoded[[]card](t, "specimen", "Kohaku", "--mods", dir, "--gene", "violet=violet/plain")[0]
	fry := decoded[[]card](t, "breed", pure.Code, wild.Code, "--mods", dir, "--count", "1")[0]
	carrier := [2]string{"plain", "violet"}
	if pure.ModGenes["violet"] != [2]string{"violet", "violet"} || mixed.ModGenes["violet"] != carrier || fry.ModGenes["violet"] != carrier {
		t.Errorf("the genes are %v, %v and %v", pure.ModGenes, mixed.ModGenes, fry.ModGenes)
	}
	wantFailure(t, "one of plain, violet", "specimen", "Kohaku", "--mods", dir, "--gene", "violet=mauve")
	if err := mod.Install(nil); err != nil {
		t.Fatal(err)
	}
	output(t, "cards", "import", code, "--garden", "Pond")
	output(t, "cards", "list", "--garden", "Pond", "--mods", dir, "--sort", "friendship")
}
