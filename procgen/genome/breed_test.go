package genome_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"nishiki/procgen/genome"
)

// usualMutation is the default of the tunable life.mutation.
const usualMutation = 0.03

const brood = 4000

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 0)) }

// plain is a white koi with the genes given as NAME=ALLELES.
func plain(t *testing.T, genes string) genome.Koi {
	t.Helper()
	koi := genome.Koi{Generator: genome.Generator}
	for gene := range strings.FieldsSeq(genes) {
		name, alleles, _ := strings.Cut(gene, "=")
		if err := koi.SetGene(name, alleles); err != nil {
			t.Fatal(err)
		}
	}
	return koi
}

func TestBroodsKeepMendelsRatios(t *testing.T) {
	ginrin := func(s genome.Traits) bool { return s.Ginrin }
	scales := func(cover genome.ScaleCover) func(genome.Traits) bool {
		return func(s genome.Traits) bool { return s.Scales == cover }
	}
	for _, c := range []struct {
		a, b, shows string
		counts      func(genome.Traits) bool
		share       float64
	}{
		{"ginrin=Gg", "ginrin=gg", "ginrin", ginrin, 1.0 / 2},
		{"ginrin=Gg", "ginrin=Gg", "ginrin", ginrin, 3.0 / 4},
		{"ginrin=gg", "ginrin=gg", "ginrin", ginrin, 0},
		{"spots=Bb", "spots=Bb", "spots", func(s genome.Traits) bool { return s.Spotted }, 3.0 / 4},
		{"longfin=Ll", "longfin=ll", "long fins", func(s genome.Traits) bool { return s.LongFins }, 1.0 / 2},
		{"lustre=Mm", "lustre=Mm", "metallic", func(s genome.Traits) bool { return s.Metallic }, 1.0 / 4},
		{"scales=Ss", "scales=Ss", "scaled", scales(genome.FullScales), 3.0 / 4},
		{"scales=ssNn", "scales=ssNn", "leather", scales(genome.Leather), 2.0 / 3},
		{"scales=SsNn", "scales=SsNn", "linear", scales(genome.LinearScales), 6.0 / 12},
		{"scales=SsNn", "scales=SsNn", "scaled", scales(genome.FullScales), 3.0 / 12},
		{"scales=SsNn", "scales=SsNn", "mirror", scales(genome.MirrorScales), 1.0 / 12},
		{"ginrin=Gg spots=Bb", "", "both", func(s genome.Traits) bool { return s.Ginrin && s.Spotted }, 1.0 / 4},
	} {
		a := plain(t, c.a)
		b := plain(t, c.b)
		rng := seeded()
		count := 0
		for range brood {
			child := genome.Breed(a, b, usualMutation, rng)
			if err := child.Validate(); err != nil {
				t.Fatal(err)
			}
			if c.counts(child.Traits()) {
				count++
			}
		}
		t.Logf("%s × %s: %d of %d %s", c.a, c.b, count, brood, c.shows)
		if want := brood * c.share; math.Abs(float64(count)-want) > 3*math.Sqrt(want*(1-c.share)) {
			t.Errorf("that is over three standard errors from %.0f", want)
		}
	}
}

func TestGenesOnOneChromosomeAreLinkedButRecombine(t *testing.T) {
	a := plain(t, "design=Dd accent=yellow/white")
	b := plain(t, "")
	rng := seeded()
	yellow, _ := genome.Dye(genome.Yellow)
	crossed := 0
	for range brood {
		child := genome.Breed(a, b, 0, rng)
		if (child.Shown(genome.Design) == genome.Present) != (child.Shown(genome.Accent) == yellow) {
			crossed++
		}
	}
	if share := float64(crossed) / brood; share < 0.2 || share > 0.4 {
		t.Errorf("%.2f of the children are recombinant, want about 0.3", share)
	}
}

func TestChildrenAverageTheirParents(t *testing.T) {
	rng := seeded()
	for q := range genome.QuantityCount {
		a, b := genome.Wild(rng), genome.Wild(rng)
		a.SetLevel(q, 150)
		b.SetLevel(q, 230)
		sum, levels := 0, map[int]bool{}
		for range 400 {
			child := genome.Breed(a, b, 0, rng)
			sum, levels[child.Level(q)] = sum+child.Level(q), true
		}
		if mean := sum / 400; mean < 178 || mean > 202 || len(levels) < 2 {
			t.Errorf("%s: parents at 150 and 230 have children of %d levels, averaging %d", q, len(levels), mean)
		}
	}
}

func TestFantasyPigmentsComeOnlyByRareMutation(t *testing.T) {
	fantasies := func(mutation float32) (count int) {
		rng := seeded()
		for range 10 * brood {
			traits := genome.Breed(genome.Wild(rng), genome.Wild(rng), mutation, rng).Traits()
			if traits.Base.Fantasy() || traits.Layers[genome.UnderLayer].Fantasy() || traits.Layers[genome.PatchLayer].Fantasy() {
				count++
			}
		}
		return count
	}
	if count := fantasies(0); count != 0 {
		t.Errorf("%d fantasy koi without mutation", count)
	}
	count := fantasies(usualMutation)
	t.Logf("%d of %d show a fantasy pigment", count, 10*brood)
	if count < 40 || count > 400 {
		t.Error("want between 1 in 1,000 and 1 in 100")
	}
}

func TestWildKoiLookPlainButCarryMore(t *testing.T) {
	rng, carriers := seeded(), 0
	for range brood {
		koi := genome.Wild(rng)
		traits := koi.Traits()
		if koi.Validate() != nil || traits.Layers[genome.PatchLayer] != genome.NoPigment || koi.Banded() || traits.Metallic ||
			traits.Net != genome.NoNet {
			t.Fatalf("a wild koi is invalid or not plain: %+v", koi.Genotypes())
		}
		if koi.Genotypes()[genome.Patches].Carries != "" {
			carriers++
		}
	}
	if carriers < brood*9/10 {
		t.Errorf("only %d of %d carry patches", carriers, brood)
	}
}

func TestWildOddsMatchWildBroods(t *testing.T) {
	const children = 10 * brood
	rng := seeded()
	var counts [genome.GeneCount][32]float64
	for range children {
		child := genome.Breed(genome.Wild(rng), genome.Wild(rng), 0, rng)
		for gene := range genome.GeneCount {
			counts[gene][child.Shown(gene)]++
		}
	}
	for gene := range genome.GeneCount {
		for allele := range genome.Allele(gene.AlleleCount()) {
			if want := float64(gene.WildOdds(allele)) * children / 1e6; math.Abs(counts[gene][allele]-want) > 4*math.Sqrt(want) {
				t.Errorf("%s allele %d showed %.0f times, and its odds say %.0f", gene, allele, counts[gene][allele], want)
			}
		}
	}
}
