// Package filter has the rules by which the net takes koi and storage shows cards, and the controls that set them.
package filter

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render/ui/internal/kinds"
)

// Subject is what a filter sees of a koi or a card.
type Subject struct {
	Kind   c.CardKind
	Rarity variety.Rarity
	Adult  bool
	Looks  *variety.Phenotype
}

// Topic is a group of qualities.
type Topic uint8

// The topics.
const (
	ByAge Topic = iota
	ByVariety
	ByPigment
	ByTrait
	ByRarity
	ByKind
	topicCount
)

// The topics that suit koi, and cards.
var (
	KoiTopics  = []Topic{ByAge, ByVariety, ByPigment, ByTrait, ByRarity}
	CardTopics = append([]Topic{ByKind}, KoiTopics...)
)

var topicPhrases = [topicCount]string{
	"garden.topic.age", "garden.topic.variety", "garden.topic.pigment", "garden.topic.trait", "garden.topic.rarity", "garden.topic.kind",
}

// exclusive reports whether a koi has only one quality of the topic.
func (t Topic) exclusive() bool { return t != ByPigment && t != ByTrait }

// onlyKoi reports whether other kinds of card have no quality of the topic.
func (t Topic) onlyKoi() bool { return t != ByRarity && t != ByKind }

// quality is something that a koi or a card is, or is not.
type quality struct {
	topic Topic
	id    string // the same in every language
	name  string
	test  func(Subject) bool
}

func (q quality) fits(s Subject) bool {
	return (!q.topic.onlyKoi() || kinds.Of(s.Kind).Koi) && q.test(s)
}

// qualities lists those of a topic. The varieties are the ones given.
func (t Topic) qualities(varieties []string) (all []quality) {
	add := func(id, name string, test func(Subject) bool) {
		all = append(all, quality{t, id, names.Capital(name), test})
	}
	addPhrase := func(phrase string, test func(Subject) bool) { add(phrase, assets.Say(phrase), test) }
	switch t {
	case ByAge:
		addPhrase("garden.fry", func(s Subject) bool { return !s.Adult })
		addPhrase("garden.adult", func(s Subject) bool { return s.Adult })
	case ByVariety:
		for _, name := range varieties {
			add(name, name, func(s Subject) bool { return s.Looks.Variety == name })
		}
	case ByPigment:
		for pigment := genome.White; pigment < genome.PigmentCount; pigment++ {
			addPhrase("card.pigment."+pigment.String(), func(s Subject) bool { return slices.Contains(s.Looks.Colors[:], pigment) })
		}
	case ByTrait:
		addPhrase("card.special.ginrin", func(s Subject) bool { return s.Looks.Ginrin })
		addPhrase("card.special.doitsu", func(s Subject) bool { return s.Looks.Doitsu() })
		addPhrase("card.special.spotted", func(s Subject) bool { return s.Looks.Spotted })
		addPhrase("card.special.butterfly", func(s Subject) bool { return s.Looks.Butterfly })
		addPhrase("card.special.metallic", func(s Subject) bool { return s.Looks.Metallic })
	case ByRarity:
		for rarity := range variety.RarityCount {
			addPhrase("things.rarity."+rarity.String(), func(s Subject) bool { return s.Rarity == rarity })
		}
	case ByKind:
		for _, kind := range c.CardKinds() {
			add(string(kind), kind.Name(), func(s Subject) bool { return s.Kind == kind })
		}
	}
	return all
}

// rule asks for a quality, or for the lack of it.
type rule struct {
	quality
	not bool
}

func (r rule) String() string {
	if r.not {
		return assets.Say("garden.sieve.not", r.name)
	}
	return r.name
}

// Filter takes what meets all its rules. Where nothing could meet two rules, as with "Kohaku" and "Sanke", one is enough.
type Filter []rule

// Takes reports whether something passes the filter.
func (f Filter) Takes(s Subject) bool {
	var asked, met [topicCount]bool
	for _, r := range f {
		switch fits := r.fits(s); {
		case !r.not && r.topic.exclusive():
			asked[r.topic] = true
			met[r.topic] = met[r.topic] || fits
		case fits == r.not:
			return false
		}
	}
	return asked == met
}

func (f Filter) find(q quality) int {
	return slices.IndexFunc(f, func(r rule) bool { return r.topic == q.topic && r.id == q.id })
}

func (f Filter) has(r rule) bool {
	at := f.find(r.quality)
	return at >= 0 && f[at].not == r.not
}

// toggled adds a rule in place of its opposite, or removes it if it is there.
func (f Filter) toggled(r rule) Filter {
	next := slices.Clone(f)
	switch at := f.find(r.quality); {
	case at < 0:
		return append(next, r)
	case f[at].not == r.not:
		return slices.Delete(next, at, at+1)
	default:
		next[at] = r
		return next
	}
}
