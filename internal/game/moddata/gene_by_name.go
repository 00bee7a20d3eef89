package moddata

import (
	"fmt"
	"slices"
	"strings"

	"nishiki/procgen/koicode"
)

// These serve files and the command line, which know a gene only by its name.

// AllelesOf names a gene's alleles. It is nil if no mod here has the gene.
func AllelesOf(gene string) (names []string) {
	if g := geneCalled(gene); g != nil {
		for _, allele := range g.alleles {
			names = append(names, allele.Name)
		}
	}
	return names
}

// ShownOnCard is the allele that a koi with some traded data and seed shows. It is empty if no mod here has the gene.
func ShownOnCard(gene string, extras koicode.Extras, seed uint32) (allele string) {
	if g := geneCalled(gene); g != nil {
		allele, _ = g.OnCard(extras, seed)
	}
	return allele
}

// PureExtras is the traded data of a koi that has two copies of an allele.
func PureExtras(gene, allele string) koicode.Extras {
	return packGenotypes(genotypes{{Gene: gene, Copies: []geneCopy{{Allele: allele}, {Allele: allele}}, Shown: 1}})
}

// PairsOnCard is, for each gene that is here, the allele that a koi shows and then its other one.
func PairsOnCard(extras koicode.Extras, seed uint32) map[string][2]string {
	pairs := map[string][2]string{}
	for _, g := range genes {
		shown, hidden := g.OnCard(extras, seed)
		pairs[g.name] = [2]string{shown, hidden}
	}
	return pairs
}

// Chosen holds the alleles that are asked of a new koi. Its zero value asks for none.
type Chosen struct{ given genotypes }

// Set reads a gene's alleles from text: two as in "violet/plain", or one for both.
func (c *Chosen) Set(gene, text string) error {
	known := AllelesOf(gene)
	first, second, two := strings.Cut(text, "/")
	if !two {
		second = first
	}
	t := genotype{Gene: gene}
	for _, allele := range [...]string{strings.TrimSpace(first), strings.TrimSpace(second)} {
		if !slices.Contains(known, allele) {
			return fmt.Errorf("the gene %s has no allele %q: give one of %s, or two with / between", gene, allele, strings.Join(known, ", "))
		}
		t.Copies = append(t.Copies, geneCopy{Allele: allele})
	}
	c.given = c.given.with(resolveIfHere(t))
	return nil
}

// Extras is the traded data of a koi with those alleles, whose other genes from mods are wild.
func (c *Chosen) Extras(seed uint32) koicode.Extras {
	all := c.given
	for _, g := range genes {
		if all.find(g.name).Copies == nil {
			all = all.with(g.resolve(wildGenotype(g.name, seed)))
		}
	}
	return packGenotypes(all)
}
