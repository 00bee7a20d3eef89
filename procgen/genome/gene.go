package genome

// Gene is a named gene, whose most dominant allele alone shows.
type Gene uint8

// The named genes. Codes store them in this order.
const (
	Ground  Gene = iota // the colour of the skin
	Patches             // whether and where patches grow
	Hue                 // the colour of the patches
	Sumi                // black bands or waves
	Spots
	Design // a stripe down the back
	Accent // the colour of that stripe
	Netting
	Lustre
	Ginrin
	Scales
	Nude
	LongFin
	Growth // Present gives the growth of a koi from Koi Farm
	GeneCount
)

// Allele is one form of a gene. Zero is the plain form.
type Allele uint8

// The alleles of genes with two forms. Present means spots, a stripe, metallic skin, ginrin, mirror scales,
// the nude allele or long fins, whether that form is dominant or not.
const (
	Absent Allele = iota
	Present
)

// The alleles of Patches, after Absent.
const (
	Stepped Allele = iota + 1 // along the back, as on a Kohaku
	Flanks                    // up from the belly, as on an Asagi
	Crown                     // on the head alone, as on a Tancho
)

// The alleles of Sumi, after Absent.
const (
	Bands Allele = iota + 1 // around the body, as on a Showa
	Waves                   // along it, as on a Kumonryu
)

type allele struct {
	symbol, meaning string
	rank            int // of two alleles the higher shows
	wild            int // its percentage in the wild, among the copies that are not forced to be plain
}

type gene struct {
	name    string
	place   place
	hidden  bool // every wild koi has one plain copy, which hides a recessive allele
	alleles []allele
}

var genes = [GeneCount]gene{
	Ground: {"ground", place{0, 40}, false, colors(map[Pigment]standing{
		Brown: {7, 12}, Slate: {6, 8}, White: {5, 28}, Yellow: {4, 12}, Orange: {3, 11}, Red: {2, 15}, Black: {1, 14},
	})},
	Patches: {"patches", place{1, 128}, true, withMotifs(
		allele{"P", "plain", 3, 5}, allele{"p", "stepped", 2, 60}, allele{"f", "flanks", 1, 20}, allele{"t", "crown", 0, 15},
	)},
	Hue: {"hue", place{2, 60}, false, colors(map[Pigment]standing{
		Red: {7, 62}, Orange: {6, 16}, Yellow: {5, 10}, White: {4, 6}, Brown: {3, 6}, Slate: {2, 0}, Black: {1, 0},
	})},
	Sumi: {"sumi", place{3, 128}, true, []allele{
		{"U", "none", 2, 41}, {"u", "bands", 1, 46}, {"w", "waves", 0, 13},
	}},
	Spots:  {"spots", place{4, 100}, false, []allele{{"b", "unspotted", 0, 95}, {"B", "spotted", 1, 5}}},
	Design: {"design", place{5, 90}, false, withMotifs(allele{"d", "unstriped", 0, 99}, allele{"D", "striped", 1, 1})},
	Accent: {"accent", place{5, 170}, false, colors(map[Pigment]standing{
		Yellow: {7, 60}, Orange: {6, 20}, White: {5, 20}, Red: {4, 0}, Brown: {3, 0}, Slate: {2, 0}, Black: {1, 0},
	})},
	// The alleles of Netting are numbered as the kinds of Net.
	Netting: {"net", place{6, 128}, true, []allele{
		{"R", "none", 3, 52}, {"a", "ground", 2, 20}, {"k", "red", 1, 12}, {"c", "pinecone", 0, 16},
	}},
	Lustre:  {"lustre", place{7, 128}, true, []allele{{"M", "matte", 1, 60}, {"m", "metallic", 0, 40}}},
	Ginrin:  {"ginrin", place{8, 128}, false, []allele{{"g", "plain", 0, 98}, {"G", "ginrin", 1, 2}}},
	Scales:  {"scales", place{9, 128}, true, []allele{{"S", "scaled", 1, 70}, {"s", "mirror", 0, 30}}},
	Nude:    {"nude", place{10, 128}, true, []allele{{"n", "scaled", 0, 98}, {"N", "nude", 1, 2}}},
	LongFin: {"longfin", place{11, 128}, false, []allele{{"l", "short", 0, 98}, {"L", "long", 1, 2}}},
	Growth:  {"growth", place{0, 220}, true, []allele{{"H", "ordinary", 1, 100}, {"h", "farmed", 0, 0}}},
}

// dyes are the alleles of the colour genes: the natural ones, from firstFantasy those of mutation, and from
// firstFarmed those that only koi from Koi Farm bring.
var dyes = [...]Pigment{
	White,
	Red,
	Orange,
	Yellow,
	Black,
	Brown,
	Slate,
	Blue,
	Purple,
	Green,
	Pink,
	Indigo,
	Teal,
	Moss,
	Plum,
	Bordeaux,
	Umber,
}

const firstFantasy, firstFarmed = 7, 11

var colorGenes = [...]Gene{Ground, Hue, Accent}

// standing is the rank of a natural pigment in one colour gene, and its percentage in the wild.
type standing struct{ rank, wild int }

// colors lists a colour gene's alleles. Fantasy pigments outrank the natural ones, so that a mutation shows at once.
func colors(natural map[Pigment]standing) []allele {
	alleles := make([]allele, len(dyes))
	for i, pigment := range dyes {
		alleles[i] = allele{pigment.String(), pigment.String(), natural[pigment].rank, natural[pigment].wild}
		if i >= firstFantasy {
			alleles[i].rank = i + 1
		}
	}
	return alleles
}

// Dye is the allele of Ground, Hue or Accent that gives the pigment, and whether there is one.
func Dye(pigment Pigment) (Allele, bool) {
	for i, dye := range dyes {
		if dye == pigment {
			return Allele(i), true
		}
	}
	return 0, false
}

func (g Gene) String() string { return genes[g].name }

// AlleleCount is how many forms the gene has.
func (g Gene) AlleleCount() int { return len(genes[g].alleles) }

func (g Gene) dominant(a, b Allele) Allele {
	if genes[g].alleles[b].rank > genes[g].alleles[a].rank {
		return b
	}
	return a
}

// Shown is the allele of the gene that takes effect.
func (g *Genome) Shown(gene Gene) Allele {
	return gene.dominant(g.Sets[0].Alleles[gene], g.Sets[1].Alleles[gene])
}

// SetAlleles gives the gene its two copies.
func (g *Genome) SetAlleles(gene Gene, a, b Allele) {
	g.Sets[0].Alleles[gene], g.Sets[1].Alleles[gene] = a, b
}
