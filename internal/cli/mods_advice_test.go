package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"nishiki/internal/mod/modcheck"
)

func TestACheckNotesUnusedFunctionsGrowingFieldsAndUntriedMigrations(t *testing.T) {
	withoutMods(t)
	path := write(t, filepath.Join(t.TempDir(), "diary", "mod.star"), `mod(version = 2)
d = component("d", GARDEN, {"log": [], "last": []})
migrate(2, d, drop = ["old"])
def feed(g, event):
    while False: g.feed(event.at)
def note(g):
    g[d].log = g[d].log + [1]
    g[d].last = g[d].log[-2:]
every(1, note)`)
	notes := decoded[modcheck.Report](t, "mods", "check", filepath.Dir(path), "--koi", "4", "--seconds", "8").Notes
	for _, want := range []string{"mod.star:4: nothing uses feed", "migrations never ran", "d.log grew steadily"} {
		if len(notes) != 3 || !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("the notes are %q, want %q", notes, want)
		}
	}
}

func TestPackingWarnsOfAModThatDoesNotLoad(t *testing.T) {
	withoutMods(t)
	path := write(t, filepath.Join(t.TempDir(), "clash", "mod.star"), `component("swim", KOI, {"a": 0})`)
	var out, errs strings.Builder
	status := Run([]string{"mods", "pack", filepath.Dir(path), "--out", filepath.Join(t.TempDir(), "clash.zip")}, &out, &errs)
	if status != 0 || !strings.Contains(errs.String(), "does not load") || !strings.Contains(errs.String(), "mod.star:1") {
		t.Errorf("status %d: %s", status, errs.String())
	}
}

func TestTheCheckWaitsForAFlowerAChallengeAndAShow(t *testing.T) {
	withoutMods(t)
	path := write(t, filepath.Join(t.TempDir(), "goals", "mod.star"), `mod(version = 1)
on("flowered", lambda g, event: None)
on("challenge_done", lambda g, event: None)
on("show_done", lambda g, event: None)`)
	report := decoded[modcheck.Report](t, "mods", "check", filepath.Dir(path), "--koi", "4")
	if !report.Passed || len(report.Handlers) != 3 || len(report.Notes) > 0 {
		t.Errorf("the report is %+v", report)
	}
}
