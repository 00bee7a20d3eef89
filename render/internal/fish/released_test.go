package fish

import (
	"image"
	"image/draw"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/pixeltest"
	"nishiki/procgen/genome"
)

// releasedKoi is one of the first generator, with some named genes. The seed settles its quantities too.
func releasedKoi(t *testing.T, seed uint32, genes string) genome.Koi {
	t.Helper()
	koi := genome.Koi{Seed: seed, Generator: genome.FirstGenerator}
	for q := range genome.QuantityCount {
		for i := range koi.Sets {
			koi.Sets[i].Doses[q] = (2*seed + uint32(i) + 1) * (uint32(q) + 3) * 0x85ebca6b >> (32 - q.Genes())
		}
	}
	for gene := range strings.FieldsSeq("hue=red/red " + genes) {
		name, alleles, _ := strings.Cut(gene, "=")
		if err := koi.SetGene(name, alleles); err != nil {
			t.Fatal(err)
		}
	}
	return koi
}

// inReleasedWater gives a test the first release's water, shadows and stroke, which are not part of a koi's looks.
func inReleasedWater(t *testing.T) {
	usual := defaults
	t.Cleanup(func() { defaults = usual })
	for key, value := range map[string]string{
		"light.shallow_color": "#7fd8c6", "light.deep_color": "#17767a", "light.clarity": "1.5", "koi.shadow_strength": "0.72",
		"koi.glide_sway": "0.3",
	} {
		tuned, err := defaults.With(key, value)
		if err != nil {
			t.Fatal(err)
		}
		defaults = tuned
	}
}

// The first release's shaders drew testdata/released.png: a row for each koi, and in it each style with its shadow.
func TestReleasedKoiKeepTheirLooks(t *testing.T) {
	pixeltest.Require(t)
	file, err := os.Open("testdata/released.png")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	released, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	const rowHeight = 120
	inReleasedWater(t)
	p := newPainter(t, true)
	for row, genes := range []string{
		"patches=pp spots=Bb ginrin=Gg", "patches=pp sumi=uu", "ground=slate/slate patches=ff net=aa",
		"lustre=mm net=cc patches=tt", "ground=slate/slate patches=ff net=aa scales=ss lustre=mm", "ground=brown/brown longfin=Ll",
	} {
		koi := []Koi{koiOf(releasedKoi(t, uint32(row), genes))}
		koi[0].Pose.At[1], koi[0].FloorM, koi[0].Youth = -0.1, -0.2, 1
		left := 0
		for style, px := range [styles]int{30, 90, 190} {
			lens := lensAt(0, 70, float32(px), px+20, rowHeight)
			settle(p, lens, koi)
			got := photograph(lens, func(onto *ebiten.Image) {
				p.DrawShadows(onto, lens, koi, Underwater)
				p.Draw(onto, lens, koi, Underwater)
			})
			want := picture{image.NewRGBA(got.Rect)}
			draw.Draw(want.RGBA, want.Rect, released, image.Pt(left, row*rowHeight), draw.Src)
			if d := got.difference(want); !(d < 0.002) {
				t.Errorf("%s in style %d differs from the release by %g", genes, style, d)
			}
			left += px + 20
		}
	}
}
