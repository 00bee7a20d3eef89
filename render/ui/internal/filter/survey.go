package filter

import (
	"cmp"
	"maps"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/genome"
)

// mostOffers is how many parents or tags the editor lists.
const mostOffers = 120

// Choices is what there is to ask for among some koi or cards, on the topics where that depends on them.
type Choices struct {
	varieties []string // the commonest first
	tags      []string
	alleles   []allele
	parents   []parent // by name
	values    []propertyValue
}

type allele struct {
	gene genome.Gene
	form genome.Allele
}

// SameAs reports whether two offer the same things, whatever their order.
func (ch Choices) SameAs(other Choices) bool {
	sameVarieties := slices.Equal(slices.Sorted(slices.Values(ch.varieties)), slices.Sorted(slices.Values(other.varieties)))
	sameFamilies := slices.Equal(ch.alleles, other.alleles) && slices.Equal(ch.parents, other.parents)
	return sameVarieties && sameFamilies && slices.Equal(ch.tags, other.tags) && slices.Equal(ch.values, other.values)
}

// Survey gathers the Choices of one topic.
type Survey struct {
	Topic Topic

	seen       int
	varieties  map[string]int
	tags       map[c.TagList]bool
	alleles    [genome.GeneCount]uint64 // a bit for each allele
	parents    map[parent]int           // when each was last seen
	properties propertySurvey
}

// NewSurvey has seen nothing yet.
func NewSurvey(topic Topic) *Survey {
	return &Survey{Topic: topic, varieties: map[string]int{}, tags: map[c.TagList]bool{}, parents: map[parent]int{}}
}

// Add takes in a subject. Give it the oldest first.
func (v *Survey) Add(s Subject) {
	switch v.Topic {
	case ByVariety:
		v.varieties[s.Looks.Variety]++
	case ByProperty:
		v.properties.add(s.Face())
	case ByTag:
		v.tags[s.Tags] = true
	case ByGene:
		for gene := range genome.GeneCount {
			if form, carries := carried(s.Genes, gene); carries {
				v.alleles[gene] |= 1 << form
			}
		}
	case ByParent:
		for n := range 2 {
			if p, known := s.parent(n); known {
				v.seen++
				v.parents[p] = v.seen
			}
		}
	default: // its qualities are the same for all koi
	}
}

// Choices is what has been found.
func (v *Survey) Choices() Choices {
	delete(v.varieties, "")
	varieties := slices.SortedFunc(maps.Keys(v.varieties), func(a, b string) int {
		return cmp.Or(cmp.Compare(v.varieties[b], v.varieties[a]), cmp.Compare(a, b))
	})
	var tags []string
	for list := range v.tags {
		tags = append(tags, list.All()...)
	}
	slices.Sort(tags)
	tags = slices.Compact(tags)
	order := assets.Collator()
	slices.SortStableFunc(tags, order.CompareString)
	parents := v.latestParents()
	slices.SortStableFunc(parents, func(a, b parent) int {
		return cmp.Or(order.CompareString(a.called(), b.called()), cmp.Compare(a.variety, b.variety))
	})
	return Choices{
		varieties: varieties, tags: tags[:min(len(tags), mostOffers)], alleles: v.carriedAlleles(), parents: parents,
		values: v.properties.values(),
	}
}

// carriedAlleles has the genes of colour last, as they have many alleles and decide few varieties.
func (v *Survey) carriedAlleles() []allele {
	var forms, colours []allele
	for gene := range genome.GeneCount {
		for form := range genome.Allele(gene.AlleleCount()) {
			switch {
			case v.alleles[gene]&(1<<form) == 0:
			case gene == genome.Ground || gene == genome.Hue || gene == genome.Accent:
				colours = append(colours, allele{gene, form})
			default:
				forms = append(forms, allele{gene, form})
			}
		}
	}
	return append(forms, colours...)
}

// latestParents lists each parent once, under the last name that it had young with.
func (v *Survey) latestParents() (parents []parent) {
	type sighting struct {
		parent
		seen int
	}
	sightings := make([]sighting, 0, len(v.parents))
	for p, seen := range v.parents {
		sightings = append(sightings, sighting{p, seen})
	}
	slices.SortFunc(sightings, func(a, b sighting) int { return cmp.Compare(b.seen, a.seen) })
	for _, s := range sightings {
		at := slices.IndexFunc(parents, func(listed parent) bool {
			if listed.print != 0 && s.print != 0 {
				return listed.print == s.print
			}
			return listed.name == s.name && listed.variety == s.variety
		})
		switch {
		case at >= 0:
			parents[at].print = cmp.Or(parents[at].print, s.print)
		case len(parents) == mostOffers:
			return parents
		default:
			parents = append(parents, s.parent)
		}
	}
	return parents
}
