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
	files := fstest.MapFS{"mod.star": {Data: fmt.Appendf(nil, "mod(version = %d)\r\ncomponent('otter_fur', on = KOI, fields = {'n': 0})", version)}}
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
