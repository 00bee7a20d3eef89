package script

import "slices"

// Names lists all that the game gives to scripts.
func Names() []string {
	return slices.Concat(globals.Keys(), garden{}.AttrNames(), new(thing).AttrNames(), place{}.AttrNames(), sortedKeys(events))
}
