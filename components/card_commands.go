package components

import "github.com/go-gl/mathgl/mgl32"

// Stow turns koi, eggs, plants and items into cards. Koi may be swimming or held.
type Stow struct {
	Things []ID
	To     FolderID
}

// Place turns cards back into what they were, at and around a place. What cannot live there stays a card.
type Place struct {
	Cards []ID
	At    mgl32.Vec2
	Turn  float32
}

// Receive makes cards of things from outside the garden. It passes over those that the player owns already,
// takes those in the bin out again, and tells the player of both.
type Receive struct {
	Faces []*Face
	To    FolderID
	// Folders sends some of them to folders inside To, or inside Storage if To is the hand. Each has the names that
	// lead there, outermost first. A folder is made only when a card is added to it.
	Folders map[Fingerprint][]string
}

// File moves cards to the hand, a folder or the bin.
type File struct {
	Cards  []ID
	To     FolderID
	Before ID // the card in the hand that they go to the left of; Nobody for the right end
}

// Favour marks cards or swimming koi as favourites, or unmarks them.
type Favour struct {
	Cards []ID
	On    bool
}

// EmptyBin destroys the cards in the bin, except favourites. It cannot be undone, so the interface asks first.
type EmptyBin struct{}

// MakeFolder adds a folder in Storage or in another folder.
type MakeFolder struct {
	Parent FolderID
	Name   string
	Color  uint8
}

// FileInNewFolder makes a folder and puts things in it, as one step to undo. Those in the garden become cards.
type FileInNewFolder struct {
	Folder MakeFolder
	Things []ID
}

// ChangeFolder gives the folder with this ID this parent, name and colour.
type ChangeFolder struct{ Folder }

// DeleteFolder removes a folder. The cards and folders in it move to its parent.
type DeleteFolder struct{ Folder FolderID }

// CommandName is "stow".
func (Stow) CommandName() string { return "stow" }

// CommandName is "place".
func (Place) CommandName() string { return "place" }

// CommandName is "receive".
func (Receive) CommandName() string { return "receive" }

// CommandName is "file".
func (File) CommandName() string { return "file" }

// CommandName is "favour".
func (Favour) CommandName() string { return "favour" }

// CommandName is "empty_bin".
func (EmptyBin) CommandName() string { return "empty_bin" }

// CommandName is "make_folder".
func (MakeFolder) CommandName() string { return "make_folder" }

// CommandName is "nishiki.file_in_new_folder".
func (FileInNewFolder) CommandName() string { return "nishiki.file_in_new_folder" }

// CommandName is "change_folder".
func (ChangeFolder) CommandName() string { return "change_folder" }

// CommandName is "delete_folder".
func (DeleteFolder) CommandName() string { return "delete_folder" }
