package body

import (
	"flag"
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still choose another

func ordinaryTraits() genome.Traits {
	return genome.Traits{
		Build:   genome.Build{Back: 0.5, Belly: 0.5, Width: 0.5, Shoulder: 0.5, Head: 0.5, Wrist: 0.5},
		Fins:    genome.Fins{Pectoral: 0.5, Dorsal: 0.5, Tail: 0.5, Fork: 0.5},
		Quality: [genome.QualityCount]float32{genome.Bulk: 0.5},
	}
}

func TestAnyTraitsGiveAFishShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gene := func() float32 { return float32(rapid.IntRange(0, 4).Draw(t, "gene")) / 4 }
		b := Build(genome.Traits{
			Build:    genome.Build{Back: gene(), Belly: gene(), Width: gene(), Shoulder: gene(), Head: gene(), Wrist: gene()},
			Fins:     genome.Fins{Pectoral: gene(), Dorsal: gene(), Tail: gene(), Fork: gene()},
			Quality:  [genome.QualityCount]float32{genome.Bulk: gene()},
			LongFins: rapid.Bool().Draw(t, "long fins"),
		})
		widening := true
		for i, ring := range b.Rings {
			if !(ring.HalfWidth > 0 && ring.HalfWidth < 0.165 && ring.HalfHeight > 0 && ring.HalfHeight < 0.175) {
				t.Fatalf("ring %d is %+v", i, ring)
			}
			if !widening && ring.WidthSlope > 0 {
				t.Fatalf("the body swells a second time at ring %d", i)
			}
			widening = ring.WidthSlope > 0
		}
		if wrist := b.RingAt(0.91).HalfWidth; wrist > 0.6*b.HalfWidth {
			t.Fatalf("the wrist is %g wide and the shoulders %g", wrist, b.HalfWidth)
		}
		for _, fin := range []Fin{b.Pectoral, b.Ventral, b.Dorsal, b.Anal, b.Tail} {
			if !(slices.Min(fin[:]) > 0.01 && slices.Max(fin[:]) < 0.6) {
				t.Fatalf("a fin has the rays %v", fin)
			}
		}
	})
}

func TestEachGeneMovesItsMeasure(t *testing.T) {
	back := func(b *Body) float32 { r := b.RingAt(0.4); return r.Middle + r.HalfHeight }
	belly := func(b *Body) float32 { r := b.RingAt(0.5); return r.HalfHeight - r.Middle }
	for name, c := range map[string]struct {
		raise   func(*genome.Traits)
		measure func(*Body) float32
	}{
		"back":      {func(t *genome.Traits) { t.Build.Back = 1 }, back},
		"belly":     {func(t *genome.Traits) { t.Build.Belly = 1 }, belly},
		"width":     {func(t *genome.Traits) { t.Build.Width = 1 }, func(b *Body) float32 { return b.HalfWidth }},
		"bulk":      {func(t *genome.Traits) { t.Quality[genome.Bulk] = 1 }, func(b *Body) float32 { return b.HalfWidth }},
		"shoulder":  {func(t *genome.Traits) { t.Build.Shoulder = 1 }, func(b *Body) float32 { return b.RingAt(0.6).HalfWidth / b.RingAt(0.25).HalfWidth }},
		"head":      {func(t *genome.Traits) { t.Build.Head = 1 }, func(b *Body) float32 { return b.RingAt(0.04).HalfWidth }},
		"wrist":     {func(t *genome.Traits) { t.Build.Wrist = 1 }, func(b *Body) float32 { return b.RingAt(0.9).HalfHeight }},
		"pectoral":  {func(t *genome.Traits) { t.Fins.Pectoral = 1 }, func(b *Body) float32 { return b.Pectoral[4] }},
		"dorsal":    {func(t *genome.Traits) { t.Fins.Dorsal = 1 }, func(b *Body) float32 { return b.Dorsal[4] }},
		"tail":      {func(t *genome.Traits) { t.Fins.Tail = 1 }, func(b *Body) float32 { return b.Tail[2] }},
		"fork":      {func(t *genome.Traits) { t.Fins.Fork = 1 }, func(b *Body) float32 { return b.Tail[2] / b.Tail[RayCount/2] }},
		"long fins": {func(t *genome.Traits) { t.LongFins = true }, func(b *Body) float32 { return b.Length }},
	} {
		traits := ordinaryTraits()
		before := c.measure(Build(traits))
		c.raise(&traits)
		if after := c.measure(Build(traits)); after < 1.08*before {
			t.Errorf("%s at its most takes its measure from %g only to %g", name, before, after)
		}
	}
}

func TestBulkWidensAKoiHalfAgainAsMuchAsWidthDoes(t *testing.T) {
	bulky, wide := ordinaryTraits(), ordinaryTraits()
	bulky.Quality[genome.Bulk] = 1
	wide.Build.Width = 1
	usual := Build(ordinaryTraits()).HalfWidth
	if ratio := (Build(bulky).HalfWidth - usual) / (Build(wide).HalfWidth - usual); ratio < 1.35 || ratio > 1.65 {
		t.Errorf("bulk adds %g times what width does, and the judge counts 1.5", ratio)
	}
}

func TestRingAtFindsTheRings(t *testing.T) {
	b := Build(ordinaryTraits())
	for i, want := range b.Rings {
		if got := b.RingAt(RingPlace(i)); scalar.Abs(got.HalfWidth-want.HalfWidth) > 1e-5 {
			t.Errorf("ring %d is %g wide, but %g at its place", i, want.HalfWidth, got.HalfWidth)
		}
	}
}

// Lighting and the outline both come from the slopes.
func TestSlopesMatchTheRings(t *testing.T) {
	b := Build(ordinaryTraits())
	for i := 6; i < RingCount-1; i++ {
		rise := (b.Rings[i+1].HalfWidth - b.Rings[i-1].HalfWidth) / (Trunk * (RingPlace(i+1) - RingPlace(i-1)))
		if slope := b.Rings[i].WidthSlope; scalar.Abs(slope-rise) > 0.02 {
			t.Errorf("ring %d has the slope %g between neighbours that rise by %g", i, slope, rise)
		}
	}
}

func TestABodyIsSmall(t *testing.T) {
	if size := unsafe.Sizeof(Body{}); size > 2048 {
		t.Errorf("a body takes %d bytes, and a garden may hold 65,536", size)
	}
}

func BenchmarkBuild(b *testing.B) {
	traits := ordinaryTraits()
	for b.Loop() {
		Build(traits)
	}
}
