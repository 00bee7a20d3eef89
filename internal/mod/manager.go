package mod

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"nishiki/assets"
	"nishiki/internal/mod/modfile"
	"nishiki/render/ui"
)

// Manager changes the folder of mods for the Mods page. It never changes the running game: what a mod registers is
// read by every thread, so a change takes effect at the next start. Any goroutine may use it. Only List is quick.
type Manager struct {
	dir string
	// live is true if edits of a script take effect by themselves.
	live bool

	working sync.Mutex // held for the whole of a change

	mu       sync.Mutex
	onDisk   []diskEntry
	offers   []offer
	outcome  string
	failed   bool
	failures []string // of compiled mods, in the running game
}

type diskEntry struct {
	Entry
	hasOlder bool
}

// offer is a dropped mod that waits for the player's answer.
type offer struct {
	Entry
	warning string // of the folders that it would replace
}

// NewManager manages the mods in dir, which may be empty for none. live says that edited scripts are reloaded.
func NewManager(dir string, live bool) *Manager {
	m := &Manager{dir: dir, live: live}
	m.show(found().entries)
	return m
}

func (m *Manager) folder() modfile.Folder { return modfile.Folder(m.dir) }

// Folder is where mods are installed. It is empty if the game was given one mod, or no folder.
func (m *Manager) Folder() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.installsIn()
}

func (m *Manager) installsIn() string {
	if len(m.onDisk) == 1 && m.onDisk[0].Path == m.dir && filepath.Base(m.dir) != "mods" {
		return ""
	}
	return m.dir
}

func (m *Manager) show(entries []Entry) {
	var onDisk []diskEntry
	for _, e := range entries {
		onDisk = append(onDisk, diskEntry{e, !e.shadowed && m.folder().Older(e.Name) != ""})
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.onDisk = onDisk
}

func (m *Manager) reread() []Entry {
	entries, _ := survey(m.dir) // the folder is made by the first install
	m.show(entries)
	return entries
}

// Report shows the outcome of something on the page.
func (m *Manager) Report(outcome string, failed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.outcome = outcome
	m.failed = failed
}

// NoteFailure takes the words with which the running game told of a mod's failure.
func (m *Manager) NoteFailure(text string) {
	const most = 20
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.failures) < most && !slices.Contains(m.failures, text) {
		m.failures = append(m.failures, text)
	}
}

// Take installs a mod that was dropped. It only offers it if ask is true, if it is older than the one that is here,
// or if it would replace a folder.
func (m *Manager) Take(e Entry, ask bool) {
	m.working.Lock()
	defer m.working.Unlock()
	here := copiesOf(m.reread(), e)
	warning := m.folderMoves("mod_page.folder_will_move", e, here)
	switch {
	case m.Folder() == "":
		m.Report(assets.Say("mod_page.locked"), true)
	case e.Err != nil:
		m.Report(assets.Say("mod_page.not_installed", e.file(), assets.Explain(e.Err)), true)
	case ask || warning != "" || len(here) > 0 && here[0].Version > e.Version:
		m.takeOffer(e.Path)
		m.Report("", false)
		m.mu.Lock()
		defer m.mu.Unlock()
		m.offers = append(m.offers, offer{e, warning})
	default:
		m.takeOffer(e.Path)
		m.install(e, here)
	}
}

// copiesOf picks the entries that installing a mod would replace.
func copiesOf(entries []Entry, e Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(other Entry) bool {
		return !strings.EqualFold(other.Name, e.Name) && other.Name != modfile.NameOfZip(e.Name)
	})
}

func (m *Manager) takeOffer(path string) (offered Entry, there bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	at := slices.IndexFunc(m.offers, func(o offer) bool { return o.Path == path })
	if at < 0 {
		return offered, false
	}
	offered = m.offers[at].Entry
	m.offers = slices.Delete(m.offers, at, at+1)
	return offered, true
}

func (m *Manager) pathsOf(replaced []Entry) (old []string) {
	for _, other := range replaced {
		if other.Path != m.dir {
			old = append(old, other.Path)
		}
	}
	return old
}

// folderMoves says, in a phrase for each, where installing a mod puts the folders that it replaces.
func (m *Manager) folderMoves(phrase string, e Entry, replaced []Entry) string {
	var sentences []string
	old := m.pathsOf(replaced)
	for _, path := range old {
		if modfile.IsFolder(path) {
			place := m.folder().ReplacedPlace(modfile.NameOfZip(e.Name), old, path)
			sentences = append(sentences, assets.Say(phrase, filepath.Base(path), m.placeName(place)))
		}
	}
	return assets.Sentences(sentences...)
}

// placeName is how the page names a hidden folder.
func (m *Manager) placeName(hidden string) string { return filepath.Join(filepath.Base(m.dir), hidden) }

func (m *Manager) install(e Entry, replaced []Entry) {
	old := m.pathsOf(replaced)
	moved := m.folderMoves("mod_page.folder_moved", e, replaced)
	err := m.folder().Install(e.Source, old)
	m.reread()
	name := modfile.NameOfZip(e.Name)
	switch {
	case err != nil:
		m.Report(assets.Say("mod_page.not_installed", e.file(), assets.Explain(err)), true)
	case moved != "":
		m.Report(assets.Sentences(assets.Say("mod_page.installed", name), moved), false)
	case old != nil:
		m.Report(assets.Say("mod_page.replaced", name), false)
	default:
		m.Report(assets.Say("mod_page.installed", name), false)
	}
}

// Apply carries out a change to the folder or the offers.
func (m *Manager) Apply(change ui.ModChange) {
	m.working.Lock()
	defer m.working.Unlock()
	entries := m.reread()
	at := slices.IndexFunc(entries, func(e Entry) bool { return e.Path == change.Path })
	switch {
	case change.Do == ui.AcceptMod || change.Do == ui.DeclineMod:
		offered, there := m.takeOffer(change.Path)
		if there && change.Do == ui.AcceptMod {
			m.install(offered, copiesOf(entries, offered))
		}
	case at >= 0 && change.Path != m.dir:
		outcome, err := m.change(change, entries[at], len(copiesOf(entries, entries[at])) == 1)
		m.reread()
		if err != nil {
			outcome = assets.Say("mod_page.not_changed", assets.Explain(err))
		}
		m.Report(outcome, err != nil)
	}
}

func (m *Manager) change(change ui.ModChange, e Entry, onlyCopy bool) (outcome string, err error) {
	switch change.Do {
	case ui.RemoveMod:
		place := m.placeName(modfile.RemovedPlace(e.Path))
		err = m.folder().Remove(e.Path)
		if err == nil && onlyCopy {
			err = m.folder().Forget(e.Name)
		}
		return assets.Say("mod_page.removed", e.Name, place), err
	case ui.RevertMod:
		return assets.Say("mod_page.reverted", e.Name), m.folder().GoBack(e.Name, e.Path)
	default:
		return "", m.folder().Switch(e.Name, change.Do == ui.SwitchModOn)
	}
}
