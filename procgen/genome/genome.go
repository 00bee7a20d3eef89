// Package genome holds what a koi inherits: its genes, how two koi pass them on, and the traits they show.
package genome

import (
	"errors"
	"fmt"
)

// Generator is the version of the pattern generator that new koi are born under.
const Generator = 2

// FirstGenerator is that of the first release. Its koi have no genes of quality.
const FirstGenerator = 1

// Koi is one individual. Equal values look the same on every machine.
type Koi struct {
	Genome
	Seed      uint32 // the randomness of its growth, which sets it apart from a sibling with the same genes
	Generator uint8  // the version of the pattern generator that it was born under
}

// Genome is the two sets of genes that a koi has from its parents. The zero value is a plain white koi.
type Genome struct {
	Sets [2]Set
}

// Set is the genes from one parent.
type Set struct {
	Alleles [GeneCount]Allele     // one for each named gene
	Doses   [QuantityCount]uint32 // a bit for each gene of a quantity, set where the allele raises it
	Merits  [QualityCount]uint8   // the same for each quality
}

// errLethal is the error for two copies of the nude allele, which no embryo survives.
var errLethal = errors.New("no koi survives two copies of the nude allele (NN)")

// validate reports why no living koi can have the genome, or nil.
func (g Genome) validate() error {
	for _, set := range g.Sets {
		for gene := range GeneCount {
			if int(set.Alleles[gene]) >= gene.AlleleCount() {
				return fmt.Errorf("gene %s has no allele number %d", gene, set.Alleles[gene])
			}
		}
		for quantity := range QuantityCount {
			if set.Doses[quantity]>>quantity.Genes() != 0 {
				return fmt.Errorf("quantity %s has only %d genes", quantity, quantity.Genes())
			}
		}
		for quality, merits := range set.Merits {
			if merits>>QualityGenes != 0 {
				return fmt.Errorf("quality %s has only %d genes", Quality(quality), QualityGenes)
			}
		}
	}
	if g.lethal() {
		return errLethal
	}
	return nil
}

// Validate reports why this release cannot grow the koi, or nil.
func (k Koi) Validate() error {
	if k.Generator < FirstGenerator || k.Generator > Generator {
		return fmt.Errorf("pattern generator %d is unknown: this release has up to %d", k.Generator, Generator)
	}
	return k.validate()
}

func (g *Genome) lethal() bool {
	return g.Sets[0].Alleles[Nude] == Present && g.Sets[1].Alleles[Nude] == Present
}
