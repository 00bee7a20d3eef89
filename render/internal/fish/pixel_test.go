package fish

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/internal/pixeltest"
	"nishiki/procgen/genome"
	"nishiki/procgen/pattern"
)

// styleSizes has a length on screen for each style.
var styleSizes = [styles]float32{30, 100, 280}

// marked is a white koi with red and black where two signed distances, over the field's columns and rows, are positive.
func marked(t *testing.T, red, black func(along, around float32) float32) Koi {
	k := specimen(t, "Sanke")
	var pix [pattern.ThumbnailBytes]byte
	k.Pattern.Unpack(&pix)
	for i := range thumbWidth * thumbHeight {
		along := (float32(i%thumbWidth) + 0.5) / thumbWidth
		around := (float32(i/thumbWidth) + 0.5) / thumbHeight
		for layer, inside := range [...]float32{-1, red(along, around), black(along, around)} {
			pix[4*i+layer] = byte(127.5 + 127.5*scalar.Clamp(inside/pattern.Spread, -1, 1))
		}
	}
	*k.Pattern = pattern.Pack(pix[:])
	return k
}

func nowhere(_, _ float32) float32 { return -1 }

func TestColoursLandWhereTheFieldSays(t *testing.T) {
	pixeltest.Require(t)
	p := newPainter(t, false)
	k := marked(t,
		func(along, around float32) float32 { return min(0.45-along, 0.5-around) },
		func(along, _ float32) float32 { return along - 0.6 })
	for style, px := range styleSizes {
		lens := lensAt(0, 90, px, 320, 200)
		shot := portrait(p, lens, k)
		left := shot.at(lens, 0.25, 0.08, -0.055)
		right := shot.at(lens, 0.25, 0.08, 0.05)
		rear := shot.at(lens, -0.06, 0.06, 0.03)
		if !isRed(left) || !isWhite(right) || !isBlack(rear) || !isWater(shot.at(lens, -0.15, 0, 0.25)) {
			t.Errorf("style %d: the left shoulder is %v, the right %v and the rear %v", style, left, right, rear)
		}
	}
}

func TestTheFarSideDoesNotShow(t *testing.T) {
	pixeltest.Require(t)
	p := newPainter(t, false)
	redLeftFlank := marked(t, func(along, around float32) float32 {
		return min(0.07-scalar.Abs(around-0.22), 0.2-scalar.Abs(along-0.55))
	}, nowhere)
	for style, px := range styleSizes {
		for _, yaw := range []float32{-35, 0, 35} {
			if red := portrait(p, lensAt(yaw, 20, px, 320, 200), redLeftFlank).count(isRed); red > 0 {
				t.Errorf("style %d, yaw %g: %d red pixels show from the right", style, yaw, red)
			}
			if portrait(p, lensAt(yaw+180, 20, px, 320, 200), redLeftFlank).count(isRed) == 0 {
				t.Errorf("style %d, yaw %g: no red shows from the left", style, yaw)
			}
		}
	}
}

func TestNeighbouringLevelsOfDetailLookAlike(t *testing.T) {
	pixeltest.Require(t)
	p := newPainter(t, true)
	limits := map[float32]float32{p.look.MeshFrom: 0.14}
	for _, px := range append(levelFromPx[:], cuts[0].belowPx, cuts[1].belowPx, cuts[2].belowPx) {
		limits[px] = 0.06
	}
	for _, name := range []string{"Showa", "Asagi", "Yamabuki Ogon"} {
		k := specimen(t, name)
		for px, limit := range limits {
			lens := lensAt(30, 60, px, int(px)+20, int(px)+20)
			var shots [2]picture
			for i, detail := range [...]float32{0.93, 1.05} {
				p.Detail = detail
				settle(p, lens, []Koi{k})
				shots[i] = portrait(p, lens, k)
			}
			if d := shots[0].difference(shots[1]); !(d < limit) {
				t.Errorf("%s at %g px: the levels differ by %g", name, px, d)
			}
		}
	}
}

func TestEachKindOfSkinShows(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 280, 320, 200)
	k := specimen(t, "Kohaku")
	plain := k.Figure.Traits
	shots := map[string]picture{}
	for name, change := range map[string]func(*genome.Traits){
		"plain":    func(*genome.Traits) {},
		"metallic": func(t *genome.Traits) { t.Metallic = true },
		"ginrin":   func(t *genome.Traits) { t.Ginrin = true },
		"striped":  func(t *genome.Traits) { t.Spotted = true },
		"doitsu":   func(t *genome.Traits) { t.Scales = genome.Leather },
		"goshiki":  func(t *genome.Traits) { t.Net = genome.NetOnBase },
		"shusui":   func(t *genome.Traits) { t.Net, t.Scales = genome.NetOnBase, genome.MirrorScales },
		"koromo":   func(t *genome.Traits) { t.Net = genome.NetOnRed },
		"pinecone": func(t *genome.Traits) { t.Net = genome.Pinecone },
	} {
		k.Figure.Traits = plain
		change(&k.Figure.Traits)
		shot := portrait(p, lens, k)
		for other, earlier := range shots {
			if d := shot.difference(earlier); d < 0.005 {
				t.Errorf("%s and %s differ by only %g", name, other, d)
			}
		}
		shots[name] = shot
	}
}

func TestAKoiWithNoSlotKeepsItsColours(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 30, 64, 64)
	k := marked(t, func(along, _ float32) float32 { return 0.4 - along }, nowhere)
	p.atlas.uploadBytes = 0
	shot := portrait(p, lens, k)
	head, rear := shot.at(lens, 0.33, 0, 0.04), shot.at(lens, 0, 0, 0)
	if len(p.atlas.shelves[0].index) > 0 || !isRed(head) || !isWhite(rear) {
		t.Errorf("the head is %v and the rear %v", head, rear)
	}
}

func TestTheHigherKoiIsOnTopAndOthersAreCulled(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 100, 128, 128)
	fry := specimen(t, "Benigoi")
	adult := specimen(t, "Karasu")
	away := specimen(t, "Kohaku")
	fry.Pose.LengthM = 0.3
	fry.Pose.At[0] = 0.02
	away.Pose.At[0] = 9
	for _, height := range []float32{-0.2, 0.2} {
		fry.Pose.At[1] = height
		var drawn int
		shot := photograph(lens, func(onto *ebiten.Image) { drawn = p.Draw(onto, lens, []Koi{fry, away, adult}, Air) })
		if red := shot.count(isRed); drawn != 2 || red > 0 != (height > 0) {
			t.Errorf("with the fry at %g m, %d koi are drawn and %d pixels are red", height, drawn, red)
		}
	}
}

func TestASubImageHasItsOwnCorner(t *testing.T) {
	pixeltest.Require(t)
	p, k := newPainter(t, false), []Koi{specimen(t, "Kohaku")}
	for style, px := range styleSizes {
		lens, corner := lensAt(0, 60, px, 160, 100), image.Pt(70, 40)
		draw := func(onto *ebiten.Image) {
			p.DrawShadows(onto, lens, k, Air)
			p.Draw(onto, lens, k, Air)
		}
		alone := photograph(lens, draw)
		inset := photograph(lensAt(0, 60, px, 256, 160), func(onto *ebiten.Image) { draw(onto.RecyclableSubImage(alone.Rect.Add(corner))) })
		moved := picture{&image.RGBA{Pix: inset.Pix[inset.PixOffset(corner.X, corner.Y):], Stride: inset.Stride, Rect: alone.Rect}}
		if d := alone.difference(moved); !(d < 0.005) {
			t.Errorf("style %d: the picture in a sub-image differs by %g", style, d)
		}
	}
}

func TestDeepWhitesStayWhite(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 100, 128, 128)
	k := marked(t, nowhere, nowhere)
	k.Pose.At[1] = -0.8
	dry := portrait(p, lens, k).at(lens, 0.25, -0.6, 0)
	wet := photograph(lens, func(onto *ebiten.Image) { p.Draw(onto, lens, []Koi{k}, Underwater) }).at(lens, 0.25, -0.6, 0)
	if !isWhite(wet) || wet[0] > dry[0]-0.03 {
		t.Errorf("white is %v in air and %v deep in water", dry, wet)
	}
}

func TestOpacityFadesAndHighlightGlows(t *testing.T) {
	pixeltest.Require(t)
	p := newPainter(t, false)
	for style, px := range styleSizes {
		k, lens := specimen(t, "Benigoi"), lensAt(0, 90, px, 320, 200)
		solid := portrait(p, lens, k)
		k.Opacity = 0.5
		back := func(shot picture) assets.Color { return shot.at(lens, 0.3, 0.08, 0.04) }
		if got, want := back(portrait(p, lens, k)), back(solid).Mix(jade, 0.5); gap(got, want) > 0.03 {
			t.Errorf("style %d: half faded, the back is %v, want %v", style, got, want)
		}
		k.Opacity, k.Highlight = 1, 1
		lit := portrait(p, lens, k)
		if glow := solid.count(isWater) - lit.count(isWater); float32(glow) < 2*px || !isRed(back(lit)) {
			t.Errorf("style %d: the glow covers %d pixels and leaves the back %v", style, glow, back(lit))
		}
	}
}

func TestAShadowFallsAwayFromTheSunAndSoftens(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 80, 256, 256)
	k := specimen(t, "Kohaku")
	k.FloorM = 0
	var soft [2]int
	for i, fall := range [...]float32{0.1, 0.9} {
		k.Pose.At[1] = fall
		shot := photograph(lens, func(onto *ebiten.Image) { p.DrawShadows(onto, lens, []Koi{k}, Air) })
		shift := p.light.ShadowShift().Mul(fall)
		core := shot.at(lens, 0.2+shift[0], 0, shift[1])
		if core[1] > jade[1]-0.1 || !isWater(shot.at(lens, shift[0], 0, shift[1]+0.4)) {
			t.Errorf("after a fall of %g m, the shadow's core is %v", fall, core)
		}
		soft[i] = shot.count(func(c assets.Color) bool { return !isWater(c) && gap(c, core) > 0.02 })
	}
	if soft[1] < soft[0]*5/4 {
		t.Errorf("the soft edge covers %d pixels low down and %d high up", soft[0], soft[1])
	}
}

func TestHitAgreesWithThePicture(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(40, 55, 120, 160, 160)
	k := specimen(t, "Karasu")
	k.Pose.At[1] = -0.3
	k.Pose.Bend = [components.Joints]float32{0.3, 0.7, 1, 1.2}
	shot := photograph(lens, func(onto *ebiten.Image) { p.Draw(onto, lens, []Koi{k}, Underwater) })
	hits, wrong := 0, 0
	for y := range 160 {
		for x := range 160 {
			miss := p.Hit(lens, &k, Underwater, float32(x)+0.5, float32(y)+0.5)
			water := isWater(shot.color(x, y))
			if miss == 0 {
				hits++
			}
			if miss == 0 && water || miss > 120*k.Figure.Body.PectoralReach+2 && !water {
				wrong++
			}
		}
	}
	if hits < 1000 || wrong > hits/15 {
		t.Errorf("of %d hits, %d disagree with the picture", hits, wrong)
	}
}

func TestTuningReachesThePigments(t *testing.T) {
	pixeltest.Require(t)
	p, lens := newPainter(t, false), lensAt(0, 90, 100, 128, 128)
	tuning, err := defaults.With("koi.red", "#111")
	if err != nil {
		t.Fatal(err)
	}
	p.BeginFrame(tuning)
	if back := portrait(p, lens, specimen(t, "Benigoi")).at(lens, 0.25, 0.08, 0.05); !isBlack(back) {
		t.Errorf("with red tuned to black, a Benigoi is %v", back)
	}
}
