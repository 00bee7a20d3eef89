package shell

import (
	"time"

	c "nishiki/components"
	"nishiki/procgen/planting"
)

// Host is what the interface asks of the program around it. No call waits for long: an outcome comes as a notice.
type Host interface {
	FileHost
	// Gardens lists the player's, the open one first. With none, this one is not saved.
	Gardens() []SavedGarden
	// Backups lists those of the garden in a folder, newest first.
	Backups(folder string) []SavedGarden
	// Visit leaves this garden for the one in a folder, and BeginGarden for a new one.
	Visit(folder string)
	BeginGarden(garden NewGarden)
	// Restore makes a garden of its own from a backup or another version. It returns the folder, or empty if it failed.
	Restore(file string) string
	// SetDeleted deletes the garden in a folder, or brings it back.
	SetDeleted(folder string, deleted bool)
	RenameGarden(name string)
	// ExportGarden writes the garden in a folder to one file.
	ExportGarden(folder string)
	// GardenFiles lists such files in the usual folders. OpenGardenFile makes a new garden from one, and goes there.
	GardenFiles() []SavedGarden
	OpenGardenFile(path string)
	// Export writes a picture of each card to a file, with a line of words on it unless that is empty.
	Export(cards []*c.Face, note string)
	// Copy puts the cards' codes on the clipboard, and Paste takes in the codes, picture or files that are there.
	Copy(cards []*c.Face)
	Paste()
	// Photograph writes the next frame, without the interface, to a file.
	Photograph()
	// Mods is what the Mods page shows now. It follows a ChangeMods after a moment.
	Mods() ModList
	ChangeMods(ModChange)
	// Restart saves the garden, and starts the program again in it.
	Restart()
	Quit()
	// Now is the real time.
	Now() time.Time
}

// NewGarden is a garden to begin.
type NewGarden struct {
	Name   string
	Layout planting.Layout
	Seed   uint64
	// Replaces has it take the place of the open garden, which the player was given and has not played in.
	Replaces bool
}

// SavedGarden is a line in the menu's lists: a garden, another version of one, or a backup.
type SavedGarden struct {
	Path       string // a garden's folder, or else a file
	Name       string
	Koi, Cards int
	SavedAt    time.Time
	Unsaved    bool   // it is the open garden, and saving it fails
	Problem    string // why it cannot be read, if so

	OtherVersion, Deleted bool
}

// NoHost is a Host that does nothing, for pictures and tests.
type NoHost struct{}

// Gardens implements Host.
func (NoHost) Gardens() []SavedGarden { return nil }

// Backups implements Host.
func (NoHost) Backups(string) []SavedGarden { return nil }

// Visit implements Host.
func (NoHost) Visit(string) {}

// BeginGarden implements Host.
func (NoHost) BeginGarden(NewGarden) {}

// Restore implements Host.
func (NoHost) Restore(string) string { return "" }

// SetDeleted implements Host.
func (NoHost) SetDeleted(string, bool) {}

// RenameGarden implements Host.
func (NoHost) RenameGarden(string) {}

// ExportGarden implements Host.
func (NoHost) ExportGarden(string) {}

// GardenFiles implements Host.
func (NoHost) GardenFiles() []SavedGarden { return nil }

// OpenGardenFile implements Host.
func (NoHost) OpenGardenFile(string) {}

// Export implements Host.
func (NoHost) Export([]*c.Face, string) {}

// Copy implements Host.
func (NoHost) Copy([]*c.Face) {}

// Paste implements Host.
func (NoHost) Paste() {}

// Photograph implements Host.
func (NoHost) Photograph() {}

// Quit implements Host.
func (NoHost) Quit() {}

// Now implements Host. It is always the same Wednesday, so that pictures and tests do not change with the date.
func (NoHost) Now() time.Time { return time.Date(2027, time.January, 6, 12, 0, 0, 0, time.UTC) }
