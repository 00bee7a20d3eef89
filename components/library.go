package components

import (
	"cmp"
	"slices"
	"strings"
)

// Libraries is on the Garden.
var Libraries = register[Library]("library", Spec{Saved: true, Snapshot: OnChange})

// StorageScreen is the Screen of a notice that leads to storage.
const StorageScreen = "storage"

// FolderID names a place where cards lie.
type FolderID uint32

// The places that every garden has. The player's own folders lie in Storage.
const (
	Hand FolderID = iota
	Storage
	Bin
)

// The limits of folders.
const (
	LongestFolderName = 200 // characters
	DeepestFolder     = 32
	FolderColors      = 8
)

// Library is the player's folders.
type Library struct {
	Folders    []Folder // in order of ID. A change makes a new slice.
	LastFolder FolderID // the next one made gets the ID after it
	Serial     int64    // the last Number or Order given to a card
	Revision   int64    // rises whenever any card or folder changes
}

// Folder is one of the player's own.
type Folder struct {
	ID, Parent FolderID
	Name       string // differs from its siblings'
	Color      uint8  // below FolderColors
}

// Find returns one of the player's folders, or nil.
func (l *Library) Find(id FolderID) *Folder {
	if at, found := slices.BinarySearchFunc(l.Folders, id, func(f Folder, id FolderID) int { return cmp.Compare(f.ID, id) }); found {
		return &l.Folders[at]
	}
	return nil
}

// Exists reports whether cards can lie in a place.
func (l *Library) Exists(id FolderID) bool { return id <= Bin || l.Find(id) != nil }

// Child finds a folder by its parent and name, or returns nil.
func (l *Library) Child(parent FolderID, name string) *Folder {
	if at := slices.IndexFunc(l.Folders, func(f Folder) bool { return f.Parent == parent && f.Name == name }); at >= 0 {
		return &l.Folders[at]
	}
	return nil
}

// Trail lists a folder and those around it, outermost first. It is empty for Hand, Storage and Bin.
func (l *Library) Trail(id FolderID) (trail []Folder) {
	for f := l.Find(id); f != nil; f = l.Find(f.Parent) {
		trail = append(trail, *f)
	}
	slices.Reverse(trail)
	return trail
}

// Within reports whether a place is another, or lies somewhere inside it.
func (l *Library) Within(id, outer FolderID) bool {
	for f := l.Find(id); f != nil && id != outer; f = l.Find(id) {
		id = f.Parent
	}
	return id == outer
}

var pathEscapes = strings.NewReplacer(`\`, `\\`, `/`, `\/`)

// Path joins the names of a Trail with slashes. A slash or backslash in a name gets a backslash before it.
func (l *Library) Path(id FolderID) string {
	var names []string
	for _, f := range l.Trail(id) {
		names = append(names, pathEscapes.Replace(f.Name))
	}
	return strings.Join(names, "/")
}

// SplitPath gives the names in a Path. Slashes at its ends, or doubled, mean nothing.
func SplitPath(path string) (names []string) {
	var name []byte
	for i := 0; i <= len(path); i++ {
		switch {
		case i == len(path) || path[i] == '/':
			if trimmed := strings.TrimSpace(string(name)); trimmed != "" {
				names = append(names, trimmed)
			}
			name = name[:0]
		case path[i] == '\\' && i+1 < len(path) && strings.IndexByte(`\/`, path[i+1]) >= 0:
			i++
			fallthrough
		default:
			name = append(name, path[i])
		}
	}
	return names
}
