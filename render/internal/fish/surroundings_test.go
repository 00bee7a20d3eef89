package fish

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/pixeltest"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

func gardenAt(hour, cloud float32, seconds float64, flames ...mgl32.Vec3) *Surroundings {
	light := paint.LightUnder(defaults, components.Sky{Hour: hour, Cloud: cloud})
	return &Surroundings{Light: &light, Flames: flames, Seconds: seconds}
}

func swimming(p *Painter, around *Surroundings, lens *view.Lens, k Koi, heightM float32) picture {
	k.Pose.At[1] = heightM
	p.Around = around
	defer func() { p.Around = nil }()
	p.Relight(NewLighting(around.Light.ForKoi(defaults)))
	return photograph(lens, func(onto *ebiten.Image) { p.Draw(onto, lens, []Koi{k}, Underwater) })
}

func TestDepthAndTheHourColourAKoiInEveryStyle(t *testing.T) {
	pixeltest.Require(t)
	p, k := newPainter(t, false), marked(t, nowhere, nowhere)
	for style, px := range styleSizes {
		lens := lensAt(0, 90, px, 320, 200)
		back := func(around *Surroundings, heightM float32) assets.Color {
			return swimming(p, around, lens, k, heightM).at(lens, 0.2, heightM*p.light.Flattening, 0)
		}
		overcast := gardenAt(12, 1, 0)
		shallow, deep := back(overcast, -0.15), back(overcast, -1)
		if gap(deep, jade) > 0.8*gap(shallow, jade) || gap(deep, jade) < 0.1 {
			t.Errorf("style %d: white is %v near the surface and %v in the deep", style, shallow, deep)
		}
		night, lamplit := back(gardenAt(0, 0, 0), -0.15), back(gardenAt(0, 0, 0, mgl32.Vec3{1, 1, 0}), -0.15)
		if night[0] > 0.8*shallow[0] || night[2] < 0.55 || lamplit[0] < night[0]+0.1 {
			t.Errorf("style %d: white is %v by night, and %v by a lantern", style, night, lamplit)
		}
	}
}

func TestOnlySunshineDapplesAKoi(t *testing.T) {
	pixeltest.Require(t)
	p, k, lens := newPainter(t, false), specimen(t, "Chagoi"), lensAt(0, 90, 100, 128, 64)
	change := func(cloud float32) float32 {
		return swimming(p, gardenAt(12, cloud, 0), lens, k, -0.3).difference(swimming(p, gardenAt(12, cloud, 1), lens, k, -0.3))
	}
	if sunny, dull := change(0), change(1); sunny < 0.01 || dull > 0 {
		t.Errorf("in a second it changes by %g in the sun, and by %g under cloud", sunny, dull)
	}
}

func TestOnlyAShallowKoiLeavesAWake(t *testing.T) {
	pixeltest.Require(t)
	p, k, lens := newPainter(t, false), marked(t, nowhere, nowhere), lensAt(0, 90, 100, 320, 200)
	p.Around = gardenAt(12, 1, 0)
	// A wake adds light and no alpha, which tells it from the koi.
	crests := func(heightM float32) (pixels int) {
		k.Pose.At[1] = heightM
		shot := photograph(lens, func(onto *ebiten.Image) {
			onto.Clear()
			p.Draw(onto, lens, []Koi{k}, Underwater)
		})
		for texel := range slices.Chunk(shot.Pix, 4) {
			if texel[1] > 16 && texel[3] == 0 {
				pixels++
			}
		}
		return pixels
	}
	if shallow, deep := crests(-0.1), crests(-0.8); shallow < 100 || deep > 0 {
		t.Errorf("the wake has %d pixels at the surface, and %d in the deep", shallow, deep)
	}
}

func TestAKoiShadesOnlyThoseUnderIt(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 100, 320, 200)
	p.Around = gardenAt(12, 0, 0)
	koi := []Koi{specimen(t, "Chagoi"), specimen(t, "Chagoi"), specimen(t, "Chagoi")}
	koi[0].Pose.At, koi[1].Pose.At, koi[2].Pose.At = mgl32.Vec3{0, -0.4, 0}, mgl32.Vec3{0, -0.1, 0}, mgl32.Vec3{0, -0.4, 0.8}
	p.aim(image.Point{}, lens, Underwater)
	seen := p.scene.cull(nil, koi, 1)
	var above overshadow
	above.gather(&p.scene, koi, seen, p.light.ShadowShift())
	for i, want := range []bool{true, false, false} {
		above.choose(&p.scene, &koi[i], &seen[i])
		if shade := above.at(seen[i].px, seen[i].py); shade > 0 != want {
			t.Errorf("koi %d has a shade of %g", i, shade)
		}
	}
}

func TestAnOpenMouthShowsFromAbove(t *testing.T) {
	pixeltest.Require(t)
	p, k := newPainter(t, false), marked(t, nowhere, nowhere)
	k.Pose.Pitch = 0.3
	for _, px := range styleSizes[middleStyle:] {
		for _, yaw := range []float32{0, 90, 270} {
			lens := lensAt(yaw, 60, px, 320, 320)
			k.Pose.Gape = 0
			shut := portrait(p, lens, k).count(isBlack)
			k.Pose.Gape = 1
			if open := portrait(p, lens, k).count(isBlack); open < shut+3 {
				t.Errorf("at %g px and yaw %g, %d pixels are dark with it open and %d with it shut", px, yaw, open, shut)
			}
		}
	}
}

func TestALanternFadesBeforeAnotherTakesItsPlace(t *testing.T) {
	flames := []mgl32.Vec3{{9, 1, 0}, {1, 1, 0}, {-9, 1, 0}, {0, 1, 3}, {2, 1, 0}, {30, 1, 0}}
	got := nearestLanterns(flames, mgl32.Vec3{}, 1)
	if want := []float32{1, 0, 1, 2, 0, 1, 0, 3, 1, 9, 0, 0}; !slices.Equal(got[:], want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
