// Package filter has the rules by which the net takes koi and lists show koi and cards, and the controls that set them.
package filter

import (
	"slices"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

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
	ByPoints
	ByGene
	ByParent
	ByTag
	ByPlant
	ByProperty // of mods. An Editor offers it if there is any.
	topicCount
)

// The topics that suit koi, and cards.
var (
	KoiTopics  = []Topic{ByAge, ByPoints, ByVariety, ByPigment, ByTrait, ByRarity, ByGene, ByParent, ByTag}
	CardTopics = slices.Concat([]Topic{ByKind}, KoiTopics, []Topic{ByPlant})
)

var topicPhrases = [topicCount]string{
	"garden.topic.age", "garden.topic.variety", "garden.topic.pigment", "garden.topic.trait", "garden.topic.rarity", "garden.topic.kind",
	"garden.topic.points", "garden.topic.gene", "garden.topic.parent", "garden.topic.tag", "plants.topic", "garden.topic.mods",
}

// captionPhrases are the words over the qualities of some topics.
var captionPhrases = [topicCount]string{
	ByPoints: "garden.sieve.caption.points", ByGene: "garden.sieve.caption.gene",
	ByParent: "garden.sieve.caption.parent", ByTag: "garden.sieve.caption.tag",
}

// Surveyed reports whether the topic's qualities come from a Survey.
func (t Topic) Surveyed() bool {
	return t == ByVariety || t == ByGene || t == ByParent || t == ByTag || t == ByProperty
}

// exclusive reports whether a koi has only one quality of the topic.
func (t Topic) exclusive() bool { return t == ByAge || t == ByVariety || t == ByRarity || t == ByKind }

// onlyKoi reports whether other kinds of card have no quality of the topic.
func (t Topic) onlyKoi() bool {
	return t != ByRarity && t != ByKind && t != ByParent && t != ByTag && t != ByPlant && t != ByProperty
}

// rule asks for a quality, or for the lack of it.
type rule struct {
	quality
	not bool
}

func (r rule) String() string {
	name := names.Capital(r.name())
	if r.not {
		return assets.Say("garden.sieve.not", name)
	}
	return name
}

// offer is the words on the button that adds a rule. They follow "is" or "is not", so they never say "not" themselves.
func (q quality) offer() string {
	if q.short != "" {
		return q.short
	}
	return names.Capital(q.name())
}

// Filter takes what meets all its rules. Where nothing could meet two rules, as with "Kohaku" and "Sanke", one is enough.
type Filter []rule

// Takes reports whether something passes the filter.
func (f Filter) Takes(s *Subject) bool {
	var asked, met [topicCount]bool
	for n := range f {
		r := &f[n]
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

// find is the index of the rule that one about a quality would replace, or -1.
func (f Filter) find(q quality) int {
	return slices.IndexFunc(f, func(r rule) bool { return r.topic == q.topic && (r.id == q.id || q.slot != "" && r.slot == q.slot) })
}

func (f Filter) has(r rule) bool {
	at := f.find(r.quality)
	return at >= 0 && f[at].id == r.id && f[at].not == r.not
}

// toggled adds a rule in place of any that it contradicts, or removes it if it is there.
func (f Filter) toggled(r rule) Filter {
	next := slices.Clone(f)
	switch at := f.find(r.quality); {
	case at < 0:
		return append(next, r)
	case f.has(r):
		return slices.Delete(next, at, at+1)
	default:
		next[at] = r
		return next
	}
}
