package mod_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"nishiki/internal/mod"
	"nishiki/render/ui"
)

// scriptAt writes a mod called otter in a new folder, and reads it as a drop would.
func scriptAt(t *testing.T, version int, more fstest.MapFS) mod.Entry {
	t.Helper()
	text := fmt.Appendf(nil, "mod(version = %d)\r\ncomponent('otter_fur', on = KOI, fields = {'n': 0})", version)
	files := fstest.MapFS{"mod.star": {Data: text}}
	for name, file := range more {
		files[name] = file
	}
	dir := filepath.Join(t.TempDir(), "otter")
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return mod.Read(dir)
}

func TestAModIsInstalledSwitchedReplacedAndRemovedAcrossRestarts(t *testing.T) {
	t.Cleanup(func() { _ = mod.Install(nil) })
	if err := mod.Install(nil); err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(t.TempDir(), "mods")
	zip := filepath.Join(dir, "otter.zip")
	var manager *mod.Manager
	restart := func() string {
		_, errs := mod.FoldersForWindow(dir)
		manager = mod.NewManager(dir, false)
		return fmt.Sprint(errs)
	}
	expect := func(want string, restartDue bool) {
		t.Helper()
		list := manager.List()
		var got []string
		for _, row := range append(list.Offers, list.Mods...) {
			got = append(got, row.Details+": "+row.State)
		}
		if strings.Join(got, "; ") != want || list.RestartDue != restartDue {
			t.Fatalf("the page has %+v, want %s", list, want)
		}
	}

	restart()
	offered := scriptAt(t, 2, nil)
	manager.Take(offered, true)
	expect("Version 2 · Script: Do you want to install it?", false)
	manager.Apply(ui.ModChange{Do: ui.AcceptMod, Path: offered.Path})
	expect("Version 2 · Script: Starts when you restart", true)
	restart()
	expect("Version 2 · Script: In use", false)

	manager.Apply(ui.ModChange{Do: ui.SwitchModOff, Path: zip})
	expect("Version 2 · Script: Stops when you restart", true)
	restart()
	expect("Version 2 · Script: Switched off", false)
	manager.Apply(ui.ModChange{Do: ui.SwitchModOn, Path: zip})
	restart()

	manager.Take(scriptAt(t, 3, fstest.MapFS{"mod.star": {Data: []byte("\nevery(")}}), false)
	if list := manager.List(); !list.Failed || !strings.Contains(list.Outcome, "mod.star:2") {
		t.Errorf("a broken script gave %q", list.Outcome)
	}
	older := scriptAt(t, 1, nil)
	manager.Take(older, false)
	expect("Version 1 · Script: Do you want it in place of your version 2?; Version 2 · Script: In use", false)
	manager.Apply(ui.ModChange{Do: ui.DeclineMod, Path: older.Path})

	manager.Take(scriptAt(t, 3, fstest.MapFS{"tuning/swim.toml": {Data: []byte("cruise_sped = 1")}}), false)
	expect("Version 3 · Script: Changes when you restart", true)
	if said := restart(); !strings.Contains(said, "the earlier one is back: tuning/swim.toml:1") {
		t.Errorf("a replacement that does not load gave %s", said)
	}
	expect("Version 2 · Script: In use", false)

	manager.Apply(ui.ModChange{Do: ui.RemoveMod, Path: zip})
	expect("Version 2 · Script: Removed. It stops when you restart", true)
	restart()
	expect("", false)
}

// folderAndZip makes a folder of mods with the folder otter, and packs that into a zip elsewhere.
func folderAndZip(t *testing.T) (dir, zip string) {
	t.Helper()
	t.Cleanup(func() { _ = mod.Install(nil) })
	source := scriptAt(t, 1, nil)
	data, _, err := source.Pack()
	if err != nil {
		t.Fatal(err)
	}
	zip = filepath.Join(t.TempDir(), "otter.zip")
	if err := os.WriteFile(zip, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return filepath.Dir(source.Path), zip
}

func TestAFolderIsReplacedOnlyAfterAQuestionAndIsNeverAmongTheRemoved(t *testing.T) {
	dir, zip := folderAndZip(t)
	expectScriptIn := func(pattern string) {
		t.Helper()
		if found, _ := filepath.Glob(filepath.Join(dir, pattern, "otter", "mod.star")); len(found) != 1 {
			t.Fatalf("the folder is not in %s", pattern)
		}
	}
	mod.Folders(dir)
	manager := mod.NewManager(dir, false)
	manager.Take(mod.Read(zip), false)
	older := filepath.Join(".older", "otter")
	if offers := manager.List().Offers; len(offers) != 1 || !strings.Contains(offers[0].Problem, older) {
		t.Fatalf("the offers are %+v", offers)
	}
	expectScriptIn(".")
	manager.Apply(ui.ModChange{Do: ui.AcceptMod, Path: zip})
	if said := manager.List().Outcome; !strings.Contains(said, older) {
		t.Errorf("it said %q", said)
	}
	expectScriptIn(older)
	manager.Apply(ui.ModChange{Do: ui.RemoveMod, Path: filepath.Join(dir, "otter.zip")})
	expectScriptIn(filepath.Join(".folders", "*"))
}

func TestAZipBesideItsFolderIsSaidToBeIgnored(t *testing.T) {
	dir, zip := folderAndZip(t)
	if err := os.Rename(zip, filepath.Join(dir, "otter.zip")); err != nil {
		t.Fatal(err)
	}
	_, errs := mod.Folders(dir)
	const want = "the file otter.zip is ignored: the folder otter is the same mod, and a folder comes before a zip"
	if len(errs) != 1 || !strings.HasPrefix(errs[0].Error(), want) || len(mod.Scripts()) != 1 {
		t.Errorf("the errors are %v", errs)
	}
}
