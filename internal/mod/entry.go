package mod

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/internal/mod/modfile"
	"nishiki/internal/script"
)

// Kind is what a mod is made of.
type Kind string

// The kinds.
const (
	Compiled   Kind = "compiled"
	Scripted   Kind = "script"
	AssetsOnly Kind = "assets"
	Unreadable Kind = "unreadable"
)

// Entry is a mod that was found, whether or not it is in use. A compiled one has no Path and no Files.
type Entry struct {
	modfile.Source
	Kind    Kind
	Version int // 0 if the mod cannot be read
	About   string
	// Script is nil unless the mod has one whose top level ran.
	Script *script.Script
	// Off is true if the player has switched it off.
	Off bool
	// Err says why it cannot be used.
	Err error

	changes  []string  // its asset folders
	shadowed bool      // another copy of the mod is in use
	modified time.Time // of its zip or its script
}

// InUse reports whether a mod that was laid is part of the game.
func (e Entry) InUse() bool { return !e.Off && e.Err == nil }

// Read opens the mod in a folder or a zip, and runs the top level of its script. It changes nothing in the game.
func Read(path string) Entry {
	source, err := modfile.Open(path)
	e := Entry{Source: source, Kind: Unreadable, Err: err, modified: modifiedAt(source)}
	if err != nil {
		return e
	}
	e.changes = source.Changes()
	if source.HasScript() {
		e.Kind = Scripted
		e.loadScript()
	} else {
		e.Kind = AssetsOnly
		e.Version = 1
	}
	return e
}

func (e *Entry) loadScript() {
	var loaded *script.Script
	var mistake error
	crash := origin.Guard(e.Name, "being read", func() { loaded, mistake = script.Load(e.Name, e.Files) })
	e.Err = cmp.Or(crash, mistake)
	if e.Err == nil {
		e.Script = loaded
		e.Version = loaded.Version()
		e.About = loaded.About()
	}
}

func modifiedAt(source modfile.Source) time.Time {
	path := source.Path
	if source.Dir != "" {
		path = filepath.Join(source.Dir, modfile.MainFile)
	}
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// survey reads the mods in a folder, in order of name. dir may also be one mod, which is then never off.
// Of several copies of a mod, the best comes first.
func survey(dir string) ([]Entry, error) {
	paths, err := modfile.Find(dir)
	var entries []Entry
	for _, path := range paths {
		e := Read(path)
		e.Off = path != dir && modfile.Folder(dir).IsOff(e.Name)
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), b.Version-a.Version, strings.Compare(b.Dir, a.Dir), b.modified.Compare(a.modified))
	})
	for n := range entries {
		e := &entries[n]
		first := slices.IndexFunc(entries, func(other Entry) bool { return other.Name == e.Name })
		switch {
		case e.Err != nil:
		case first < n:
			e.shadowed = true
			e.Err = assets.Refusal(entries[first].advantageOver(*e), entries[first].copyName())
		case e.Kind == Scripted && slices.ContainsFunc(compiled, func(m Mod) bool { return m.Name == e.Name }):
			e.Err = assets.Refusal("refusals.mod.compiled_in", e.Name, e.file())
		}
	}
	return entries, err
}

func (e Entry) file() string { return filepath.Base(e.Path) }

// copyName tells one copy of a mod from another.
func (e Entry) copyName() fmt.Stringer {
	if modfile.IsFolder(e.Path) {
		return assets.NewMessage("refusals.copy.folder", assets.Verbatim(e.file()))
	}
	return assets.NewMessage("refusals.copy.file", assets.Verbatim(e.file()))
}

// advantageOver is the key of the phrase that says why survey puts one copy of a mod before another.
func (e Entry) advantageOver(other Entry) string {
	switch {
	case e.Version > other.Version:
		return "refusals.copy.higher"
	case e.Dir != "" && other.Dir == "":
		return "refusals.copy.unpacked"
	case e.Dir == "" && e.modified.After(other.modified):
		return "refusals.copy.newer"
	default:
		return "refusals.copy.first"
	}
}

// sameFiles reports whether two entries were read from the same files.
func (e Entry) sameFiles(other Entry) bool {
	return e.Path == other.Path && e.modified.Equal(other.modified)
}

// layers are the mod's assets. A script may bring phrases of its own, as a compiled mod may.
func (e Entry) layers() []origin.Layer {
	where := origin.Name(e.Name) + ": "
	own := origin.Layer{FS: e.Assets(), Where: where, Compiled: e.Script != nil}
	if e.Script == nil {
		return []origin.Layer{own}
	}
	return []origin.Layer{{FS: e.Script.Assets(), Where: where, Compiled: true}, own}
}

// translations lists the mod's languages other than English.
func (e Entry) translations() (languages []string) {
	entries, _ := fs.ReadDir(e.Assets(), "text") // it may have none
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != assets.English && entry.Name()[0] != '.' {
			languages = append(languages, entry.Name())
		}
	}
	return languages
}
