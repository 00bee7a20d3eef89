package fish

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/pixeltest"
	"nishiki/procgen/body"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
)

func requireFullRun(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it draws many koi")
	}
	pixeltest.Require(t)
}

// graded is a released koi but for the level of one quality.
func graded(t *testing.T, genes string, q genome.Quality, level int) Koi {
	k := koiOf(releasedKoi(t, 1, genes))
	k.Figure.Traits.Quality[q] = float32(level) / genome.MaxLevel
	k.Figure.Body = body.Build(k.Figure.Traits).Size
	return k
}

// mean averages a measure over the pixels that show a koi.
func (p picture) mean(measure func(assets.Color) float32) float32 {
	var sum float32
	pixels := p.count(func(c assets.Color) bool {
		if !isWater(c) {
			sum += measure(c)
		}
		return !isWater(c)
	})
	return sum / float32(pixels)
}

func TestABetterKoiLooksBetterInEveryStyle(t *testing.T) {
	requireFullRun(t)
	p := newPainter(t, false)
	by := func(measure func(assets.Color) float32) func(picture) float32 {
		return func(shot picture) float32 { return shot.mean(measure) }
	}
	for _, c := range []struct {
		quality genome.Quality
		genes   string
		merit   func(picture) float32
	}{
		{genome.Depth, "ground=red/red", by(func(c assets.Color) float32 { return -c[1] })},
		{genome.Depth, "ground=blue/blue", by(func(c assets.Color) float32 { return -c[0] })},
		{genome.Lacquer, "ground=black/black", by(func(c assets.Color) float32 { return -c[1] })},
		{genome.Purity, "", by(func(c assets.Color) float32 { return c[2] })},
		{genome.Evenness, "ground=yellow/yellow lustre=mm", by(func(c assets.Color) float32 { return max(c[0]+c[2]-1.2, 0) })},
		{genome.Bulk, "", func(shot picture) float32 { return -float32(shot.count(isWater)) }},
	} {
		for style, px := range styleSizes {
			var merits []float32
			for _, level := range []int{40, 85, 135, 190, 240} {
				merits = append(merits, c.merit(portrait(p, lensAt(0, 90, px, int(px)+20, int(px)*2/3), graded(t, c.genes, c.quality, level))))
			}
			for i := 1; i < len(merits); i++ {
				if merits[i] <= merits[i-1] {
					t.Errorf("%s of %q in style %d does not rise steadily: %v", c.quality, c.genes, style, merits)
					break
				}
			}
		}
	}
}

func TestSharpnessAndEvennessShowOnEveryKindOfMesh(t *testing.T) {
	requireFullRun(t)
	p := newPainter(t, false)
	for _, genes := range []string{"ground=brown/brown", "ground=black/black", "patches=pp sumi=uu", "ground=slate/slate net=aa"} {
		for _, px := range []float32{130, 250} {
			lens := lensAt(0, 90, px, 280, 160)
			for _, q := range []genome.Quality{genome.Sharpness, genome.Evenness} {
				poor, fine := portrait(p, lens, graded(t, genes, q, 40)), portrait(p, lens, graded(t, genes, q, 240))
				if d := poor.difference(fine); d < px/70000 {
					t.Errorf("%s changes %q at %g px by only %g", q, genes, px, d)
				}
			}
		}
	}
}

func TestAFrontEdgeBlursMoreThanARearOne(t *testing.T) {
	requireFullRun(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 280, 320, 200)
	k := graded(t, "patches=pp", genome.Sharpness, 40)
	k.Pattern = marked(t, func(along, _ float32) float32 { return min(along-0.36, 0.64-along) }, nowhere).Pattern
	sharp := graded(t, "patches=pp", genome.Sharpness, genome.FirstLevels[genome.Sharpness])
	sharp.Pattern = k.Pattern
	blurred, cut := portrait(p, lens, k), portrait(p, lens, sharp)
	var pink [2]int // behind the middle of the patch, and ahead of it
	for x := float32(-0.15); x < 0.35; x += 0.002 {
		for z := float32(-0.05); z < 0.05; z += 0.01 {
			if gap(blurred.at(lens, x, 0.08, z), cut.at(lens, x, 0.08, z)) > 0.1 {
				pink[bit(x > 0.1)]++
			}
		}
	}
	if pink[0] == 0 || pink[1] < pink[0]*3/2 {
		t.Errorf("blur changes %d samples at the rear edge and %d at the front edge", pink[0], pink[1])
	}
}

func TestLateBlackComesUpWithAge(t *testing.T) {
	requireFullRun(t)
	p := newPainter(t, false)
	for style, px := range styleSizes {
		lens := lensAt(0, 90, px, 320, 200)
		shoot := func(level int, youth float32) picture {
			k := graded(t, "ground=black/black", genome.LateBlack, level)
			k.Youth = youth
			return portrait(p, lens, k)
		}
		if d := shoot(240, 0).difference(shoot(0, 1)); d > 0 {
			t.Errorf("style %d: late black changes a grown koi by %g", style, d)
		}
		back := func(level int, youth float32) assets.Color { return shoot(level, youth).at(lens, 0.2, 0.08, 0.04) }
		fry, older, early := back(240, 1), back(240, 0.5), back(100, 1)
		if fry[2] < older[2]+0.1 || fry[2] < early[2]+0.1 || fry[2] < fry[0]+0.08 {
			t.Errorf("style %d: a fry's black is %v, later %v, and %v with earlier black", style, fry, older, early)
		}
	}
}

func TestEverySpeckShowsOnAnyColour(t *testing.T) {
	requireFullRun(t)
	p, lens := newPainter(t, true), lensAt(0, 90, 320, 340, 200)
	for _, name := range []string{"Platinum Ogon", "Benigoi", "Karasu", "Asagi", "Chagoi"} {
		genes, err := variety.Specimen(name, rand.New(rand.NewPCG(1, 2)), "clarity=20")
		if err != nil {
			t.Fatal(err)
		}
		clean := genes
		if err := clean.SetGene("clarity", "100"); err != nil {
			t.Fatal(err)
		}
		koi := []Koi{koiOf(genes), koiOf(clean)}
		settle(p, lens, koi)
		with, without := portrait(p, lens, koi[0]), portrait(p, lens, koi[1])
		s := sceneOf(lens, p.look, &p.bodies, 1, Air)
		var f figure
		f.pose(&s, &koi[0], maxVertebrae)
		for _, speck := range pattern.Specks(&genes) {
			ring := f.section(float32(speck.Along) / 4096)
			at, _ := ring.skin(float32(speck.Around)/4096 - 0.5)
			x, y, _ := f.pixel(at)
			if got, bare := with.color(int(x), int(y)), without.color(int(x), int(y)); gap(got, bare) < 0.08 {
				t.Errorf("%s: the speck %+v is %v on %v", name, speck, got, bare)
			}
		}
	}
}

func TestARibbonIsAsWideAsItsMesh(t *testing.T) {
	requireFullRun(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 200, 240, 140)
	for _, level := range []int{0, 128, 255} {
		k := graded(t, "ground=black/black", genome.Bulk, level)
		var areas [2]int
		for i, detail := range [...]float32{0.1, 1} {
			p.Detail = detail
			areas[i] = portrait(p, lens, k).count(func(c assets.Color) bool { return c[1] < 0.45 })
		}
		if ratio := float32(areas[0]) / float32(areas[1]); ratio < 0.8 || ratio > 1.15 {
			t.Errorf("at bulk %d, a ribbon covers %d pixels and a mesh %d", level, areas[0], areas[1])
		}
	}
}

// BenchmarkShade measures each style's shader on a crowd that fills the picture.
func BenchmarkShade(b *testing.B) {
	pixeltest.Require(b)
	for _, px := range styleSizes {
		b.Run(fmt.Sprintf("%g px", px), func(b *testing.B) {
			p, lens := newPainter(b, false), lensAt(0, 90, px, 640, 360)
			koi := crowd(specimen(b, "Showa"), int(1.5e6/(px*px)), lens)
			draw := func(onto *ebiten.Image) { p.Draw(onto, lens, koi, Underwater) }
			photograph(lens, draw) // the driver compiles the shader
			for b.Loop() {
				photograph(lens, draw)
				pixeltest.EndFrame()
			}
		})
	}
}
