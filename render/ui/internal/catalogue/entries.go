package catalogue

import (
	"slices"
	"strings"
	"unicode"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/render/ui/internal/kinds"
	"nishiki/render/ui/internal/ledger"
)

// entry is one species.
type entry struct {
	species c.Species
	group   string
	face    *c.Face // of its sample
	lock    catalogue.Lock
	locked  bool
	fresh   bool // it was unlocked in this sitting, and has not been used
}

// group is entries under a heading.
type group struct {
	name    string
	called  func() string
	entries []*entry
}

func listGroups(book *challenge.Book, life *c.Breeding) (groups []group) {
	for _, listed := range c.CatalogueGroups(book) {
		next := group{name: listed.Name, called: listed.Called}
		for _, species := range listed.Species {
			next.entries = append(next.entries, &entry{species: species, group: listed.Name, face: grow.Face(c.Sample(species), life)})
		}
		groups = append(groups, next)
	}
	return groups
}

// about is the two lines of its card.
func (e *entry) about() (title, remark string) {
	title, remarks := kinds.Of(e.face.Kind).Plate(e.face)
	return title, strings.Join(remarks, " ")
}

// facts are where it grows, how it is set out, and the colours that it comes in.
func (e *entry) facts() (facts []string) {
	if e.face.Kind == c.PlantCard {
		facts = append(facts, assets.Say("catalogue.grows", kinds.Habitat(e.face.Plant.Species)))
		if finest := kinds.Finest(e.face.Plant.Species); finest != "" {
			facts = append(facts, finest)
		}
	}
	if e.isDrawn() {
		facts = append(facts, assets.Say("catalogue.drawn"))
	}
	var colors []string
	for _, color := range e.face.Colors() {
		colors = append(colors, c.ColorName(color))
	}
	if colors != nil {
		facts = append(facts, assets.Say("catalogue.colors", assets.List(colors)))
	}
	return facts
}

func (e *entry) isDrawn() bool { return e.face.Kind == c.ItemCard && e.face.Item.Kind.Drawn() }

func hasAll(text string, words []string) bool {
	text = ledger.Fold(text)
	return !slices.ContainsFunc(words, func(word string) bool { return !beginsWord(text, word) })
}

// beginsWord keeps "red" from finding "weathered". In scripts without spaces, a word may begin anywhere.
func beginsWord(text, word string) bool {
	before := ' '
	for at, letter := range text {
		if !unicode.In(before, unicode.Latin, unicode.Cyrillic) && strings.HasPrefix(text[at:], word) {
			return true
		}
		before = letter
	}
	return false
}

// thing is what to place of a species. It has the colour that the search names, if there is one.
func (s *Catalogue) thing(e *entry) c.Thing {
	words := strings.Fields(ledger.Fold(s.query))
	for i, color := range e.face.Colors() {
		if hasAll(strings.Join(words, " "), strings.Fields(ledger.Fold(c.ColorName(color)))) {
			return e.face.WithColor(uint8(i + 1))
		}
	}
	return e.face.Thing
}

// shown lists the groups that show, each with its unlocked species first. A search looks through all of them.
func (s *Catalogue) shown() (shown []group) {
	words := strings.Fields(ledger.Fold(s.query))
	if len(words) == 0 && s.shelf == recent && len(s.recent) > 0 {
		return []group{{name: recent, called: recentTitle, entries: s.recent}}
	}
	for _, g := range s.groups {
		if len(words) == 0 && s.shelf != everything && s.shelf != g.name {
			continue
		}
		var open, locked []*entry
		for _, e := range g.entries {
			switch {
			case len(words) > 0 && !e.matches(g, words):
			case e.locked && s.lockedHidden && len(words) == 0:
			case e.locked:
				locked = append(locked, e)
			default:
				open = append(open, e)
			}
		}
		g.entries = slices.Concat(open, locked)
		if len(g.entries) > 0 {
			shown = append(shown, g)
		}
	}
	return shown
}

func (e *entry) matches(in group, words []string) bool {
	title, remark := e.about()
	return hasAll(strings.Join(append(e.facts(), c.SpeciesLabel(e.species), title, remark, in.called()), " "), words)
}

// bestMatch is the unlocked species that Enter chooses in a search: the first that has the words in its name, or else the first.
func (s *Catalogue) bestMatch() (best *entry) {
	words := strings.Fields(ledger.Fold(s.query))
	for _, g := range s.shown() {
		for _, e := range g.entries {
			switch {
			case e.locked || len(words) == 0:
			case hasAll(c.SpeciesLabel(e.species), words):
				return e
			case best == nil:
				best = e
			}
		}
	}
	return best
}

func recentTitle() string { return assets.Say("catalogue.recent") }

// unlocker is the name of what unlocks a locked species, and a sentence that says how.
func (s *Catalogue) unlocker(e *entry) (name, how string) {
	if e.lock.Challenge != "" {
		name = s.book.Find(e.lock.Challenge).Says.Title.String()
		return name, assets.Say("catalogue.unlock.challenge", name)
	}
	name = s.ladder.Called(e.lock.Show)
	return name, assets.Say("catalogue.unlock."+e.lock.Prize, name)
}
