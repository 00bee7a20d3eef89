package fish

import (
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/scalar"
	"nishiki/internal/pixeltest"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/koilook"
	"nishiki/procgen/pattern"
	"nishiki/procgen/variety"
	"nishiki/render/internal/view"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	pixeltest.Main(m)
}

var (
	defaults = assets.Defaults()
	jade     = assets.Color{0.31, 0.65, 0.59}
)

// newPainter has a small cache. With no worker running, koi keep their thumbnails.
func newPainter(t testing.TB, working bool) *Painter {
	t.Helper()
	pool := procgen.NewPool(&profile.Profiler{}, nil)
	if working {
		t.Cleanup(pool.Close)
	} else {
		pool.Close()
	}
	p, err := NewPainter(assets.Files{}, pool.Patterns, 8<<20)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.atlas.image.Deallocate)
	return p
}

// koiOf is a metre long and lies straight, heading east, with its middle at the origin.
func koiOf(genes genome.Koi) Koi {
	thumbnail := pattern.Pack(pattern.Grow(genes).Field(thumbHeight).Pix)
	return Koi{
		Pose:  components.Pose{At: mgl32.Vec3{0.5 - components.Shoulder, 0, 0}, Heading: mgl32.Vec2{1, 0}, LengthM: 1, Effort: 0.2, Fan: 0.6},
		Genes: &genes, Figure: grow.Figure(genes), Pattern: &thumbnail, FloorM: -0.5, Opacity: 1,
	}
}

func specimen(t testing.TB, name string) Koi {
	t.Helper()
	genes, err := variety.Specimen(name, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	return koiOf(genes)
}

// lensAt looks at the origin, where a metre covers metrePx. Angles are in degrees.
func lensAt(yaw, pitch, metrePx float32, width, height int) *view.Lens {
	const fieldOfView = 0.3
	distance := float32(height) / 2 / float32(math.Tan(fieldOfView/2)) / metrePx
	orbit := view.Orbit{Yaw: mgl32.DegToRad(yaw), Pitch: mgl32.DegToRad(pitch), DistanceM: distance}
	lens := view.NewLens(orbit, fieldOfView, width, height)
	return &lens
}

// crowd scatters individuals that look like one koi over a picture.
func crowd(like Koi, count int, lens *view.Lens) []Koi {
	rng := rand.New(rand.NewPCG(3, 4))
	koi := make([]Koi, count)
	for i := range koi {
		genes := *like.Genes
		figure := *like.Figure
		thumbnail := *like.Pattern
		k := &koi[i]
		*k = like
		k.Genes = &genes
		k.Figure = &figure
		k.Pattern = &thumbnail
		at := lens.Under(rng.Float32()*lens.Width, rng.Float32()*lens.Height, 0)
		sin, cos := scalar.Sincos(rng.Float32() * scalar.Tau)
		k.Pose.At = mgl32.Vec3{at[0], -0.3 * rng.Float32(), at[1]}
		k.Pose.Heading = mgl32.Vec2{cos, sin}
		k.Pose.Beat = rng.Float32()
	}
	return koi
}

// frame builds a frame's triangles and draws nothing.
func frame(p *Painter, lens *view.Lens, koi []Koi) {
	p.BeginFrame(defaults)
	p.aim(image.Point{}, lens, Underwater)
	p.arrange(koi)
	p.build(koi, Underwater, func(style, koilook.Effect) {})
}

func settle(p *Painter, lens *view.Lens, koi []Koi) {
	frame(p, lens, koi)
	for ; !p.Settled(); frame(p, lens, koi) {
		runtime.Gosched()
	}
}

// picture is koi over jade water.
type picture struct{ *image.RGBA }

func photograph(lens *view.Lens, draw func(onto *ebiten.Image)) picture {
	onto := ebiten.NewImage(int(lens.Width), int(lens.Height))
	defer onto.Deallocate()
	onto.Fill(jade)
	draw(onto)
	shot := image.NewRGBA(onto.Bounds())
	onto.ReadPixels(shot.Pix)
	return picture{shot}
}

func portrait(p *Painter, lens *view.Lens, koi ...Koi) picture {
	return photograph(lens, func(onto *ebiten.Image) { p.Draw(onto, lens, koi, Air) })
}

func (p picture) color(x, y int) assets.Color {
	c := p.RGBAAt(x, y)
	return assets.Color{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
}

func (p picture) at(lens *view.Lens, x, y, z float32) assets.Color {
	px, py, _ := lens.Project(x, y, z)
	return p.color(int(px), int(py))
}

func (p picture) count(matches func(assets.Color) bool) (count int) {
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if matches(p.color(x, y)) {
				count++
			}
		}
	}
	return count
}

// difference is the mean gap between two pictures over the pixels in which either shows a koi.
func (p picture) difference(q picture) float32 {
	var sum, pixels float32
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if a, b := p.color(x, y), q.color(x, y); !isWater(a) || !isWater(b) {
				sum, pixels = sum+gap(a, b), pixels+1
			}
		}
	}
	return sum / pixels
}

func gap(a, b assets.Color) float32 {
	return (scalar.Abs(a[0]-b[0]) + scalar.Abs(a[1]-b[1]) + scalar.Abs(a[2]-b[2])) / 3
}

func isWater(c assets.Color) bool { return gap(c, jade) < 0.01 }
func isRed(c assets.Color) bool   { return c[0] > 0.5 && c[0] > c[1]+0.3 && c[0] > c[2]+0.3 }
func isWhite(c assets.Color) bool { return min(c[0], c[1], c[2]) > 0.65 }
func isBlack(c assets.Color) bool { return max(c[0], c[1], c[2]) < 0.4 }
