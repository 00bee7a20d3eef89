package systems_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"nishiki/internal/game/challenge"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// sight is the allele that a koi seems to show of each gene.
type sight [genome.GeneCount]int

const unseen = -1

func see(p *variety.Phenotype) (s sight) {
	dye := func(pigment genome.Pigment) int {
		allele, _ := genome.Dye(pigment)
		return int(allele)
	}
	for gene, shown := range map[genome.Gene]bool{
		genome.Spots: p.Spotted, genome.Design: p.Striped, genome.Lustre: p.Metallic, genome.Ginrin: p.Ginrin, genome.LongFin: p.Butterfly,
		genome.Scales: p.Scales == genome.MirrorScales || p.Scales == genome.Leather, genome.Nude: p.Scales >= genome.LinearScales,
	} {
		if shown {
			s[gene] = int(genome.Present)
		}
	}
	s[genome.Patches] = int(p.Patches)
	s[genome.Sumi] = int(p.Sumi)
	s[genome.Netting] = int(p.Net)
	s[genome.Hue] = unseen
	s[genome.Accent] = unseen
	colors := p.Colors[:]
	if p.Sumi != variety.NoSumi {
		colors = colors[1:]
	}
	s[genome.Ground] = dye(colors[0])
	if p.Patches != variety.NoPatches && !p.Striped && colors[1] != genome.NoPigment {
		s[genome.Hue] = dye(colors[1])
	}
	return s
}

// needed forgets the parts of a picture that a challenge does not ask for.
func (s sight) needed(asked *challenge.Challenge) sight {
	words := map[string]genome.Gene{
		"ginrin": genome.Ginrin, "butterfly": genome.LongFin, "doitsu": genome.Scales, "metallic": genome.Lustre, "patches": genome.Patches,
	}
	keep := map[genome.Gene]bool{}
	for _, need := range asked.Needs {
		switch need.Kind {
		case challenge.Variety, challenge.Rarity:
			return s
		case challenge.Ground:
			keep[genome.Ground] = true
		case challenge.Shows, challenge.Without:
			for word, gene := range words {
				keep[gene] = keep[gene] || strings.Contains(strings.ToLower(need.Words()), word)
			}
		}
	}
	for gene := range genome.GeneCount {
		if !keep[gene] {
			s[gene] = unseen
		}
	}
	return s
}

// hunch is how likely a koi seems to pass on each allele of each gene.
type hunch [genome.GeneCount][32]float64

// trust makes little of faint hopes, or a family that lacks an allele would be bred on for ever.
func (h *hunch) trust(gene, allele int) float64 {
	return h[gene][allele] * math.Pow(min(1, h[gene][allele]/0.3), 4)
}

// guess weighs what its parents may have passed on by what a koi shows. Which allele hides which is in the manual.
func guess(p *variety.Phenotype, parents [2]*hunch) (h hunch) {
	const surprise = 1e-4
	shows := see(p)
	for gene := range genome.GeneCount {
		var sum float64
		for a := range gene.AlleleCount() {
			for b := range gene.AlleleCount() {
				var pair genome.Genome
				pair.SetAlleles(gene, genome.Allele(a), genome.Allele(b))
				if shows[gene] == unseen || shows[gene] == int(pair.Shown(gene)) {
					odds := (parents[0][gene][a] + surprise) * (parents[1][gene][b] + surprise)
					h[gene][a] += odds
					h[gene][b] += odds
					sum += 2 * odds
				}
			}
		}
		for allele := range h[gene] {
			h[gene][allele] /= sum
		}
	}
	return h
}

// wildHunch is the odds of the stream, which a keeper comes to know.
var wildHunch = sync.OnceValue(func() *hunch {
	const catch = 2000
	var h hunch
	rng := rand.New(rand.NewPCG(1, 1))
	for range catch {
		for gene, allele := range genome.Wild(rng).Sets[0].Alleles {
			h[gene][allele] += 1.0 / catch
		}
	}
	return &h
})

// likeA supposes that a parent which is only a name in a pedigree breeds true to its variety.
func likeA(name string) *hunch {
	koi, err := variety.Specimen(name, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		return wildHunch()
	}
	var h hunch
	for gene, allele := range see(new(variety.Of(koi))) {
		if allele == unseen {
			h[gene] = wildHunch()[gene]
		} else {
			h[gene][allele] = 1
		}
	}
	return &h
}
