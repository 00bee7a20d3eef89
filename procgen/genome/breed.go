package genome

import "math/rand/v2"

const chromosomeCount = 12

// place is where a gene lies. Genes near each other on one chromosome tend to be passed on together.
type place struct{ chromosome, position uint8 }

// placeOf scatters the genes of a quantity over the chromosomes.
func placeOf(q Quantity, gene int) place {
	return place{uint8((int(q) + 5*gene) % chromosomeCount), uint8(int(q)*67 + gene*101)}
}

// Breed returns one child of a and b, under the present generator.
func Breed(a, b Koi, mutation float32, rng *rand.Rand) Koi {
	return Hatch(a.AsParent(), b.AsParent(), mutation, rng)
}

// Hatch returns one child under its parents' generator, so that eggs hold the same fry in every release.
// Embryos that would die are drawn again.
func Hatch(a, b Koi, mutation float32, rng *rand.Rand) Koi {
	child := Koi{Generator: max(a.Generator, b.Generator)}
	// Valid parents lose at most one embryo in four; the bound only keeps invalid ones from hanging the game.
	for range 64 {
		child.Sets = [2]Set{a.gamete(mutation, rng), b.gamete(mutation, rng)}
		if !child.lethal() {
			break
		}
	}
	child.Seed = rng.Uint32()
	return child
}

// meiosis says, for each chromosome, which copy a gamete starts on and where it crosses to the other.
type meiosis [chromosomeCount]struct{ first, crossover uint8 }

func (m *meiosis) set(at place) uint8 {
	chromosome := m[at.chromosome]
	if at.position > chromosome.crossover {
		return 1 - chromosome.first
	}
	return chromosome.first
}

func (k *Koi) gamete(mutation float32, rng *rand.Rand) Set {
	var division meiosis
	for i := range division {
		draw := rng.Uint32()
		division[i].first, division[i].crossover = uint8(draw&1), uint8(draw>>8)
	}
	var set Set
	for gene := range GeneCount {
		set.Alleles[gene] = k.Sets[division.set(genes[gene].place)].Alleles[gene]
	}
	for q := range QuantityCount {
		for i := range q.Genes() {
			set.Doses[q] |= k.Sets[division.set(placeOf(q, i))].Doses[q] & (1 << i)
		}
	}
	if rng.Float32() < mutation {
		set.mutate(rng)
	}
	if k.Generator > FirstGenerator {
		set.Merits = k.inheritMerits(&division, mutation, rng)
	}
	return set
}

// mutate changes a colour or a quantity. It spares the other genes, so that their ratios in a brood are exact.
func (s *Set) mutate(rng *rand.Rand) {
	color := &s.Alleles[colorGenes[rng.IntN(len(colorGenes))]]
	switch rng.IntN(8) {
	case 0:
		*color = Allele(firstFantasy + rng.IntN(firstFarmed-firstFantasy))
	case 1:
		*color = Allele(rng.IntN(firstFantasy))
	default:
		q := Quantity(rng.IntN(int(QuantityCount)))
		s.Doses[q] ^= 1 << rng.IntN(q.Genes())
	}
}
