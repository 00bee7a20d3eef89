package genome

import "math/rand/v2"

// Wild returns a koi of the stream. It has no patches, bands, net, metallic skin or mirror scales, though it
// usually carries some of them. A few show a dominant gene such as spots or ginrin.
func Wild(rng *rand.Rand) Koi {
	koi := Koi{Seed: rng.Uint32(), Generator: Generator}
	for gene := range GeneCount {
		if genes[gene].alleles[Absent].wild == 100 {
			continue
		}
		first, second := gene.drawWild(rng), Absent
		if !genes[gene].hidden {
			second = gene.drawWild(rng)
		}
		if rng.IntN(2) == 0 {
			first, second = second, first
		}
		koi.SetAlleles(gene, first, second)
	}
	for i := range koi.Sets {
		for q := range QuantityCount {
			koi.Sets[i].Doses[q] = rng.Uint32() >> (32 - q.Genes())
		}
	}
	koi.DrawMerits(WildStock, rng)
	return koi
}

func (g Gene) drawWild(rng *rand.Rand) Allele {
	draw := rng.IntN(100)
	for i, allele := range genes[g].alleles {
		draw -= allele.wild
		if draw < 0 {
			return Allele(i)
		}
	}
	return Absent
}

// WildOdds is how many in a million children of two wild koi show the allele, leaving mutation aside.
func (g Gene) WildOdds(shown Allele) int {
	odds := 0
	for a := range Allele(g.AlleleCount()) {
		for b := range Allele(g.AlleleCount()) {
			if g.dominant(a, b) == shown {
				odds += g.wildPerMille(a) * g.wildPerMille(b)
			}
		}
	}
	return odds
}

// wildPerMille is the allele's share of all the copies in the stream.
func (g Gene) wildPerMille(a Allele) int {
	share := 10 * genes[g].alleles[a].wild
	switch {
	case !genes[g].hidden:
		return share
	case a == Absent:
		return 500 + share/2
	default:
		return share / 2
	}
}
