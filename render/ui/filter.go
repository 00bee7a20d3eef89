package ui

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// subject is what a filter sees of a koi or a card.
type subject struct {
	kind   c.CardKind
	rarity variety.Rarity
	adult  bool
	looks  *variety.Phenotype
}

// topic is a group of qualities.
type topic uint8

const (
	byAge topic = iota
	byVariety
	byPigment
	byTrait
	byRarity
	byKind
	topicCount
)

var (
	koiTopics  = []topic{byAge, byVariety, byPigment, byTrait, byRarity}
	cardTopics = append([]topic{byKind}, koiTopics...)
)

func (t topic) String() string {
	return assets.Say("garden.topic." + [...]string{"age", "variety", "pigment", "trait", "rarity", "kind"}[t])
}

// exclusive reports whether a koi has only one quality of the topic.
func (t topic) exclusive() bool { return t != byPigment && t != byTrait }

// quality is something that a koi is or is not.
type quality struct {
	topic topic
	name  string
	fits  func(subject) bool
}

// qualities lists a topic's. The varieties are those given.
func (t topic) qualities(varieties []string) (all []quality) {
	add := func(name string, fits func(subject) bool) {
		all = append(all, quality{t, names.Capital(name), func(s subject) bool { return (t >= byRarity || s.kind == c.KoiCard) && fits(s) }})
	}
	switch t {
	case byAge:
		add(assets.Say("garden.fry"), func(s subject) bool { return !s.adult })
		add(assets.Say("garden.adult"), func(s subject) bool { return s.adult })
	case byVariety:
		for _, name := range varieties {
			add(name, func(s subject) bool { return s.looks.Variety == name })
		}
	case byPigment:
		for pigment := genome.White; pigment < genome.PigmentCount; pigment++ {
			add(pigment.String(), func(s subject) bool { return slices.Contains(s.looks.Colors[:], pigment) })
		}
	case byTrait:
		add("ginrin", func(s subject) bool { return s.looks.Ginrin })
		add("doitsu", func(s subject) bool { return s.looks.Doitsu() })
		add("spotted", func(s subject) bool { return s.looks.Spotted })
		add("butterfly", func(s subject) bool { return s.looks.Butterfly })
		add("metallic", func(s subject) bool { return s.looks.Metallic })
	case byRarity:
		for rarity := range variety.RarityCount {
			add(assets.Say("things.rarity."+rarity.String()), func(s subject) bool { return s.rarity == rarity })
		}
	case byKind:
		for _, kind := range c.CardKinds() {
			add(kind.Name(), func(s subject) bool { return s.kind == kind })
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

// filter takes the koi that meet all its rules. Where nothing could, as with "Kohaku" and "Sanke", either will do.
type filter []rule

func (f filter) takes(s subject) bool {
	var asked, met [topicCount]bool
	for _, r := range f {
		switch fits := r.fits(s); {
		case !r.not && r.topic.exclusive():
			asked[r.topic], met[r.topic] = true, met[r.topic] || fits
		case fits == r.not:
			return false
		}
	}
	return asked == met
}

func (f filter) find(q quality) int {
	return slices.IndexFunc(f, func(r rule) bool { return r.topic == q.topic && r.name == q.name })
}

func (f filter) has(r rule) bool {
	at := f.find(r.quality)
	return at >= 0 && f[at].not == r.not
}

// toggled adds a rule in place of its opposite, or removes it if it is there.
func (f filter) toggled(r rule) filter {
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
