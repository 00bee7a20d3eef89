package genome

// Motif is a kind of marking that only koi from Koi Farm bring. Design and Patches each have an allele for every
// one, so that a koi can wear two.
type Motif uint8

// The motifs.
const (
	NoMotif Motif = iota
	Dappled       // blotches all over
	Ridged        // a ragged band down the back
	Barred        // bars across the body
	Webbed        // a net of winding lines
	motifCount
)

func (m Motif) String() string {
	return [motifCount]string{"none", "dappled", "ridged", "barred", "webbed"}[m]
}

// withMotifs adds the motifs to a gene's own alleles, which they outrank.
func withMotifs(own ...allele) []allele {
	for m := Dappled; m < motifCount; m++ {
		own = append(own, allele{symbol: string(" OEIX"[m]), meaning: m.String(), rank: len(own)})
	}
	return own
}

// Allele is the form of Design or Patches that gives the motif.
func (m Motif) Allele(gene Gene) Allele { return Allele(gene.AlleleCount()) - Allele(motifCount-m) }

// Motif is what the koi wears in a layer.
func (g *Genome) Motif(layer int) Motif {
	gene := Patches
	if layer == UnderLayer {
		gene = Design
	}
	shown, first := g.Shown(gene), Dappled.Allele(gene)
	if shown < first || layer == SpotLayer || layer == UnderLayer && g.Banded() {
		return NoMotif
	}
	return Dappled + Motif(shown-first)
}

// MotifQuantities says which quantities lay out the motif of a layer: how much it covers, how fine it is, and how
// far back it is heaviest.
func MotifQuantities(layer int) (cover, fineness, focus Quantity) {
	if layer == UnderLayer {
		return SumiCover, SpotCount, Hood
	}
	return PatchCover, Steps, Balance
}
