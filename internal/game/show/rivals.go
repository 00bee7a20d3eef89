package show

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"nishiki/internal/lib/names"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
)

// How a rival's farm works.
const (
	founders        = 4
	pairs           = 3
	broodSize       = 8
	mostGenerations = 40
	// mostGenerationsDown is how long a farm goes on if its stock is better than the show asks.
	mostGenerationsDown = 4
	// leastGenerations lets a farm choose among its own young at least once.
	leastGenerations = 2
)

// Husbandry is how koi breed and grow in the player's garden. Rivals do the same.
type Husbandry struct {
	Mutation                 float32
	AdultAgeS, FullGrownAgeS float32
	LengthM                  func(size genome.Stature, ageS float32) float32
}

// farm breeds koi for one class.
type farm struct {
	Husbandry
	ladder  *Ladder
	show    *Show
	class   *Class
	bracket Bracket
	rng     *rand.Rand
}

// fish is a koi on a farm.
type fish struct {
	record koicode.Record
	looks  variety.Phenotype
	score  appraisal.Score
	fit    bool // it is of the class, and can be shown at its size

	allowance int
}

func (one *fish) total() int { return int(one.score.Points) + one.allowance }

// send breeds a line until it has koi of some points, or for as long as a breeder would. It returns the nearest to each.
// The highest points come first.
func (f *farm) send(stock int, wanted []int) []Koi {
	recipe := f.class.Rivals[f.rng.IntN(len(f.class.Rivals))]
	var all []*fish
	for range founders {
		all = append(all, f.raise(enrich(recipe.Rear(f.rng), stock, f.rng), koicode.Pedigree{}))
	}
	aim := wanted[0]
	var chosen []*fish
	for generation := 1; generation <= mostGenerations; generation++ {
		parents := nearest(all, aim)
		for pair := range pairs {
			all = append(all, f.spawn(parents[pair/2], parents[pair+1])...)
		}
		chosen = choose(all[founders:], wanted)
		over := chosen[0].total() - aim
		fit := !slices.ContainsFunc(chosen, func(one *fish) bool { return !one.fit })
		if fit && (over == 0 && generation >= leastGenerations || over > 0 && generation >= mostGenerationsDown) {
			break
		}
	}
	koi := make([]Koi, len(chosen))
	for n, one := range chosen {
		koi[n] = f.present(one)
	}
	return koi
}

// enrich gives a founder the alleles of a stock that lies some percent of the way from the wild to only good ones.
func enrich(koi genome.Koi, percent int, rng *rand.Rand) genome.Koi {
	var stock genome.Stock
	for gene, wild := range genome.WildStock {
		stock[gene] = wild + (100-wild)*percent/100
	}
	koi.DrawMerits(stock, rng)
	// Only old lines have also been bred for their frame.
	for _, quantity := range [...]genome.Quantity{genome.Width, genome.Head, genome.Wrist, genome.Size} {
		level := koi.Level(quantity)
		koi.SetLevel(quantity, level+(genome.MaxLevel-level)*max(2*percent-110, 0)/100)
	}
	return koi
}

func (f *farm) spawn(a, b *fish) (brood []*fish) {
	pedigree := koicode.PedigreeOf(a.asParent(), b.asParent())
	for range broodSize {
		brood = append(brood, f.raise(genome.Breed(a.record.Koi, b.record.Koi, f.Mutation, f.rng), pedigree))
	}
	return brood
}

func (one *fish) asParent() koicode.Parent {
	return koicode.Parent{Name: one.record.Name, Variety: one.looks.Name(), Pedigree: one.record.Pedigree}
}

func (f *farm) raise(genes genome.Koi, pedigree koicode.Pedigree) *fish {
	looks, measures := appraisal.Survey(genes)
	one := &fish{record: koicode.Record{Koi: genes, Name: names.Pick(f.rng), Pedigree: pedigree}, looks: looks}
	one.score = measures.Score(&looks)
	least, most := f.lengthsOf(genes.Traits().Size)
	one.fit = least <= most && f.breeds(&looks)
	one.allowance = f.ladder.AllowanceAt(f.show, &looks)
	return one
}

// breeds reports whether a koi that looks so is of the farm's class. The farm's stock has whatever a mod asks for.
func (f *farm) breeds(looks *variety.Phenotype) bool {
	return f.ladder.lastClass(looks, func(rules *ModRules) bool { return rules == &f.class.ModRules || !rules.selects() }) == f.class
}

// lengthsOf is the lengths that an adult passes through while it is of the farm's size class.
func (f *farm) lengthsOf(size genome.Stature) (leastCM, mostCM int) {
	leastCM = max(f.bracket.FromCM, Centimetres(f.LengthM(size, f.AdultAgeS)))
	mostCM = Centimetres(f.LengthM(size, max(f.AdultAgeS, f.FullGrownAgeS)))
	if f.bracket.ToCM > 0 {
		mostCM = min(mostCM, f.bracket.ToCM)
	}
	return leastCM, mostCM
}

// miss is how far a koi is from being the one that is wanted.
func (one *fish) miss(points int) int {
	const unfit = 100
	miss := max(one.total()-points, points-one.total())
	if !one.fit {
		miss += unfit
	}
	return miss
}

// nearest sorts koi by how near they are to some points. Of equals the younger comes first.
func nearest(koi []*fish, points int) []*fish {
	sorted := slices.Clone(koi)
	slices.Reverse(sorted)
	slices.SortStableFunc(sorted, func(a, b *fish) int { return cmp.Compare(a.miss(points), b.miss(points)) })
	return sorted
}

// choose finds another koi for each of some points.
func choose(koi []*fish, wanted []int) (chosen []*fish) {
	for _, points := range wanted {
		sorted := nearest(koi, points)
		chosen = append(chosen, sorted[slices.IndexFunc(sorted, func(one *fish) bool { return !slices.Contains(chosen, one) })])
	}
	return chosen
}

// present lets a koi grow until it has some length of its size class.
func (f *farm) present(one *fish) Koi {
	size := one.record.Koi.Traits().Size
	least, most := f.lengthsOf(size)
	goal := most - f.rng.IntN(max(most-least, 0)+1)
	young, old := int(f.AdultAgeS)+1, int(max(f.AdultAgeS, f.FullGrownAgeS))+1
	for young < old {
		middle := (young + old) / 2
		if Centimetres(f.LengthM(size, float32(middle))) < goal {
			young = middle + 1
		} else {
			old = middle
		}
	}
	koi := Koi{Record: one.record, Class: f.class.Name, Variety: one.looks.Name(), Score: one.score, Allowance: one.allowance}
	f.class.qualify(&koi, f.rng)
	koi.AgeS = uint32(young)
	koi.LengthCM = Centimetres(f.LengthM(size, float32(young)))
	return koi
}
