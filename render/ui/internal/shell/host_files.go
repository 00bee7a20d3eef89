package shell

import (
	"time"

	"nishiki/render/internal/widget"
)

// FileHost is the part of a Host that reaches the player's files and clipboard.
type FileHost interface {
	widget.TextClipboard
	// Browse reads the folder at a path, or the one that a file is in. An empty path is a good place to start.
	Browse(path string, purpose FilePurpose) <-chan Listing
	// OpenFiles takes in files or folders, as if they were dropped on the window.
	OpenFiles(paths []string, purpose FilePurpose)
}

// FilePurpose is what the player chooses files for. It is also the last word of the chooser's phrases.
type FilePurpose string

// The purposes.
const (
	ForCards  FilePurpose = "cards"
	ForGarden FilePurpose = "garden"
	ForMods   FilePurpose = "mods"
)

// Listing is a folder, as the file chooser shows it.
type Listing struct {
	Path    string
	Parent  string      // empty at the top
	Entries []FileEntry // folders by name, and then files with the newest first
	Named   string      // the path of the file that was asked for, if it was one
	Problem string      // why it cannot be read, if so
	Places  []Place
}

// FileEntry is a file or a folder in a Listing.
type FileEntry struct {
	Name, Path string
	IsFolder   bool
	Suits      bool // it is not hidden, and is a folder or a file of a kind for the purpose
	Bytes      int64
	ModifiedAt time.Time
}

// Place is one of the usual folders, or a drive.
type Place struct {
	Name, Path string
	IsDrive    bool
}

// Browse implements Host.
func (NoHost) Browse(string, FilePurpose) <-chan Listing { return nil }

// OpenFiles implements Host.
func (NoHost) OpenFiles([]string, FilePurpose) {}

// CopyText implements Host.
func (NoHost) CopyText(string) {}

// PasteText implements Host.
func (NoHost) PasteText() <-chan string { return nil }
