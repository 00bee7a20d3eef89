package plant

import (
	"errors"
	"math/bits"
	"math/rand/v2"
)

// Trait is something that two genes decide together. Each of their four copies adds a dose, or does not.
type Trait uint8

// The traits. Tone and Stature change with every dose. The others show only with all four, but for a semi-double flower.
// A species may have its own form in the place of one, as the maple has lace for Double.
const (
	Tone Trait = iota
	Stature
	Double
	Ruffle
	Picotee
	Stripe
	Variegation
	Sport // turns the colour into its rare counterpart
	TraitCount
)

// MostDoses is how many copies of a trait's genes a plant has.
const MostDoses = 4

// usualDoses is the Tone and the Stature of an ordinary plant.
const usualDoses = 2

// Gamete is one set of genes.
type Gamete struct {
	Hue   uint8  // an index into the species' Colors. Of two, the lower shows
	Doses uint16 // two bits for each Trait
}

// Genome is a set of genes from each parent.
type Genome [2]Gamete

func (g Gamete) of(t Trait) uint16 { return g.Doses >> (2 * t) & 3 }

// Doses counts the copies that add to a trait.
func (g Genome) Doses(t Trait) uint8 {
	return uint8(bits.OnesCount16(g[0].of(t)) + bits.OnesCount16(g[1].of(t)))
}

// Notation writes a trait's two genes, such as "Aabb". A capital adds a dose.
func (g Genome) Notation(t Trait) string {
	pairs := [2][3]string{{"aa", "Aa", "AA"}, {"bb", "Bb", "BB"}}
	first, second := g[0].of(t), g[1].of(t)
	return pairs[0][first&1+second&1] + pairs[1][first>>1+second>>1]
}

// With returns the genome with some doses of a trait.
func (g Genome) With(t Trait, doses uint8) Genome {
	sets := [MostDoses + 1][2]uint16{{0, 0}, {1, 0}, {1, 1}, {3, 1}, {3, 3}}[doses]
	for n := range g {
		g[n].Doses = g[n].Doses&^(3<<(2*t)) | sets[n]<<(2*t)
	}
	return g
}

// Breeds reports whether plants of the species have genes, and can be crossed.
func (s Species) Breeds() bool { return table.Get(s).stock != nil }

// Bred reports whether the plant comes of a cross. Its colour is then in its genes, and cannot be chosen.
func (p Plant) Bred() bool { return p.Generation > 0 }

// Genome is the plant's genes. A wild plant stores none: they follow from its seed and its chosen colour.
// Released plants are wild, so this must never change.
func (p Plant) Genome() Genome {
	stock := table.Get(p.Species).stock
	if p.Bred() || stock == nil {
		return p.Genes
	}
	const stream = 0x67656e6573
	rng := rand.New(rand.NewPCG(uint64(p.Seed), stream))
	below := func(n int) uint8 { return uint8(rng.Uint64() % uint64(n)) }
	hue, tone := stock.wild(p.Seed)
	if p.Color > 0 && int(p.Color) <= len(stock.hues) {
		hue = p.Color - 1
	}
	g := Genome{{Hue: hue}, {Hue: hue + below(len(stock.hues)-int(hue))}}
	for t := range TraitCount {
		// The doses of a rare form lie on one of its two genes, so no seed of two wild plants inherits all four.
		doses := [...]uint8{0, 0, 0, 1, 1, 1, 2, 2}[below(8)]
		switch t {
		case Tone:
			doses = tone
		case Stature:
			doses = usualDoses
		default:
		}
		g = g.With(t, doses)
		if below(2) == 1 {
			g = g.swapped(t)
		}
	}
	return g
}

// swapped exchanges a trait's two genes.
func (g Genome) swapped(t Trait) Genome {
	for n := range g {
		if own := g[n].of(t); own == 1 || own == 2 {
			g[n].Doses ^= 3 << (2 * t)
		}
	}
	return g
}

// gamete takes each gene from either set. mutation is the chance that one of them changes.
func (g Genome) gamete(hues int, mutation float32, rng *rand.Rand) Gamete {
	const genes = 2 * int(TraitCount)
	fromFirst := uint16(rng.Uint32())
	made := Gamete{Hue: g[rng.IntN(2)].Hue, Doses: g[0].Doses&fromFirst | g[1].Doses&^fromFirst}
	if rng.Float32() >= mutation {
		return made
	}
	if gene := rng.IntN(genes + 1); gene < genes {
		made.Doses ^= 1 << gene
	} else {
		made.Hue = uint8(rng.IntN(hues))
	}
	return made
}

// Cross makes one seed of two plants that have no [Objection].
func Cross(a, b Plant, mutation float32, rng *rand.Rand) Plant {
	const lastGeneration = 255
	hues := len(a.Species.Colors())
	parents := [2]Genome{a.Genome(), b.Genome()}
	return Plant{
		Species: a.Species, Seed: rng.Uint32(), Size: 1, Stage: Seed, Parents: parents,
		Generation: min(max(a.Generation, b.Generation), lastGeneration-1) + 1,
		Genes:      Genome{parents[0].gamete(hues, mutation, rng), parents[1].gamete(hues, mutation, rng)},
	}
}

// Objection is the key of a phrase that says why two plants cannot be crossed. It is empty if they can.
// A plant can be crossed with itself.
func Objection(a, b Plant) string {
	switch {
	case !a.Species.Breeds() || !b.Species.Breeds():
		return "plants.refuse.no_genes"
	case a.Species != b.Species:
		return "plants.refuse.unlike"
	case !a.Stage.Mature() || !b.Stage.Mature():
		return "plants.refuse.young"
	default:
		return ""
	}
}

// Cut returns a cutting, which grows into the same plant.
func (p Plant) Cut() Plant {
	p.Stage = Young
	p.Cutting = true
	return p
}

// Check says why a plant of a known species cannot exist, or is nil. It does not look at the size.
func (p Plant) Check() error {
	p.Size = 0 // a NaN would differ from itself
	if p != p.Mended() {
		return errors.New("the plant's colour, genes or stage are not ones that its species can have")
	}
	return nil
}

// Mended is the plant with its colour, genes and stage brought into range.
func (p Plant) Mended() Plant {
	hues := uint8(len(p.Species.Colors()))
	if p.Color > hues {
		p.Color = 0
	}
	if !p.Species.Breeds() {
		return Plant{Species: p.Species, Seed: p.Seed, Size: p.Size, Color: p.Color}
	}
	if p.Stage >= StageCount {
		p.Stage = Grown
	}
	p.Cutting = p.Cutting && (p.Stage == Young || p.Stage == Budding)
	for _, genome := range [...]*Genome{&p.Genes, &p.Parents[0], &p.Parents[1]} {
		if !p.Bred() {
			*genome = Genome{}
		}
		for n := range genome {
			genome[n].Hue = min(genome[n].Hue, hues-1)
		}
	}
	return p
}
