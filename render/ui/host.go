package ui

import (
	"time"

	c "nishiki/components"
)

// Host is what the interface asks of the program around it. No call waits for long: an outcome comes as a notice.
type Host interface {
	// Gardens lists the player's, the open one first. With none, this one is not saved.
	Gardens() []SavedGarden
	// Backups lists those of the garden in a folder, newest first.
	Backups(folder string) []SavedGarden
	// Visit leaves this garden for the one in a folder, and BeginGarden for a new one.
	Visit(folder string)
	BeginGarden(name string)
	// Restore makes a garden of its own from a backup or another version. It returns the folder, or empty if it failed.
	Restore(file string) string
	// SetDeleted deletes the garden in a folder, or brings it back.
	SetDeleted(folder string, deleted bool)
	RenameGarden(name string)
	// Export writes a picture of each card to a file.
	Export(cards []*c.Face)
	// Copy puts the cards' codes on the clipboard, and Paste takes in those that are there.
	Copy(cards []*c.Face)
	Paste()
	// Photograph writes the next frame, without the interface, to a file.
	Photograph()
	Quit()
}

// SavedGarden is a line in the menu's lists: a garden, another version of one, or a backup.
type SavedGarden struct {
	Path       string // a garden's folder, or else a file
	Name       string
	Koi, Cards int
	SavedAt    time.Time
	Problem    string // why it cannot be read, if so

	OtherVersion, Deleted bool
}

// noHost is for pictures and tests.
type noHost struct{}

func (noHost) Gardens() []SavedGarden       { return nil }
func (noHost) Backups(string) []SavedGarden { return nil }
func (noHost) Visit(string)                 {}
func (noHost) BeginGarden(string)           {}
func (noHost) Restore(string) string        { return "" }
func (noHost) SetDeleted(string, bool)      {}
func (noHost) RenameGarden(string)          {}
func (noHost) Export([]*c.Face)             {}
func (noHost) Copy([]*c.Face)               {}
func (noHost) Paste()                       {}
func (noHost) Photograph()                  {}
func (noHost) Quit()                        {}
