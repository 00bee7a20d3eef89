package variety_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func specimen(tb testing.TB, name string, rng *rand.Rand, genes ...string) genome.Koi {
	tb.Helper()
	koi, err := variety.Specimen(name, rng, genes...)
	if err != nil {
		tb.Fatal(err)
	}
	return koi
}

func TestSpecimensAreTrueToTheirNamesAndAllDifferent(t *testing.T) {
	rng := seeded(1)
	seen := map[genome.Genome]bool{}
	for _, name := range append(variety.Names(), "Tancho Sanke", "Tancho Showa", "Tancho Kujaku") {
		for range 20 {
			koi := specimen(t, name, rng)
			if got := variety.Of(koi).Name(); got != name {
				t.Fatalf("a specimen of %s is judged %s", name, got)
			}
			if err := koi.Validate(); err != nil || seen[koi.Genome] {
				t.Fatalf("a specimen of %s is a repeat (%t) or invalid (%v)", name, seen[koi.Genome], err)
			}
			seen[koi.Genome] = true
		}
	}
}

func TestPlainSpecimensHideNoForms(t *testing.T) {
	for _, name := range variety.Names() {
		want := map[string]string{"ginrin": "gg", "scales": "SS", "nude": "nn", "longfin": "ll"}
		if name == "Shusui" || name == "Kumonryu" {
			want["scales"] = "ss"
		}
		for _, genotype := range specimen(t, name, seeded(2)).Genotypes() {
			if alleles, fixed := want[genotype.Gene]; fixed && genotype.Alleles != alleles {
				t.Errorf("%s is %s for %s, want %s", name, genotype.Alleles, genotype.Gene, alleles)
			}
		}
	}
}

func TestSpecimenReadsNamesAndGenes(t *testing.T) {
	for _, c := range []struct{ name, genes, want string }{
		{"shiro-utsuri", "", "Shiro Utsuri"},
		{" YAMABUKI_ogon ", "", "Yamabuki Ogon"},
		{"Ai-goromo", "", "Koromo"},
		{"Bekko", "", "Bekko"},
		{"matsuba", "", "Matsuba"},
		{"gin matsuba", "", "Gin Matsuba"},
		{"Gin Rin Doitsu Kohaku", "", "Doitsu Ginrin Kohaku"},
		{"butterfly showa", "", "Butterfly Showa"},
		{"Doitsu Asagi", "", "Shusui"},
		{"Kohaku", "ginrin=Gg scales=Ss longfin=Ll", "Ginrin Butterfly Kohaku"},
		{"Kohaku", "spots=Bb", "Sanke"},
		{"Kohaku", "hue=blue/red", "Blue on White"},
		{"Chagoi", "lustre=mm", "Metallic Brown"},
		{"Platinum Ogon", "lustre=Mm", "Plain White"},
		{"Kumonryu", "scales=SS", "Wavy White on Black"},
	} {
		got := variety.Of(specimen(t, c.name, seeded(3), strings.Fields(c.genes)...)).Name()
		if !strings.HasSuffix(got, c.want) {
			t.Errorf("%q with %q is judged %s, want %s", c.name, c.genes, got, c.want)
		}
	}
	if specimen(t, "Wild", seeded(4)) != genome.Wild(seeded(4)) {
		t.Error("a wild specimen is not a koi of the stream")
	}
}

func TestSpecimenSaysWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ name, gene, want string }{
		{"Goldfish", "ginrin=Gg", "Kohaku, Tancho"},
		{"Doitsu", "ginrin=Gg", "unknown variety"},
		{"", "ginrin=Gg", "unknown variety"},
		{"Kohaku", "ginrin", "NAME=ALLELES"},
		{"wild", "wings=Ww", "unknown gene"},
	} {
		if _, err := variety.Specimen(c.name, seeded(1), c.gene); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q with %q: got %v, want a mention of %q", c.name, c.gene, err, c.want)
		}
	}
}

func TestPigmentsAndTraitsAreNamed(t *testing.T) {
	seen := variety.Of(specimen(t, "Doitsu Ginrin Butterfly Sanke", seeded(1)))
	if got := seen.Pigments(); !slices.Equal(got, []string{"white", "red", "black"}) {
		t.Errorf("pigments are %v", got)
	}
	if got := seen.Traits(); !slices.Equal(got, []string{"ginrin", "doitsu", "spotted", "butterfly"}) {
		t.Errorf("traits are %v", got)
	}
}
