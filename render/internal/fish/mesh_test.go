package fish

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/render/internal/paint"
)

func anyGenes(t *rapid.T) genome.Koi {
	genes := genome.Koi{Seed: rapid.Uint32().Draw(t, "seed"), Generator: genome.Generator}
	for i := range genes.Sets {
		for gene := range genome.GeneCount {
			genes.Sets[i].Alleles[gene] = genome.Allele(rapid.IntRange(0, gene.AlleleCount()-1).Draw(t, gene.String()))
		}
	}
	for quantity := range genome.QuantityCount {
		genes.SetLevel(quantity, rapid.IntRange(0, genome.MaxLevel).Draw(t, quantity.String()))
	}
	if genes.Validate() != nil {
		genes.Sets[0].Alleles[genome.Nude] = genome.Absent
	}
	return genes
}

// anyPose goes a little past each range, as extrapolation does.
func anyPose(t *rapid.T) components.Pose {
	between := func(name string, least, most float32) float32 { return rapid.Float32Range(least, most).Draw(t, name) }
	sin, cos := scalar.Sincos(between("heading", 0, scalar.Tau))
	pose := components.Pose{
		At: mgl32.Vec3{between("x", -1, 1), between("y", -1, 1), between("z", -1, 1)}, Heading: mgl32.Vec2{cos, sin},
		Pitch: between("pitch", -1.6, 1.6), LengthM: between("length", 0, 1.5),
		Beat: between("beat", 0, 2), Effort: between("effort", -0.1, 1.2), Fan: between("fan", -0.1, 1.1),
	}
	for i := range pose.Bend {
		pose.Bend[i] = between("bend", -3.2, 3.2)
	}
	return pose
}

func checkFinite(t *rapid.T, batch *paint.Batch) {
	for i, v := range batch.Vertices {
		sum := float64(v.DstX + v.DstY + v.SrcX + v.SrcY + v.ColorR + v.ColorG + v.ColorB + v.ColorA)
		if math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("vertex %d is %+v", i, v)
		}
		if max(v.Custom0, v.Custom1, v.Custom2, v.Custom3) >= 1<<20 {
			t.Fatalf("vertex %d packs more than 20 bits: %+v", i, v)
		}
	}
	if len(batch.Indices) > 0 && int(slices.Max(batch.Indices)) >= len(batch.Vertices) {
		t.Fatalf("an index is past the %d vertices", len(batch.Vertices))
	}
}

func TestAnyKoiInAnyPoseGivesAFiniteMesh(t *testing.T) {
	p := newPainter(t, false)
	var built [styles]int
	rapid.Check(t, func(t *rapid.T) {
		k := koiOf(anyGenes(t))
		k.Pose = anyPose(t)
		k.Highlight = rapid.Float32Range(0, 1).Draw(t, "highlight")
		// Round angles look exactly along the koi's axes, where arcs and billboards degenerate.
		yaw := 15 * rapid.IntRange(0, 23).Draw(t, "yaw")
		pitch := 15 * rapid.IntRange(-6, 6).Draw(t, "camera pitch")
		medium := rapid.SampledFrom([]Medium{Underwater, Air}).Draw(t, "medium")
		for _, metrePx := range []float32{2, 20, 50, 100, 250, 800, 8000} {
			lens := lensAt(float32(yaw), float32(pitch), metrePx, 640, 640)
			p.aim(image.Point{}, lens, medium)
			p.arrange([]Koi{k})
			p.build([]Koi{k}, medium, func(s style, _ koilook.Effect) {
				built[s]++
				checkFinite(t, &p.batch)
			})
			p.buildShadows([]Koi{k}, func() { checkFinite(t, &p.batch) })
			if miss := p.Hit(lens, &k, medium, 320, 320); !(miss >= 0) {
				t.Fatalf("Hit gives %g", miss)
			}
		}
	})
	if slices.Contains(built[:], 0) {
		t.Errorf("the styles were built %v times", built)
	}
}

func TestAnArcIsTheSkinThatFacesTheCamera(t *testing.T) {
	k := specimen(t, "Kohaku")
	k.Pose.Bend = [components.Joints]float32{0.2, 0.4, 0.6, 0.7}
	rapid.Check(t, func(t *rapid.T) {
		lens := lensAt(float32(rapid.IntRange(0, 359).Draw(t, "yaw")), float32(rapid.IntRange(-90, 90).Draw(t, "pitch")), 300, 400, 400)
		s := sceneOf(lens, lookSection.Of(defaults), &bodyCache{}, 1, Air)
		var f figure
		f.pose(&s, &k, maxVertebrae)
		ring := f.section(float32(rapid.IntRange(1, 95).Draw(t, "place")) / 100)
		middle, half := ring.arc(f.eye)
		for off := float32(-0.49); off < 0.5; off += 0.02 {
			facing := f.faces(ring.skin(middle + off))
			if inArc := scalar.Abs(off) < half; inArc && facing < -0.16 || !inArc && facing > 0.16 {
				t.Fatalf("%g turns from the middle of an arc of ±%g, the skin faces the camera by %g", off, half, facing)
			}
		}
	})
}

func TestTheSpineFollowsTheBendAndKeepsItsLength(t *testing.T) {
	st := stroke{bend: [...]float32{0, 0.5, 1, 1, 1}}
	var s spine
	s.lay(&st, maxVertebrae)
	if nose := s.at(0); nose.x != components.Shoulder || nose.z != 0 {
		t.Errorf("the head is not stiff: the nose is at %+v", nose)
	}
	// A koi that headed more toward z before came from the other side.
	if tail := s.at(1); scalar.Abs(scalar.Atan2(tail.sin, tail.cos)-1) > 0.01 || tail.z > -0.4 {
		t.Errorf("the tail is at %+v", tail)
	}
	var length float32
	for i := range 100 {
		a, b := s.at(float32(i)/100), s.at(float32(i+1)/100)
		length += scalar.Hypot(a.x-b.x, a.z-b.z)
	}
	if scalar.Abs(length-1) > 0.005 {
		t.Errorf("the bent koi is %g long", length)
	}
}

func TestFastTrigonometryIsClose(t *testing.T) {
	for turns := float32(-3); turns < 3; turns += 0.003 {
		sin, cos := scalar.Sincos(turns * scalar.Tau)
		if got := fastSin(turns); scalar.Abs(got-sin) > 0.0012 {
			t.Fatalf("wave(%g) = %g, want %g", turns, got, sin)
		}
		if got, want := fastAtan2(sin, cos), scalar.Atan2(sin, cos)/scalar.Tau; scalar.Abs(got-want) > 0.002 {
			t.Fatalf("bearing(%g, %g) = %g, want %g", sin, cos, got, want)
		}
	}
}

func TestACrowdIsOrderedInFewDrawCalls(t *testing.T) {
	p, lens := newPainter(t, false), lensAt(0, 90, 60, 640, 360)
	koi := crowd(specimen(t, "Kohaku"), 200, lens)
	for i := 0; i < len(koi); i += 2 {
		koi[i].Pose.LengthM = 0.2
	}
	p.aim(image.Point{}, lens, Air)
	ordered := func(koi []Koi) []visibleKoi {
		seen := p.scene.cull(nil, koi, 1)
		ordered, _ := drawingOrder(seen, make([]visibleKoi, len(seen)))
		return ordered
	}
	byHeight := func(a, b visibleKoi) int { return int(a.height) - int(b.height) }
	if few := ordered(koi[:maxStyleSwitches]); len(few) != maxStyleSwitches || !slices.IsSortedFunc(few, byHeight) {
		t.Errorf("a few koi are not lowest first: %v", few)
	}
	if all := ordered(koi); !slices.IsSortedFunc(all[:100], byHeight) || !slices.IsSortedFunc(all[100:], byHeight) {
		t.Error("the koi of one style are not lowest first")
	}
	var batches []style
	p.arrange(koi)
	p.build(koi, Air, func(s style, _ koilook.Effect) { batches = append(batches, s) })
	if calls := len(slices.Compact(batches)); calls != 2 {
		t.Errorf("fry among adults took %d draw calls", calls)
	}
}

func TestBuildingAllocatesNothing(t *testing.T) {
	for _, c := range crowds {
		p, lens := newPainter(t, true), lensAt(0, 55, c.lengthPx, 1280, 720)
		koi := crowd(specimen(t, "Showa"), c.count, lens)
		settle(p, lens, koi)
		allocations := testing.AllocsPerRun(5, func() {
			frame(p, lens, koi)
			p.buildShadows(koi, func() {})
		})
		if allocations > 0 {
			t.Errorf("%s: %g allocations a frame", c.name, allocations)
		}
	}
}

var crowds = []struct {
	name     string
	count    int
	lengthPx float32
}{{"4096 at 12 px", 4096, 12}, {"40 at 80 px", 40, 80}, {"1 at 1000 px", 1, 1000}}

// BenchmarkBuild measures a frame's koi and shadows up to where Ebitengine takes the triangles.
func BenchmarkBuild(b *testing.B) {
	for _, c := range crowds {
		b.Run(c.name, func(b *testing.B) {
			p, lens := newPainter(b, true), lensAt(0, 55, c.lengthPx, 1280, 720)
			koi := crowd(specimen(b, "Showa"), c.count, lens)
			settle(p, lens, koi)
			b.ReportAllocs()
			for b.Loop() {
				p.buildShadows(koi, func() {})
				frame(p, lens, koi)
			}
		})
	}
}
