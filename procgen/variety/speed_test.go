package variety_test

import (
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

// samples is some koi of each named variety.
func samples(tb testing.TB, names ...string) []genome.Koi {
	rng := seeded(1)
	var koi []genome.Koi
	for range 8 {
		for _, name := range names {
			koi = append(koi, specimen(tb, name, rng))
		}
	}
	return koi
}

// BenchmarkGenerate is all that a distant koi needs: its pattern, its smallest field and its phenotype.
func BenchmarkGenerate(b *testing.B) {
	for _, set := range []struct {
		name string
		koi  []genome.Koi
	}{{"every", samples(b, variety.Names()...)}, {"Kohaku", samples(b, "Kohaku")}, {"Showa", samples(b, "Showa")}} {
		b.Run(set.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				koi := set.koi[i%len(set.koi)]
				grown := pattern.Grow(koi)
				grown.Field(16)
				variety.Judge(koi.Traits(), grown)
			}
		})
	}
}

func BenchmarkLargestField(b *testing.B) {
	grown := pattern.Grow(specimen(b, "Showa", seeded(1)))
	for b.Loop() {
		grown.Field(128)
	}
}

func BenchmarkSpecimen(b *testing.B) {
	rng, names := seeded(1), variety.Names()
	for i := 0; b.Loop(); i++ {
		specimen(b, names[i%len(names)], rng)
	}
}
