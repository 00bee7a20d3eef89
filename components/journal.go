package components

import (
	"nishiki/assets"
	"nishiki/internal/lib/ecs"
)

var (
	// Journals is on the Garden once it has an entry. The oldest comes first. A change makes a new slice.
	Journals = register[[]JournalEntry]("nishiki.journal_shown", Spec{Snapshot: OnChange})
	// SavedJournals is the same, for the save. It is not hashed, because a mod's notice may be in the player's language.
	SavedJournals = ecs.RegisterNote[[]JournalEntry]("nishiki.journal")
)

// JournalEntry is a notice that the journal has kept.
type JournalEntry struct {
	AtS     float64
	Words   assets.FlatMessage
	Koi     ID
	Screen  string
	Festive bool
}
