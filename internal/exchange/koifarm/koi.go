package koifarm

import (
	"math"
	"math/rand/v2"

	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

const ticksPerS = 14

// pigments has one of ours for each colour of Koi Farm's palette.
var pigments = [...]genome.Pigment{
	genome.White, genome.Black, genome.Yellow, genome.Orange, genome.Red, genome.Umber, genome.Plum, genome.Slate,
	genome.Pink, genome.Indigo, genome.Purple, genome.Teal, genome.Green, genome.Moss, genome.Brown, genome.Bordeaux,
}

// Koi is the fish as one of ours, true-breeding in colours and motifs. A fish gives the same genes at any age, so
// a change here makes players' fish into new cards.
func (f Fish) Koi() koicode.Record {
	koi := genome.Koi{Seed: f.checksum, Generator: genome.FirstGenerator}
	for q := range genome.QuantityCount {
		koi.SetLevel(q, middle)
	}
	pure(&koi, genome.Growth, genome.Present)
	dye(&koi, genome.Ground, pigments[f.body[baseColor]])
	dye(&koi, genome.Hue, genome.Red) // the commonest in the wild, for where no layer says otherwise
	dye(&koi, genome.Accent, genome.Yellow)
	for i, l := range f.layers {
		l.paint(&koi, genome.PatchLayer-(len(f.layers)-1-i))
	}
	f.shape(&koi)
	return koicode.Record{Koi: koi, Name: names.Pick(rand.New(rand.NewPCG(uint64(f.checksum), 0))), AgeS: uint32(f.ticks) / ticksPerS}
}

func pure(koi *genome.Koi, gene genome.Gene, allele genome.Allele) {
	koi.SetAlleles(gene, allele, allele)
}

func dye(koi *genome.Koi, gene genome.Gene, pigment genome.Pigment) {
	allele, _ := genome.Dye(pigment)
	pure(koi, gene, allele)
}

func (l layer) paint(koi *genome.Koi, into int) {
	cover, fineness, focus := genome.MotifQuantities(into)
	var motif genome.Motif
	koi.SetLevel(fineness, plateau(l.genes[0]))
	switch l.kind {
	case spots:
		motif = genome.Dappled
		koi.SetLevel(genome.Stretch, plateau(l.genes[1]))
		koi.SetLevel(cover, plateau(l.genes[2])*(2*genome.MaxLevel-int(l.genes[5])*int(l.genes[5])/genome.MaxLevel)/(2*genome.MaxLevel))
		koi.SetLevel(focus, plateau(l.genes[3]))
	case ridge:
		motif = genome.Ridged
		koi.SetLevel(cover, genome.MaxLevel-plateau(l.genes[1]))
		koi.SetLevel(focus, plateau(l.genes[3]))
	case stripes:
		motif = genome.Barred
		koi.SetLevel(genome.Ragged, plateau(l.genes[1]))
		koi.SetLevel(cover, int(l.genes[3]))
		koi.SetLevel(genome.Slant, int(l.genes[4]))
		koi.SetLevel(focus, plateau(l.genes[6]))
	default:
		motif = genome.Webbed
		koi.SetLevel(cover, plateau(l.genes[1]))
	}
	shape, color := genome.Patches, genome.Hue
	if into == genome.UnderLayer {
		shape, color = genome.Design, genome.Accent
	}
	pure(koi, shape, motif.Allele(shape))
	dye(koi, color, pigments[l.color])
}

func (f Fish) shape(koi *genome.Koi) {
	stout := plateau(f.body[radius])
	blunt := genome.MaxLevel - plateau(f.body[radiusPower])
	for q, level := range map[genome.Quantity]int{
		genome.Width: stout, genome.Belly: stout, genome.Back: stout,
		genome.Shoulder: plateau(f.body[centerPower]), genome.Head: blunt, genome.Wrist: blunt,
		genome.Pectoral: int(f.body[frontFinSize]), genome.Dorsal: plateau(f.body[tailLength]),
		genome.Tail: plateau(f.body[tailSkew]), genome.Fork: int(f.body[finInset]),
	} {
		koi.SetLevel(q, level)
	}
	// SetLevel may stop a few centimetres short, and length is the one quantity that a card gives as a number.
	level := int(math.Round(genome.MaxLevel * math.Pow(float64(f.body[length])/255, 1.2)))
	miss := func(k *genome.Koi) int { return max(k.Level(genome.Size)-level, level-k.Level(genome.Size)) }
	genes, other := genome.Size.Genes(), *koi
	for doses := range uint32(1) << (2 * genes) {
		other.Sets[0].Doses[genome.Size] = doses >> genes
		other.Sets[1].Doses[genome.Size] = doses & (1<<genes - 1)
		if miss(&other) < miss(koi) {
			*koi = other
		}
	}
}

const middle = (genome.MaxLevel + 1) / 2

// plateau is the level for one of the many genes of Koi Farm that matter little until they near an end of their range.
func plateau(gene byte) int {
	off := 2*int(gene) - 255
	return (255 + off*max(off, -off)/255) / 2
}
