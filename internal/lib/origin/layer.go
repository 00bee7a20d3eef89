package origin

import (
	"io/fs"
	"sync/atomic"
)

// Layer is a mod's assets, laid out like the game's.
type Layer struct {
	fs.FS
	// Where goes before an asset's name in a message.
	Where string
	// Compiled mods may bring phrases of their own. In a folder, an unknown one is a typing mistake.
	Compiled bool
}

var layers atomic.Pointer[[]Layer]

// Layers lie over the embedded assets, each over those before it. The pointer is new after each Lay, and never nil.
func Layers() *[]Layer {
	layers.CompareAndSwap(nil, new([]Layer))
	return layers.Load()
}

// Lay replaces the layers.
func Lay(all []Layer) { layers.Store(&all) }
