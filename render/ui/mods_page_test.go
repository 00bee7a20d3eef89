package ui

import (
	"slices"
	"testing"

	"nishiki/render/ui/internal/shell"
)

// someMods is a host with a mod in each state. It notes what the player asks for.
type someMods struct {
	shell.NoHost
	changes  []ModChange
	restarts int
}

func (*someMods) Mods() ModList {
	return ModList{
		Folder: "mods", Outcome: "heron is installed. Restart to play with it.", RestartDue: true,
		Mods: []ListedMod{
			{Path: "a", Name: "heron", Details: "Version 2 · Script", State: "In use", About: "A heron.", On: true, HasOlder: true},
			{Path: "b", Name: "otter", Details: "Script", State: "Left out", Problem: "mod.star:4: undefined: vist", On: true},
			{Name: "turtles", Details: "Version 1 · Built in", State: "In use", On: true, Fixed: "It is built in"},
		},
		Offers: []ListedMod{{Path: "c", Name: "dusk", Details: "Version 1 · Assets", State: "Do you want to install it?", On: true}},
	}
}

func (h *someMods) ChangeMods(change ModChange) { h.changes = append(h.changes, change) }
func (h *someMods) Restart()                    { h.restarts++ }

func (tb *table) openMods() *someMods {
	host := &someMods{}
	tb.ui.Host = host
	tb.pushID("menu", "mod_page.title")
	host.changes = nil
	return host
}

func TestTheModsPageSwitchesAtOnceAndAsksBeforeItRemoves(t *testing.T) {
	tb := newSmallTable(t)
	host := tb.openMods()
	tb.pushID("mods.accept offer c", "mods.switch a", "mods.remove a")
	want := []ModChange{{Do: AcceptMod, Path: "c"}, {Do: SwitchModOff, Path: "a"}}
	if !slices.Equal(host.changes, want) || !tb.ui.ShowsMods() {
		t.Fatalf("it asked for %v", host.changes)
	}
	tb.pushID("confirm.yes", "mods.restart")
	if !slices.Equal(host.changes, append(want, ModChange{Do: RemoveMod, Path: "a"})) || host.restarts != 1 {
		t.Errorf("it asked for %v and %d restarts", host.changes, host.restarts)
	}
}
