package variety

import "nishiki/procgen/genome"

// Rarity is how unlikely a koi's visible traits are in a child of two wild koi.
type Rarity uint8

// The tiers of rarity.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Precious
	Legendary
	RarityCount
)

var rarityNames = [RarityCount]string{"common", "uncommon", "rare", "precious", "legendary"}

func (r Rarity) String() string { return rarityNames[r] }

// leastOdds is the chance below which a koi belongs to the next tier.
var leastOdds = [Legendary]float64{Common: 1.0 / 15, Uncommon: 1.0 / 160, Rare: 1.0 / 3000, Precious: 1.0 / 200_000}

// mutationOdds stands for the wild odds of an allele that only mutation brings.
const mutationOdds = 1.0 / 4000

func (p *Phenotype) rarity() Rarity {
	odds := p.odds()
	for tier, least := range leastOdds {
		if odds >= least {
			return Rarity(tier)
		}
	}
	return Legendary
}

// odds multiplies the wild odds of each trait that the koi shows. An absent trait does not change the odds.
func (p *Phenotype) odds() float64 {
	odds := p.colorOdds()
	for _, trait := range [...]struct {
		gene   genome.Gene
		allele genome.Allele
	}{
		{genome.Patches, genome.Allele(p.Patches)},
		{genome.Netting, genome.Allele(p.Net)},
		{genome.Lustre, presentIf(p.Metallic)},
		{genome.Ginrin, presentIf(p.Ginrin)},
		{genome.Spots, presentIf(p.Spotted)},
		{genome.Design, presentIf(p.Striped)},
		{genome.LongFin, presentIf(p.Butterfly)},
		{genome.Scales, presentIf(p.Scales == genome.MirrorScales || p.Scales == genome.Leather)},
		{genome.Nude, presentIf(p.Scales == genome.LinearScales || p.Scales == genome.Leather)},
		{genome.Sumi, genome.Allele(p.Sumi)},
	} {
		if trait.allele != genome.Absent {
			odds *= wildOdds(trait.gene, trait.allele)
		}
	}
	if p.Motif > genome.Dappled {
		odds *= wildOdds(genome.Design, genome.Present) // as unusual as the stripe
	}
	return odds
}

// colorOdds treats the lowest pigment as the ground and the others as markings. Black that comes from bands or spots is
// skipped, because their own odds include it.
func (p *Phenotype) colorOdds() float64 {
	odds, gene := 1.0, genome.Ground
	for i, color := range p.Colors[:p.colorCount()] {
		if color == genome.Black && (p.Sumi != NoSumi || p.Spotted) {
			continue
		}
		if p.Striped && i == 1 {
			gene = genome.Accent
		}
		dye, _ := genome.Dye(color)
		odds *= wildOdds(gene, dye)
		gene = genome.Hue
	}
	return odds
}

func wildOdds(gene genome.Gene, allele genome.Allele) float64 {
	return max(float64(gene.WildOdds(allele))/1e6, mutationOdds)
}

func presentIf(shown bool) genome.Allele {
	if shown {
		return genome.Present
	}
	return genome.Absent
}
