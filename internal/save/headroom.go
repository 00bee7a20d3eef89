package save

import (
	"os"
	"runtime/debug"
)

const (
	// largeSaveBytes is the size of a save with about 50,000 cards.
	largeSaveBytes = 24 << 20
	// largeSaveGCPercent replaces Go's 100, which lets the heap grow to twice what is in use.
	largeSaveGCPercent = 40
)

// limitHeadroom has the collector run sooner once a large save is open. Cards then fill most of the heap, and make no garbage.
func limitHeadroom(im *image) {
	if im.sizeBytes() >= largeSaveBytes && os.Getenv("GOGC") == "" {
		debug.SetGCPercent(largeSaveGCPercent)
	}
}
