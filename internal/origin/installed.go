package origin

import "sync/atomic"

var compiledMods, folderMods atomic.Pointer[[]string]

// InstallCompiled names the mods that are compiled in. Those in folders have to be sought again afterwards.
func InstallCompiled(names []string) {
	compiledMods.Store(&names)
	folderMods.Store(nil)
}

// InstallFolders names the mods that were found in folders.
func InstallFolders(names []string) { folderMods.Store(&names) }

// CompiledMods is what InstallCompiled was last given.
func CompiledMods() []string { return load(&compiledMods) }

// FolderMods is what InstallFolders was last given.
func FolderMods() []string { return load(&folderMods) }

// FoldersSought is false in a command that does not look for folders of mods. It cannot tell that one is absent.
func FoldersSought() bool { return folderMods.Load() != nil }

func load(names *atomic.Pointer[[]string]) []string {
	if list := names.Load(); list != nil {
		return *list
	}
	return nil
}
