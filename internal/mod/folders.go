package mod

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync/atomic"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/internal/locale"
	"nishiki/internal/mod/modfile"
)

// Folders adds the mods in dir to the game, in place of any from an earlier call: the scripts in order of name, and over
// them the mods of assets. Each is a folder or a zip, and dir may also be one mod. A broken one is left out, and its
// error names it. Of the languages that mods of assets translate the game into, language is the computer's, or else the
// first. It is empty if there are none.
// Call it only while no garden runs.
func Folders(dir string) (language string, errs []error) { return layFolders(dir, false) }

// FoldersForWindow is Folders for a player. It also leaves out a mod whose shaders the graphics driver refuses, and
// brings back the older version of a mod whose replacement does not load.
func FoldersForWindow(dir string) (language string, errs []error) {
	language, errs = layFolders(dir, true)
	var failures []error
	folder := modfile.Folder(dir)
	for _, e := range found().entries {
		switch {
		case e.Off || e.shadowed || !folder.IsUntried(e.Name):
		case e.Err == nil:
			_ = folder.MarkTried(e.Name) // it is tried again at the next start
		default:
			err := folder.GoBack(e.Name, e.Path)
			if err == nil { // else it stays left out, as errs says
				failures = append(failures, assets.Refusal("mod_page.went_back", e.Name, e.Err))
			}
		}
	}
	if failures != nil {
		language, errs = layFolders(dir, true)
	}
	return language, append(failures, errs...)
}

// foundMods is the outcome of the last call of Folders.
type foundMods struct {
	dir     string
	entries []Entry
}

var lastFound atomic.Pointer[foundMods]

func found() foundMods { return *cmp.Or(lastFound.Load(), &foundMods{}) }

// Dir is what Folders was last given, or empty.
func Dir() string { return found().dir }

// Entries lists the compiled mods, and then all that Folders found.
func Entries() []Entry {
	var all []Entry
	for _, m := range compiled {
		all = append(all, Entry{Source: modfile.Source{Name: m.Name}, Kind: Compiled, Version: max(m.Version, 1), About: m.About})
	}
	return append(all, found().entries...)
}

// Scripts lists the script mods that are in use.
func Scripts() []Entry {
	return slices.DeleteFunc(slices.Clone(found().entries), func(e Entry) bool { return e.Script == nil || !e.InUse() })
}

// forgetFolders takes back what the scripts have registered.
func forgetFolders() {
	for _, e := range slices.Backward(Scripts()) {
		e.Script.Unregister()
	}
	lastFound.Store(nil)
}

func layFolders(dir string, forWindow bool) (language string, errs []error) {
	entries, err := survey(dir)
	language, errs = layEntries(dir, entries, forWindow)
	if err != nil {
		errs = slices.Insert(errs, 0, err)
	}
	return language, errs
}

// layEntries notes in each entry why it is left out, if it is.
func layEntries(dir string, entries []Entry, forWindow bool) (language string, errs []error) {
	s := stack{mods: compiled, forWindow: forWindow, spoiled: len(found().entries) > 0}
	forgetFolders()
	for _, kind := range []Kind{Scripted, AssetsOnly} { // so that a mod of assets can tune and translate any script
		for n, e := range entries {
			if e.Kind == kind && e.InUse() {
				entries[n].Err = s.push(e)
			}
		}
	}
	if s.spoiled {
		_ = install(s.mods, s.layers) // these have been installed before
	}
	var named, laid []string
	for _, e := range entries {
		named = append(named, e.Name)
		runs := slices.ContainsFunc(entries, func(other Entry) bool { return other.Name == e.Name && other.InUse() })
		switch {
		case e.Off:
		case e.shadowed || e.Err != nil && runs:
			errs = append(errs, assets.Refusal("refusals.mod.ignored", e.copyName(), e.Err))
		case e.Err != nil:
			errs = append(errs, assets.Refusal("refusals.mod.left_out", e.Name, e.Err))
		case e.Kind == AssetsOnly:
			laid = append(laid, e.Name)
		}
	}
	origin.InstallFolders(named, laid)
	lastFound.Store(&foundMods{dir, entries})
	return cmp.Or(locale.Preferred(s.offered), cmp.Or(s.offered...)), errs
}

// stack is the mods that have been found to work together.
type stack struct {
	mods      []Mod
	layers    []origin.Layer
	paths     []string
	languages []string // all that they have
	offered   []string // those of the mods of assets
	forWindow bool
	spoiled   bool // something else has been installed since
}

// push installs one more mod, or says why it cannot be.
func (s *stack) push(e Entry) error {
	next := *s
	if e.Script != nil {
		if err := e.Script.Register(); err != nil {
			return err
		}
		next.mods = append(slices.Clip(s.mods), scriptMod(e))
	} else {
		next.offered = slices.Concat(s.offered, e.translations())
	}
	next.layers = slices.Concat(s.layers, e.layers())
	next.paths = append(slices.Clip(s.paths), e.Path)
	next.languages = slices.Concat(s.languages, e.translations())
	var mistake error
	crash := origin.Guard(e.Name, "being read", func() { mistake = next.try(slices.Contains(e.changes, "shaders")) })
	err := cmp.Or(crash, mistake)
	if err == nil {
		*s = next
		s.spoiled = false
		return nil
	}
	s.spoiled = true
	if e.Script != nil {
		e.Script.Unregister()
	}
	return errors.New(strings.TrimPrefix(err.Error(), origin.Name(e.Name)+": "))
}

func scriptMod(e Entry) Mod {
	s := e.Script
	return Mod{Name: e.Name, About: s.About(), Version: s.Version(), Migrations: s.Migrations(), Systems: s.Systems(), Actions: s.Actions()}
}

// try installs the stack and reads everything. That includes the languages of the lower mods, which the top one may spoil.
func (s *stack) try(newShaders bool) error {
	if err := install(s.mods, s.layers); err != nil {
		return err
	}
	for _, language := range s.languages {
		if _, err := (assets.Files{}).Catalogue(language); err != nil {
			return err
		}
	}
	if s.forWindow && newShaders {
		return tryOnDriver(s.paths)
	}
	return nil
}
