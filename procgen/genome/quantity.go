package genome

import "slices"

// Quantity is a trait that several genes add up to.
type Quantity uint8

// The quantities. Codes store them in this order.
const (
	PatchCover Quantity = iota // how much skin the patches take
	Steps                      // few large patches to many small ones
	Stretch                    // round markings to bands
	Slant                      // which way markings lean across the back
	Sway                       // markings centred on the spine to alternating sides
	Balance                    // markings heaviest at the shoulder to heaviest at the tail
	Ragged                     // smooth edges to broken ones
	Hood                       // how far the head's patch reaches toward the nose
	SumiCover                  // how much skin bands and waves take
	SpotCount
	SpotSize
	Tone
	Back
	Belly
	Width
	Shoulder
	Head
	Wrist
	Pectoral
	Dorsal
	Tail
	Fork
	Size
	Boldness
	Energy
	QuantityCount
)

// MaxLevel is the level of a quantity whose every allele raises it.
const MaxLevel = 255

// What each gene of a quantity adds. A few genes of unequal effect give fine steps in few bits. Many equal genes keep
// responding to selection for many generations.
var (
	fewGenes  = []int{2, 3, 4, 6}
	someGenes = []int{1, 2, 3, 4, 5, 6}
	manyGenes = slices.Repeat([]int{1}, 32)
)

var quantities = [QuantityCount]struct {
	name    string
	effects []int
}{
	PatchCover: {"patch cover", manyGenes},
	Steps:      {"steps", fewGenes},
	Stretch:    {"stretch", fewGenes},
	Slant:      {"slant", fewGenes},
	Sway:       {"sway", fewGenes},
	Balance:    {"balance", fewGenes},
	Ragged:     {"ragged", fewGenes},
	Hood:       {"hood", fewGenes},
	SumiCover:  {"sumi cover", someGenes},
	SpotCount:  {"spot count", fewGenes},
	SpotSize:   {"spot size", fewGenes},
	Tone:       {"tone", fewGenes},
	Back:       {"back", fewGenes},
	Belly:      {"belly", fewGenes},
	Width:      {"width", fewGenes},
	Shoulder:   {"shoulder", fewGenes},
	Head:       {"head", fewGenes},
	Wrist:      {"wrist", fewGenes},
	Pectoral:   {"pectoral", fewGenes},
	Dorsal:     {"dorsal", fewGenes},
	Tail:       {"tail", fewGenes},
	Fork:       {"fork", fewGenes},
	Size:       {"size", someGenes},
	Boldness:   {"boldness", fewGenes},
	Energy:     {"energy", fewGenes},
}

func (q Quantity) String() string { return quantities[q].name }

// Genes is how many genes add up to the quantity.
func (q Quantity) Genes() int { return len(quantities[q].effects) }

// Level is the quantity from 0 to MaxLevel. It is an integer so that pattern growth can read it.
func (g *Genome) Level(q Quantity) int {
	sum, most := 0, 0
	for i, effect := range quantities[q].effects {
		sum += effect * int(g.Sets[0].Doses[q]>>i&1+g.Sets[1].Doses[q]>>i&1)
		most += 2 * effect
	}
	return (sum*MaxLevel + most/2) / most
}

// SetLevel changes one allele at a time until no change brings the quantity nearer to level. Alleles that need
// no change stay, so koi set to one level still differ in what they pass on.
func (g *Genome) SetLevel(q Quantity, level int) {
	miss := func() int { return max(g.Level(q)-level, level-g.Level(q)) }
	for moved := true; moved; {
		moved = false
		for i := 2*q.Genes() - 1; i >= 0; i-- {
			doses, bit := &g.Sets[i%2].Doses[q], uint32(1)<<(i/2)
			before := miss()
			*doses ^= bit
			if miss() < before {
				moved = true
			} else {
				*doses ^= bit
			}
		}
	}
}
