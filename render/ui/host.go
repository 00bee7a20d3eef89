package ui

import (
	"time"

	c "nishiki/components"
)

// Host is what the interface asks of the program around it. No call waits for long: an outcome comes as a notice.
type Host interface {
	// Gardens lists the player's, the open one first. With none, this one is not saved.
	Gardens() []SavedGarden
	// Visit leaves this garden for the one with a name, which is made if there is none.
	Visit(name string)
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

// SavedGarden is a line in the menu's list.
type SavedGarden struct {
	Name       string
	Koi, Cards int
	SavedAt    time.Time
}

// noHost is for pictures and tests.
type noHost struct{}

func (noHost) Gardens() []SavedGarden { return nil }
func (noHost) Visit(string)           {}
func (noHost) RenameGarden(string)    {}
func (noHost) Export([]*c.Face)       {}
func (noHost) Copy([]*c.Face)         {}
func (noHost) Paste()                 {}
func (noHost) Photograph()            {}
func (noHost) Quit()                  {}
