package filter

import (
	"fmt"
	"strconv"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render/ui/internal/kinds"
)

// quality is something that a koi or a card is, or is not.
type quality struct {
	topic Topic
	id    string        // the same in every language
	name  func() string // a rule outlives a change of language
	short string        // for its button under the topic's caption; empty where name serves
	tip   string        // may be empty
	slot  string        // a filter holds only one quality of a slot; empty for most
	test  func(*Subject) bool
}

func (q *quality) fits(s *Subject) bool {
	return (!q.topic.onlyKoi() || kinds.Of(s.Kind).Koi) && q.test(s)
}

// qualities lists those of a topic, but for ByPoints.
func (t Topic) qualities(choices Choices) (all []quality) {
	add := func(id string, name func() string, test func(*Subject) bool) {
		all = append(all, quality{topic: t, id: id, name: name, test: test})
	}
	addPhrase := func(phrase string, test func(*Subject) bool) { add(phrase, assets.NewMessage(phrase).String, test) }
	switch t {
	case ByAge:
		addPhrase("garden.fry", func(s *Subject) bool { return !s.Adult })
		addPhrase("garden.adult", func(s *Subject) bool { return s.Adult })
	case ByVariety:
		for _, name := range choices.varieties {
			add(name, variety.Message(name).String, func(s *Subject) bool { return s.Looks.Variety == name })
		}
	case ByPigment:
		for pigment := genome.White; pigment < genome.PigmentCount; pigment++ {
			addPhrase("card.pigment."+pigment.String(), func(s *Subject) bool { return s.shows(pigment) })
		}
	case ByTrait:
		addPhrase("card.special.ginrin", func(s *Subject) bool { return s.Looks.Ginrin })
		addPhrase("card.special.doitsu", func(s *Subject) bool { return s.Looks.Doitsu() })
		addPhrase("card.special.spotted", func(s *Subject) bool { return s.Looks.Spotted })
		addPhrase("card.special.butterfly", func(s *Subject) bool { return s.Looks.Butterfly })
		addPhrase("card.special.metallic", func(s *Subject) bool { return s.Looks.Metallic })
	case ByRarity:
		for rarity := range variety.RarityCount {
			addPhrase("things.rarity."+rarity.String(), func(s *Subject) bool { return s.Rarity == rarity })
		}
	case ByKind:
		for _, kind := range c.CardKinds() {
			add(string(kind), kind.Name, func(s *Subject) bool { return s.Kind == kind })
		}
	case ByPlant:
		return plantQualities()
	case ByGene:
		for _, a := range choices.alleles {
			all = append(all, carrierOf(a))
		}
	case ByParent:
		for n, p := range choices.parents {
			all = append(all, childOf(p, toldApart(choices.parents, n)))
		}
	case ByProperty:
		for _, value := range choices.values {
			all = append(all, value.quality())
		}
	case ByTag:
		for _, tag := range choices.tags {
			all = append(all, taggedWith(tag))
		}
	default:
	}
	return all
}

func carrierOf(a allele) quality {
	var pure genome.Genome
	pure.SetAlleles(a.gene, a.form, a.form)
	gene := assets.NewMessage("study.gene." + a.gene.String())
	form := assets.NewMessage("study.allele." + pure.Genotypes()[a.gene].Shows)
	return quality{
		topic: ByGene, id: fmt.Sprint("carries ", a.gene, " ", a.form),
		name: assets.NewMessage("garden.sieve.carrier", gene, form).String, short: assets.NewMessage("garden.sieve.allele", gene, form).String(),
		test: func(s *Subject) bool {
			own, carries := carried(s.Genes, a.gene)
			return carries && own == a.form
		},
	}
}

func (p parent) called() string {
	if p.name == "" { // a code had no room for it
		return variety.Called(p.variety)
	}
	return p.name
}

// toldApart is the name of one of some parents. Namesakes get their variety, and a number if that is the same too.
func toldApart(parents []parent, at int) string {
	p := parents[at]
	var namesakes, alike, number int
	for n, other := range parents {
		if other.called() != p.called() {
			continue
		}
		namesakes++
		if other.variety == p.variety {
			alike++
		}
		if n == at {
			number = alike
		}
	}
	switch {
	case namesakes == 1 || p.variety == "":
		return p.called()
	case alike == 1:
		return assets.Say("garden.sieve.namesake", p.called(), variety.Called(p.variety))
	default:
		return assets.Say("garden.sieve.numbered", p.called(), variety.Called(p.variety), strconv.Itoa(number))
	}
}

func childOf(p parent, name string) quality {
	id := "child " + p.print.String()
	if p.print == 0 {
		id = "child " + p.name + "\n" + p.variety
	}
	return quality{
		topic: ByParent, id: id, name: assets.NewMessage("garden.sieve.child", assets.Verbatim(name)).String,
		short: name, tip: variety.Called(p.variety),
		test: func(s *Subject) bool { return s.isChildOf(p) },
	}
}

func taggedWith(tag string) quality {
	return quality{
		topic: ByTag, id: "tag " + tag, name: assets.NewMessage("garden.sieve.tagged", assets.Verbatim(tag)).String, short: tag,
		test: func(s *Subject) bool { return s.Tags.Has(tag) },
	}
}

// pointMarks lie closer together where a line gains only a point or two in a generation.
var pointMarks = [...]uint8{35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 82, 84, 86, 88, 90, 92, 94, 96}

// pointQualities are those of having at least some points, or fewer. A fry whose range spans the mark has neither.
func pointQualities(under bool) (all []quality) {
	for _, mark := range pointMarks {
		number := strconv.Itoa(int(mark))
		q := quality{topic: ByPoints, short: number}
		if under {
			q.slot = "under"
			q.name = assets.CountedMessage("garden.sieve.under_points", int(mark)).String
			q.test = func(s *Subject) bool { return s.Points.High < mark }
		} else {
			q.slot = "least"
			q.name = assets.CountedMessage("garden.sieve.least_points", int(mark)).String
			q.test = func(s *Subject) bool { return s.Points.Low >= mark }
		}
		q.id = q.slot + " " + number
		all = append(all, q)
	}
	return all
}
