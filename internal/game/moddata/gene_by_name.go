package moddata

import "nishiki/procgen/koicode"

// These serve files, which know a gene only by its name.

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
