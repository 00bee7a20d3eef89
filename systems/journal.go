package systems

import (
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// mostEntries bounds the journal. Everyday entries cannot push festive ones out of the last half of it.
const mostEntries = 200

// openJournal shows the saved journal.
func openJournal(g *Game) {
	if saved := c.SavedJournals.Get(g.World, c.Garden); saved != nil {
		c.Journals.Set(g.World, c.Garden, *saved)
	}
}

// addToJournal keeps a notice that is festive or leads somewhere.
func addToJournal(g *Game, n c.Notice) {
	if n.Koi == c.Nobody && n.Screen == "" && !n.Festive {
		return
	}
	var words fmt.Stringer = assets.Verbatim(n.Text)
	if n.Message != nil {
		words = n.Message
	}
	var entries []c.JournalEntry
	if saved := c.SavedJournals.Get(g.World, c.Garden); saved != nil {
		entries = slices.Clone(*saved)
	}
	if len(entries) >= mostEntries {
		oldest := max(slices.IndexFunc(entries[:mostEntries/2+1], func(e c.JournalEntry) bool { return !e.Festive }), 0)
		entries = slices.Delete(entries, oldest, oldest+1)
	}
	entries = append(
		entries,
		c.JournalEntry{AtS: g.Clock.Seconds, Words: assets.Flatten(words), Koi: n.Koi, Screen: n.Screen, Festive: n.Festive},
	)
	c.SavedJournals.Set(g.World, c.Garden, entries)
	c.Journals.Set(g.World, c.Garden, entries)
}
