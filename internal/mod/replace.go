package mod

import (
	"fmt"
	"slices"

	"nishiki/internal/lib/origin"
	"nishiki/internal/script"
)

// Replace puts a later version of a script in place of the one that Folders found, and leaves the other mods as they
// were read. After an error nothing has changed. Call it only while no garden runs.
func Replace(later *script.Script) error {
	before := found()
	entries := slices.Clone(before.entries)
	at := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == later.Name() && e.Kind == Scripted })
	if at < 0 {
		return fmt.Errorf("%s is not among the mods", later.Name())
	}
	e := &entries[at]
	e.Script, e.Version, e.About, e.Err = later, later.Version(), later.About(), nil
	layEntries(before.dir, entries, false)

	err := e.Err
	for n, other := range entries {
		if err == nil && other.Err != nil && before.entries[n].Err == nil {
			err = fmt.Errorf("it would leave out %s: %w", origin.Name(other.Name), other.Err)
		}
	}
	if err != nil {
		layEntries(before.dir, slices.Clone(before.entries), false)
	}
	return err
}
