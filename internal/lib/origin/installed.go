package origin

import (
	"slices"
	"sync/atomic"
)

type installed struct {
	compiled []string
	// Of the mods in folders, laid are those in use. found has the broken ones too.
	laid, found []string
	sought      bool
}

var mods atomic.Pointer[installed]

func current() installed {
	if now := mods.Load(); now != nil {
		return *now
	}
	return installed{}
}

// InstallCompiled names the mods that are compiled in. Those in folders have to be sought again afterwards.
func InstallCompiled(names []string) { mods.Store(&installed{compiled: names}) }

// InstallFolders names the mods that were found in folders, and those of them that are in use.
func InstallFolders(found, laid []string) {
	mods.Store(&installed{compiled: current().compiled, laid: laid, found: found, sought: true})
}

// CompiledMods names those that are compiled in.
func CompiledMods() []string { return current().compiled }

// FolderMods names the folders that are in use.
func FolderMods() []string { return current().laid }

// FolderFound reports whether a mod lies in the folder of mods, even if it is switched off or broken.
func FolderFound(name string) bool { return slices.Contains(current().found, name) }

// FolderAbsent is never true in a command that does not look for folders of mods.
func FolderAbsent(name string) bool {
	now := current()
	return now.sought && !slices.Contains(now.found, name)
}
