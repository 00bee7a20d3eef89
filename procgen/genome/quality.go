package genome

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"nishiki/internal/lib/scalar"
)

// Quality is a trait that sets show stock apart from a pond fish. Several genes add up to each, and the best alleles are
// rare in the wild. No quality changes a koi's variety.
type Quality uint8

// The qualities. Codes store them in this order.
const (
	Depth     Quality = iota // faded and patchy to deep and even, for every pigment but black and white
	Lacquer                  // grey black to lacquer black
	Purity                   // yellowed white to snow white
	Sharpness                // blurred edges of markings and scales to sharp ones
	Clarity                  // many stray specks to none
	Evenness                 // a blotchy net and a dull sheen to even ones
	Bulk                     // a thin body to a heavy one
	LateBlack                // black that is all there at hatching to black that comes up with age
	QualityCount
)

var qualityNames = [QualityCount]string{"depth", "lacquer", "purity", "sharpness", "clarity", "evenness", "bulk", "lateblack"}

func (q Quality) String() string { return qualityNames[q] }

// QualityNamed finds a quality, whatever the case of its name.
func QualityNamed(name string) (Quality, bool) {
	at := slices.Index(qualityNames[:], strings.ToLower(strings.TrimSpace(name)))
	return Quality(at), at >= 0
}

// FirstLevels is the level at which each quality is drawn on every koi of the FirstGenerator.
var FirstLevels = [QualityCount]int{
	Depth: 160, Lacquer: 160, Purity: 160, Sharpness: 176, Clarity: 176, Evenness: 160, Bulk: 128, LateBlack: 0,
}

// QualityGenes is how many genes add up to each quality.
const QualityGenes = 6

// meritEffects is what a good allele of each gene adds, and mostMerit the sum of two of each.
var meritEffects = [QualityGenes]int{2, 3, 3, 4, 5, 7}

const mostMerit = 48

// Stock is the percentage of good alleles in each gene of a quality.
type Stock [QualityGenes]int

// The stocks that koi come from.
var (
	WildStock = Stock{65, 55, 45, 35, 20, 8}
	ShowStock = Stock{75, 68, 62, 55, 46, 30}
)

// DrawMerits replaces the genes of every quality with those of a koi from some stock.
func (g *Genome) DrawMerits(stock Stock, rng *rand.Rand) {
	for i := range g.Sets {
		for q := range QualityCount {
			var merits uint8
			for gene, percent := range stock {
				if rng.IntN(100) < percent {
					merits |= 1 << gene
				}
			}
			g.Sets[i].Merits[q] = merits
		}
	}
}

// AsParent is the koi as it breeds. One of the FirstGenerator gets the genes of show stock, which its seed settles.
func (k Koi) AsParent() Koi {
	if k.Generator == FirstGenerator {
		k.DrawMerits(ShowStock, rand.New(&scalar.Chance{State: uint64(k.Seed)}))
		k.Generator = Generator
	}
	return k
}

// luck is how far growing up can move a quality from the level of its genes, either way.
const luck = 28

// QualityLevel is how a quality shows, from 0 to MaxLevel. The seed moves it a little, so that no line is ever uniform.
func (k *Koi) QualityLevel(q Quality) int {
	if k.Generator <= FirstGenerator {
		return FirstLevels[q]
	}
	const least, most = 32, 226 // so even the best genes need luck to be perfect
	chance := scalar.Chance{State: uint64(k.Seed)<<8 | uint64(q)}
	good := int(chance.Uint64() % (luck + 1))
	bad := int(chance.Uint64() % (luck + 1))
	return min(max(least+k.merit(q)*(most-least)/mostMerit+good-bad, 0), MaxLevel)
}

func (g *Genome) merit(q Quality) int {
	sum := 0
	for gene, effect := range meritEffects {
		sum += effect * int(g.Sets[0].Merits[q]>>gene&1+g.Sets[1].Merits[q]>>gene&1)
	}
	return sum
}

// readQuality sets a quality from a percentage. It takes one copy of each gene before any second, the rarest first, so
// that a koi from 50 upward can pass on every good allele.
func (g *Genome) readQuality(q Quality, text string) error {
	percent, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || percent < 0 || percent > 100 {
		return fmt.Errorf("quality %s takes a whole number from 0 to 100, not %q", q, text)
	}
	left := (percent*mostMerit + 50) / 100
	for i := range g.Sets {
		g.Sets[i].Merits[q] = 0
		for gene, effect := range slices.Backward(meritEffects[:]) {
			if effect <= left {
				g.Sets[i].Merits[q] |= 1 << gene
				left -= effect
			}
		}
	}
	return nil
}

func (g *Genome) inheritMerits(division *meiosis, mutation float32, rng *rand.Rand) (merits [QualityCount]uint8) {
	for q := range merits {
		for gene := range QualityGenes {
			at := place{uint8((3*q + 5*gene + q/4) % chromosomeCount), uint8(q*83 + gene*149)}
			merits[q] |= g.Sets[division.set(at)].Merits[q] & (1 << gene)
		}
	}
	if rng.Float32() < mutation {
		merits[rng.IntN(len(merits))] ^= 1 << rng.IntN(QualityGenes)
	}
	return merits
}
