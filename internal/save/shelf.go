package save

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/systems"
)

// Wanted reports whether a card must be loaded. The world has only the saved components of the cards on one page.
type Wanted func(page *c.World, card c.ID) bool

// shelf is the pages of cards that were left out of the world, with the number of cards on each. They stay in the image,
// where a card takes a fifth of the memory.
type shelf map[uint64]int

func (s shelf) has(page uint64) bool {
	_, has := s[page]
	return has
}

func (s shelf) cards() (total int) {
	for _, cards := range s {
		total += cards
	}
	return total
}

// Schedule is the systems that can run on the world. If cards may have been left out, they only add cards and folders.
func (l *Loaded) Schedule() []systems.System {
	if l.shelf != nil {
		return systems.FilingSchedule()
	}
	return systems.Schedule()
}

// canShelve is false where any card may be needed as the garden opens: by a mod, by the data of an absent mod,
// or by a command that was saved before its tick.
func (im *image) canShelve() bool {
	kinds := savedKinds()
	for s := range im.columns {
		kind := kinds[s.bucket]
		own := s.bucket == roster || kind != nil && kind.Owner() == origin.Game
		if !own || s.bucket == moddata.PendingCommandsName {
			return false
		}
	}
	return len(origin.CompiledMods()) == 0
}

// shelve looks at every card, and returns the pages on which none is wanted.
func (im *image) shelve(wanted Wanted) (shelf, error) {
	unwanted := shelf{}
	for p := range im.decodePages(func(number uint64) bool { return number > 0 }) {
		if p.err != nil {
			return nil, p.err
		}
		page := ecs.Restored([]ecs.Page{p.Page}, im.LastID)
		// Guests tell a garden that is opening which mods it lacks.
		needed := slices.ContainsFunc(p.IDs, func(card c.ID) bool { return ecs.Holds(page, card, c.Guests) || wanted(page, card) })
		if !needed {
			unwanted[p.Number] = len(p.IDs)
		}
	}
	return unwanted, nil
}

// unshelveDirtyPages loads the shelved pages that the next save will write, which would otherwise lose their cards.
func (l *Loaded) unshelveDirtyPages() error {
	if len(l.shelf) == 0 {
		return nil
	}
	dirty := func(number uint64) bool { return l.shelf.has(number) && ecs.IsPageDirty(l.World, number) }
	for p := range l.image.decodePages(dirty) {
		if p.err != nil {
			return p.err
		}
		ecs.RestorePage(l.World, p.Page)
		delete(l.shelf, p.Number)
	}
	return nil
}
