// Package catalogue is the sheet of every species, from which the player places things and takes cards.
package catalogue

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

const icon widget.Icon = "M 12 21 L 12 13 M 7.5 21 L 16.5 21 M 7.5 15.5 Q 3.5 15.5 3.5 12 Q 3.5 9 6.5 8.5 Q 6.5 3 12 3 " +
	"Q 17.5 3 17.5 8.5 Q 20.5 9 20.5 12 Q 20.5 15.5 16.5 15.5 M 12 16 L 9 12 M 12 14 L 14.5 10.5"

// Links lead from the catalogue to the rest of the interface.
type Links struct {
	// Place starts placing or drawing a plant or an item.
	Place         func(c.Thing)
	OpenChallenge func(name string)
	OpenShow      func(name string)
}

// Catalogue is the sheet. It stays as the player left it.
type Catalogue struct {
	*shell.Context
	links Links

	book     *challenge.Book
	ladder   *show.Ladder
	unlocked int // how many species the garden had unlocked at the last look; -1 before the first
	groups   []group
	recent   []*entry // the latest first
	arrival  *entry   // was unlocked since the sheet was last open; may be nil

	shelf   string // the name of the group that shows, or everything or recent
	scrolls map[string]*widget.Scroll
	side    widget.Scroll
	search  widget.Field
	query   string
	pointed *entry // the one that the foot describes; may be nil

	lockedHidden bool // except in a search
}

// The shelves that are not groups. No group can have such a name, as none is empty or has a space at its end.
const everything, recent = "", "recent "

const mostRecent = 15

// New makes the sheet.
func New(ctx *shell.Context, links Links) *Catalogue {
	s := &Catalogue{Context: ctx, links: links, unlocked: -1, scrolls: map[string]*widget.Scroll{}}
	s.search.Check = func(typed string) (string, error) { return typed, nil }
	return s
}

// Screen is the sheet with its button, which lights up when something has been unlocked.
func (s *Catalogue) Screen() shell.Screen {
	light := func(button *widget.Button) { button.On = s.arrival != nil }
	return shell.Screen{
		Control: shell.Control{Action: input.OpenCatalogue, Icon: icon, Label: "catalogue.title", Tip: "catalogue.tip", Style: light},
		Sheet:   s,
	}
}

// Layer notices unlocks while the sheet is closed too.
func (s *Catalogue) Layer() shell.Layer { return shell.Layer{Read: s.read} }

func (s *Catalogue) read(scene *snapshot.Scene) {
	w := scene.World
	book, ladder := c.BookOf(w), c.LadderOf(w)
	unlocked := -1
	if unlocks := c.Unlockings.Get(w, c.Garden); unlocks != nil {
		unlocked = len(unlocks.Species)
	}
	reloaded := book != s.book || ladder != s.ladder
	if !reloaded && unlocked == s.unlocked {
		return
	}
	if reloaded {
		s.book, s.ladder = book, ladder
		s.groups = listGroups(book, s.State.Breeding)
		s.recent, s.arrival, s.pointed = nil, nil, nil
	}
	for _, group := range s.groups {
		for _, e := range group.entries {
			wasLocked := e.locked
			e.lock = c.LockOf(w, e.species)
			e.locked = !c.SpeciesUnlocked(w, e.species)
			if wasLocked && !e.locked && s.unlocked >= 0 {
				e.fresh = true
				s.arrival = e
			}
		}
	}
	s.unlocked = unlocked
}

// Opened turns to what has just been unlocked, if anything has.
func (s *Catalogue) Opened(*shell.Context) {
	if s.arrival != nil {
		s.turnTo(s.arrival.group)
		s.scroll().Top() // unlocked species come first
		s.pointed, s.arrival = s.arrival, nil
	}
}

// Closed implements shell.SheetCloser.
func (s *Catalogue) Closed(*shell.Context) {
	s.search.Finish()
	s.arrival = nil
}

func (s *Catalogue) turnTo(shelf string) {
	s.shelf = shelf
	s.query = ""
	s.pointed = nil
	s.search.Finish()
}

// Title implements shell.Sheet.
func (*Catalogue) Title() string { return assets.Say("catalogue.title") }

// Size implements shell.Sheet.
func (*Catalogue) Size(*shell.Context) (w, h float32) { return 1120, 660 }

// choose starts placing a species, or leads to what unlocks it.
func (s *Catalogue) choose(e *entry) {
	switch {
	case e.locked && e.lock.Challenge != "":
		s.links.OpenChallenge(e.lock.Challenge)
	case e.locked:
		s.links.OpenShow(e.lock.Show)
	default:
		s.noteUse(e)
		s.Sheets.CloseAll()
		s.links.Place(s.thing(e))
	}
}

func (s *Catalogue) deal(e *entry) {
	s.noteUse(e)
	s.Send(c.Deal{Species: e.species})
}

// noteUse keeps the order of the recent ones while they show, so that none moves from under the cursor.
func (s *Catalogue) noteUse(e *entry) {
	e.fresh = false
	if s.shelf == recent && slices.Contains(s.recent, e) {
		return
	}
	others := slices.DeleteFunc(slices.Clone(s.recent), func(other *entry) bool { return other == e })
	s.recent = slices.Insert(others[:min(len(others), mostRecent-1)], 0, e)
}
