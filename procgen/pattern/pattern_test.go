package pattern_test

import (
	"bytes"
	"flag"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still choose another

// anyKoi draws from every valid genome, far beyond what breeding is likely to reach.
func anyKoi(t *rapid.T) genome.Koi {
	koi := genome.Koi{Seed: rapid.Uint32().Draw(t, "seed"), Generator: genome.Generator}
	for i := range koi.Sets {
		for gene := range genome.GeneCount {
			koi.Sets[i].Alleles[gene] = genome.Allele(rapid.IntRange(0, gene.AlleleCount()-1).Draw(t, gene.String()))
		}
		for q := range genome.QuantityCount {
			koi.Sets[i].Doses[q] = rapid.Uint32Max(1<<q.Genes()-1).Draw(t, q.String())
		}
	}
	koi.Sets[1].Alleles[genome.Nude] = genome.Absent
	// Recessive markings and extreme quantities would otherwise be drawn too seldom.
	for _, gene := range []genome.Gene{genome.Patches, genome.Sumi} {
		koi.Sets[1].Alleles[gene] = koi.Sets[0].Alleles[gene]
	}
	for q := range genome.QuantityCount {
		if level := rapid.SampledFrom([]int{-1, -1, 0, genome.MaxLevel}).Draw(t, "extreme"); level >= 0 {
			koi.SetLevel(q, level)
		}
	}
	return koi
}

// distance is in body lengths, positive inside the layer. Rows wrap around the body.
func distance(f pattern.Field, column, row, layer int) float64 {
	return (float64(f.Pix[4*(row%f.Height*f.Width+column)+layer]) - 127.5) / 127.5 * pattern.Spread
}

func TestAnyGenomeGivesASeamlessDistanceField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		koi := anyKoi(t)
		if err := koi.Validate(); err != nil {
			t.Fatal(err)
		}
		grown := pattern.Grow(koi)
		height := rapid.SampledFrom([]int{16, 32, 64, 128}).Draw(t, "height")
		f := grown.Field(height)
		if f.Height != height || f.Width != 2*height || len(f.Pix) != 4*f.Width*f.Height {
			t.Fatalf("a field of height %d is %d by %d in %d bytes", height, f.Width, f.Height, len(f.Pix))
		}
		// A distance changes no faster than one moves, and that holds across the belly seam too.
		limit := 1.5/float64(f.Width) + 0.002
		for i := range (f.Width - 1) * f.Height {
			column, row := i/f.Height, i%f.Height
			for layer := range genome.LayerCount {
				here := distance(f, column, row, layer)
				if math.Abs(here-distance(f, column+1, row, layer)) > limit || math.Abs(here-distance(f, column, row+1, layer)) > limit {
					t.Fatalf("layer %d jumps at column %d, row %d", layer, column, row)
				}
			}
		}
		seen := variety.Judge(koi.Traits(), grown)
		if total := seen.Covers[0] + seen.Covers[1] + seen.Covers[2] + seen.Covers[3]; seen.Variety == "" || total < 0.98 || total > 1.001 {
			t.Fatalf("judged as %+v", seen)
		}
	})
}

func specimen(t *testing.T, name string, rng *rand.Rand) genome.Koi {
	t.Helper()
	koi, err := variety.Specimen(name, rng)
	if err != nil {
		t.Fatal(err)
	}
	return koi
}

func TestFieldsHoldTrueDistances(t *testing.T) {
	f := pattern.Grow(specimen(t, "Sanke", rand.New(rand.NewPCG(1, 1)))).Field(64)
	texel := 1 / float64(f.Width)
	for i := 0; i < f.Width*f.Height; i += 7 {
		column, row := i%f.Width, i/f.Width
		got, want := distance(f, column, row, genome.PatchLayer), pattern.Spread
		for other := range f.Width * f.Height {
			if x, y := other%f.Width, other/f.Width; distance(f, x, y, genome.PatchLayer) > 0 != (got > 0) {
				rows := math.Abs(float64(y - row))
				want = min(want, (math.Hypot(float64(x-column), min(rows, float64(f.Height)-rows))-0.5)*texel)
			}
		}
		if math.Abs(math.Abs(got)-want) > texel {
			t.Fatalf("column %d, row %d holds %.4f, and the other side is %.4f away", column, row, got, want)
		}
	}
}

func TestEverySizeShowsTheSameShapes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"Sanke", "Showa", "Asagi", "Kumonryu", "Tancho"} {
		grown := pattern.Grow(specimen(t, name, rng))
		largest := grown.Field(128)
		for _, height := range []int{16, 32, 64} {
			f := grown.Field(height)
			scale := 128 / height
			differ := 0
			for i := range f.Width * f.Height * genome.LayerCount {
				column := i % f.Width
				row := i / f.Width % f.Height
				layer := i / (f.Width * f.Height)
				small := distance(f, column, row, layer)
				large := distance(largest, column*scale+scale/2, row*scale+scale/2, layer)
				if small*large < 0 && math.Abs(small-large) > 0.5/float64(f.Width) {
					differ++
				}
			}
			if differ > f.Width*f.Height/100 {
				t.Errorf("%s: %d texels at height %d are on the other side of an edge at 128", name, differ, height)
			}
		}
	}
}

func TestChildrenTakeAfterTheirParentsAndNoTwoAreEqual(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	unlikeness := func(a, b genome.Koi) (sum float64) {
		other := pattern.Grow(b).Field(16)
		for i, level := range pattern.Grow(a).Field(16).Pix {
			difference := float64(level) - float64(other.Pix[i])
			sum += difference * difference
		}
		return sum
	}
	var twins, parents, siblings, strangers float64
	for range 150 {
		a, b := specimen(t, "Kohaku", rng), specimen(t, "Kohaku", rng)
		child, sibling := genome.Breed(a, b, 0, rng), genome.Breed(a, b, 0, rng)
		twin := child
		twin.Seed++
		if unlikeness(child, twin) == 0 {
			t.Fatal("two koi with the same genes have one pattern")
		}
		twins += unlikeness(child, twin)
		parents += (unlikeness(child, a) + unlikeness(child, b)) / 2
		siblings += unlikeness(child, sibling)
		strangers += unlikeness(child, genome.Breed(specimen(t, "Kohaku", rng), specimen(t, "Kohaku", rng), 0, rng))
	}
	t.Logf("squared difference, with a stranger's as 1: twin %.2f, parent %.2f, sibling %.2f",
		twins/strangers, parents/strangers, siblings/strangers)
	if max(parents, siblings) > 0.9*strangers {
		t.Error("want kin to differ by at most 0.9")
	}
}

// A traded koi must look the same in every release. If a hash changes, keep the old growth for the koi that were
// born under it, and raise genome.Generator.
func TestPinnedKoiKeepTheirPatterns(t *testing.T) {
	for _, c := range []struct {
		generator                          uint8
		patches, sumi, spots, design, want string
	}{
		{1, "pp", "UU", "bb", "dd", "cb3a84ba88a2eec3"},
		{1, "pp", "uu", "Bb", "dd", "2ea5f9cc12217a9e"},
		{1, "tt", "ww", "bb", "dd", "6ff258df7e573ac3"},
		{1, "ff", "UU", "Bb", "Dd", "f602b8084cb9ec0f"},
		{1, "OO", "UU", "bb", "EE", "d755e3c45cafb3e0"},
		{1, "II", "UU", "bb", "XX", "144eaa42335eef41"},
		{2, "pp", "UU", "bb", "dd", "48473ac52e6ff037"},
		{2, "tt", "UU", "bb", "dd", "79e6b2c2e2c69720"},
		{2, "ff", "UU", "bb", "dd", "81b393e8591455e5"},
	} {
		hash := fnv.New64a()
		for seed := range uint32(8) {
			koi := genome.Koi{Seed: seed * 0x9e3779b9, Generator: c.generator}
			for q := range genome.QuantityCount {
				for i := range koi.Sets {
					koi.Sets[i].Doses[q] = (2*seed + uint32(i) + 1) * (uint32(q) + 3) * 0x85ebca6b >> (32 - q.Genes())
				}
			}
			for gene, alleles := range map[string]string{"patches": c.patches, "sumi": c.sumi, "spots": c.spots, "design": c.design} {
				if err := koi.SetGene(gene, alleles); err != nil {
					t.Fatal(err)
				}
			}
			grown := pattern.Grow(koi)
			for _, height := range []int{16, 32, 64, 128} {
				hash.Write(grown.Field(height).Pix)
			}
			if !bytes.Equal(grown.Field(16).Pix, pattern.Grow(koi).Field(16).Pix) {
				t.Error("growing a koi again gives another pattern")
			}
		}
		if got := fmt.Sprintf("%016x", hash.Sum64()); got != c.want {
			t.Errorf("%+v hashes to %s", c, got)
		}
	}
}
