package ledger

import (
	"cmp"
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

const (
	// mostFollowed is the most swimming koi that a Stock keeps track of while no screen watches it.
	mostFollowed = 1024
	// idleFrames is how often it then reads them.
	idleFrames = 30
)

// Stock is all that the player can show to a challenge or a judge: the cards, and the koi in their ponds.
type Stock struct {
	Cards *Ledger

	swimmers Swimmers
	watched  bool
	wait     int // frames until the next reading
	cards    int // the version of the cards at the last one
	poses    *c.Query
}

// Watch has the next frame read the swimming koi, however many there are. A screen calls it in each frame that it shows.
func (s *Stock) Watch() { s.watched = true }

// Read catches up with the swimming koi.
func (s *Stock) Read(scene *snapshot.Scene) {
	watched := s.watched
	s.watched = false
	s.wait--
	if !watched && s.wait > 0 && s.cards == s.Cards.Version {
		return
	}
	s.wait = idleFrames
	s.cards = s.Cards.Version
	if s.poses == nil {
		s.poses = scene.World.Query(c.Has(c.Poses))
	}
	if watched || len(s.poses.Refresh()) <= mostFollowed {
		s.swimmers.Read(scene)
	} else if s.swimmers.Progress > 0 {
		s.swimmers.Forget()
	}
}

// Version rises whenever a card or a swimming koi changes.
func (s *Stock) Version() int { return s.Cards.Version + s.swimmers.Version }

// Swimming lists the swimming koi. Their faces change, so they must stay on this thread.
func (s *Stock) Swimming() []Entry { return s.swimmers.all }

// Swimmer returns a swimming koi, or nil.
func (s *Stock) Swimmer(id c.ID) *Entry { return s.swimmers.Find(id) }

// SwimmerWith is the swimming koi with some fingerprint, or c.Nobody.
func (s *Stock) SwimmerWith(fingerprint c.Fingerprint) c.ID {
	for n := range s.swimmers.all {
		if e := &s.swimmers.all[n]; e.Face.Print == fingerprint {
			return e.ID
		}
	}
	return c.Nobody
}

// Best is Ledger.Best of the cards and the swimming koi together. Of two that are as near, the card comes first.
func (s *Stock) Best(count int, miss func(*c.Face) float32) []Entry {
	best := s.Cards.Best(count, miss)
	for _, e := range s.swimmers.Best(count, miss) {
		e.Face = new(*e.Face) // workers draw it
		best = append(best, e)
	}
	slices.SortStableFunc(best, func(a, b Entry) int { return cmp.Compare(miss(a.Face), miss(b.Face)) })
	return best[:min(len(best), count)]
}

// Choice is which of some entries is chosen. It follows the first of them, until the player chooses.
type Choice struct {
	ID       c.ID
	byPlayer bool
}

// Among returns the chosen one of some entries, of which there must be one at least.
func (h *Choice) Among(entries []Entry) Entry {
	at := slices.IndexFunc(entries, func(e Entry) bool { return h.byPlayer && e.ID == h.ID })
	chosen := entries[max(at, 0)]
	h.ID = chosen.ID
	return chosen
}

// Pick is the player choosing.
func (h *Choice) Pick(id c.ID) { *h = Choice{id, true} }
