package ui

import "nishiki/render/ui/internal/shell"

type (
	// FilePurpose is what the player chooses files for.
	FilePurpose = shell.FilePurpose
	// Listing is a folder, as the file chooser shows it.
	Listing = shell.Listing
	// FileEntry is a file or a folder in a Listing.
	FileEntry = shell.FileEntry
	// Place is one of the usual folders, or a drive.
	Place = shell.Place
)

// The purposes.
const (
	ForCards  = shell.ForCards
	ForGarden = shell.ForGarden
	ForMods   = shell.ForMods
)
