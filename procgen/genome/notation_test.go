package genome_test

import (
	"strings"
	"testing"

	"nishiki/procgen/genome"
)

func TestGenotypesCanBeSetAgain(t *testing.T) {
	rng := seeded()
	for range 200 {
		koi := genome.Breed(genome.Wild(rng), genome.Wild(rng), 1, rng)
		var twin genome.Genome
		for _, genotype := range koi.Genotypes() {
			if err := twin.SetGene(genotype.Gene, genotype.Alleles); err != nil {
				t.Fatal(err)
			}
		}
		for gene, got := range twin.Genotypes() {
			if want := koi.Genotypes()[gene]; got != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	}
}

func TestGenotypeNamesWhatShowsAndWhatHides(t *testing.T) {
	got := plain(t, "Ground=red/WHITE").Genotypes()[genome.Ground]
	if want := (genome.Genotype{Gene: "ground", Alleles: "white/red", Shows: "white", Carries: "red"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSetGeneSaysWhatIsWrongAndChangesNothing(t *testing.T) {
	for _, c := range []struct{ gene, alleles, want string }{
		{"wings", "Ww", "the genes are ground, patches"},
		{"ginrin", "Gx", "g, G"},
		{"ginrin", "G", "two of"},
		{"ginrin", "GGg", "two of"},
		{"ginrin", "é", "two of"},
		{"ground", "white", "white/red"},
		{"scales", "xxNn", "S, s"},
		{"nude", "NN", "survives"},
		{"scales", "ssNN", "survives"},
	} {
		var g genome.Genome
		if err := g.SetGene(c.gene, c.alleles); err == nil || !strings.Contains(err.Error(), c.want) || g != (genome.Genome{}) {
			t.Errorf("%s=%s: got %v, want a mention of %q and no change", c.gene, c.alleles, err, c.want)
		}
	}
}

func TestValidateRefusesImpossibleKoi(t *testing.T) {
	for name, spoil := range map[string]func(*genome.Koi){
		"allele":    func(k *genome.Koi) { k.Sets[1].Alleles[genome.Sumi] = 3 },
		"dose":      func(k *genome.Koi) { k.Sets[0].Doses[genome.Tone] = 1 << genome.Tone.Genes() },
		"lethal":    func(k *genome.Koi) { k.SetAlleles(genome.Nude, genome.Present, genome.Present) },
		"generator": func(k *genome.Koi) { k.Generator++ },
	} {
		koi := genome.Wild(seeded())
		spoil(&koi)
		if koi.Validate() == nil {
			t.Errorf("a bad %s passes", name)
		}
	}
}
