package genome

import (
	"fmt"
	"strings"
)

// Genotype describes one named gene of a koi in words.
type Genotype struct {
	Gene    string // the name that SetGene takes, such as "ginrin"
	Alleles string // the dominant one first, such as "Gg" or "white/red"
	Shows   string // such as "ginrin"
	Carries string // what the other copy would show, or "" when both are alike
}

// Genotypes lists the named genes for an inspector.
func (g Genome) Genotypes() []Genotype {
	list := make([]Genotype, GeneCount)
	for gene := range GeneCount {
		shown := genes[gene].alleles[g.Sets[0].Alleles[gene]]
		other := genes[gene].alleles[g.Sets[1].Alleles[gene]]
		if other.rank > shown.rank {
			shown, other = other, shown
		}
		list[gene] = Genotype{Gene: gene.String(), Alleles: gene.write(shown, other), Shows: shown.meaning}
		if other != shown {
			list[gene].Carries = other.meaning
		}
	}
	return list
}

func (g Gene) write(a, b allele) string {
	if len(a.symbol) > 1 {
		return a.symbol + "/" + b.symbol
	}
	return a.symbol + b.symbol
}

// SetGene sets a named gene from text: two letters as in "Gg", or two words as in "white/red". The gene "scales"
// also takes both scale genes at once, as in "ssNn". A quality takes a number from 0 to 100. On an error the genome is unchanged.
func (g *Genome) SetGene(name, alleles string) error {
	if quality, is := QualityNamed(name); is {
		return g.readQuality(quality, alleles)
	}
	gene, err := geneNamed(name)
	if err != nil {
		return err
	}
	changed := *g
	alleles = strings.TrimSpace(alleles)
	if gene == Scales && len(alleles) == 4 && strings.EqualFold(alleles[2:], "nn") {
		if err := changed.read(Nude, alleles[2:]); err != nil {
			return err
		}
		alleles = alleles[:2]
	}
	if err := changed.read(gene, alleles); err != nil {
		return err
	}
	if changed.lethal() {
		return errLethal
	}
	*g = changed
	return nil
}

func geneNamed(name string) (Gene, error) {
	known := make([]string, GeneCount)
	for gene := range GeneCount {
		known[gene] = gene.String()
		if strings.EqualFold(strings.TrimSpace(name), known[gene]) {
			return gene, nil
		}
	}
	return 0, fmt.Errorf("unknown gene %q: the genes are %s, and the qualities %s",
		name, strings.Join(known, ", "), strings.Join(qualityNames[:], ", "))
}

func (g *Genome) read(gene Gene, text string) error {
	first, second, split := strings.Cut(text, "/")
	if !split && len(text) == 2 {
		first, second = text[:1], text[1:]
	}
	a, knownA := gene.alleleNamed(first)
	b, knownB := gene.alleleNamed(second)
	if knownA && knownB {
		g.SetAlleles(gene, a, b)
		return nil
	}
	alleles := genes[gene].alleles
	symbols := make([]string, len(alleles))
	for i, allele := range alleles {
		symbols[i] = allele.symbol
	}
	return fmt.Errorf("gene %s takes two of the alleles %s, such as %s, not %q",
		gene, strings.Join(symbols, ", "), gene.write(alleles[0], alleles[1]), text)
}

func (g Gene) alleleNamed(text string) (Allele, bool) {
	for i, allele := range genes[g].alleles {
		if text == allele.symbol || strings.EqualFold(text, allele.meaning) {
			return Allele(i), true
		}
	}
	return 0, false
}
