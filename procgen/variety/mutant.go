package variety

import "nishiki/procgen/genome"

// IsMutant reports whether a child shows a colour that a mutation gave it. Its sets of genes come from the parents in order.
func IsMutant(child genome.Koi, parents [2]genome.Koi) bool {
	for side, parent := range parents {
		for gene, allele := range child.Sets[side].Alleles {
			first, second := parent.Sets[0].Alleles[gene], parent.Sets[1].Alleles[gene]
			if allele == first || allele == second {
				continue
			}
			colorsWith := func(allele genome.Allele) [genome.LayerCount + 1]genome.Pigment {
				twin := child
				twin.Sets[side].Alleles[gene] = allele
				return Of(twin).Colors
			}
			if own := colorsWith(allele); own != colorsWith(first) && own != colorsWith(second) {
				return true
			}
		}
	}
	return false
}
