package render

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/scalar"
	"nishiki/internal/pixeltest"
	"nishiki/procgen"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/procgen/variety"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

func TestMain(m *testing.M) { pixeltest.Main(m) }

const width, height = 320, 240

// set is a straight shore along z = 0, with water to the south, and whatever a test stands there.
type set struct {
	*Renderer
	t      *testing.T
	world  *c.World
	stage  *snapshot.Stage
	mirror *ecs.Mirror
	pool   *procgen.Pool
	orbit  view.Orbit
	dt     float32 // of each frame; 0 for stills
}

func straightShore() *terrain.Shore {
	m := &terrain.Map{Grid: terrain.Grid{Columns: 200, Rows: 200}, Heart: mgl32.Vec2{6, 4}}
	m.Stream.Points = []mgl32.Vec2{{-24, -24}, {-23, -24}}
	for cell := range m.Columns * m.Rows {
		m.Wet = append(m.Wet, int16(1000*scalar.Clamp(m.Centre(0, cell/m.Columns)[1], -1, 1)))
	}
	return terrain.NewShore(m)
}

func newSet(t *testing.T, settings ...string) *set {
	t.Helper()
	pixeltest.Require(t)
	s := &set{t: t, world: ecs.NewWorld(), stage: snapshot.NewStage(assets.Defaults()), pool: procgen.NewPool(nil, nil)}
	t.Cleanup(s.pool.Close)
	s.mirror = ecs.NewMirror(s.world, s.stage.RenderWorld())
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, 0.7}, Pitch: 0.8, DistanceM: 7}
	shore := straightShore()
	s.world.Create(
		c.Clocks.With(c.Clock{}),
		c.Shores.With(shore),
		c.Grounds.With(c.Generated[*terrain.Ground]{Value: terrain.NewGround(shore)}),
	)
	var err error
	if s.Renderer, err = New(assets.Files{}, assets.Defaults(), s.pool.Patterns, nil); err != nil {
		t.Fatal(err)
	}
	s.tune("air.petals=0", "air.dragonflies=0")
	s.tune(settings...)
	s.draw() // the first frame aims the camera itself
	return s
}

func (s *set) tune(settings ...string) {
	s.t.Helper()
	s.stage.Hold(func(scene *snapshot.Scene) {
		for _, setting := range settings {
			key, value, _ := strings.Cut(setting, "=")
			var err error
			if scene.Tuning, err = scene.Tuning.With(key, value); err != nil {
				s.t.Fatal(err)
			}
		}
	})
}

// drawAt synchronises a tick, and draws the share t of the way to it from the one before.
func (s *set) drawAt(t float64) *image.RGBA {
	screen := ebiten.NewImage(width, height)
	defer screen.Deallocate()
	s.stage.Hold(func(scene *snapshot.Scene) {
		s.mirror.Copy()
		scene.Tick += 100 // long enough for everything to have faded in
		s.Read(scene, float64(scene.Tick-1)+t)
	})
	s.Camera.goal, s.Camera.now = s.orbit, s.orbit
	s.Draw(screen, s.dt)
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	return picture
}

func (s *set) draw() *image.RGBA { return s.drawAt(1) }

// stand adds one flat sheet, whose corners are at corner(u, v).
func (s *set) stand(at mgl32.Vec2, sprite model.Sprite, color assets.Color, corner func(u, v float32) mgl32.Vec3) c.ID {
	sheet := model.Build(func(mesh *model.Mesh, _ float32) {
		mesh.Grid(sprite, 4, 8, func(u, v float32) model.Vertex {
			return model.Vertex{At: corner(u, v), Normal: mgl32.Vec3{0, 1, 0}, Color: color}
		})
	})
	return s.world.Create(c.Placements.With(c.Placement{At: at}), c.Models.With(c.Generated[*model.Model]{Value: sheet}))
}

// redKoi adds a plain red koi, heading east.
func (s *set) redKoi(at mgl32.Vec3) c.ID {
	s.t.Helper()
	genes, err := variety.Specimen("Benigoi", rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		s.t.Fatal(err)
	}
	return s.world.Create(
		c.Poses.With(c.Pose{At: at, Heading: mgl32.Vec2{1, 0}, LengthM: 1}), c.Lives.With(c.Life{}), c.Genes.With(genes),
		c.Figures.With(c.Generated[*c.Figure]{Value: grow.Figure(genes)}), c.Skins.With(c.Generated[*c.Skin]{Value: grow.Skin(genes)}))
}

func (s *set) pixel(at mgl32.Vec3) mgl32.Vec2 {
	pixel, _ := s.Camera.Pixel(at)
	return pixel
}

// where lists the middles of the pixels that pass a test.
func where(picture *image.RGBA, pass func(x, y int, r, g, b int) bool) (pixels []mgl32.Vec2) {
	for y := range height {
		for x := range width {
			if p := picture.RGBAAt(x, y); pass(x, y, int(p.R), int(p.G), int(p.B)) {
				pixels = append(pixels, mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5})
			}
		}
	}
	return pixels
}

// changed lists the pixels at which two pictures differ by more than some steps in a channel.
func changed(a, b *image.RGBA, steps int) []mgl32.Vec2 {
	return where(a, func(x, y int, red, green, blue int) bool {
		p := b.RGBAAt(x, y)
		return max(red-int(p.R), int(p.R)-red, green-int(p.G), int(p.G)-green, blue-int(p.B), int(p.B)-blue) > steps
	})
}

func middle(pixels []mgl32.Vec2) (sum mgl32.Vec2) {
	for _, p := range pixels {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float32(len(pixels)))
}

func reds(picture *image.RGBA) []mgl32.Vec2 {
	return where(picture, func(_, _ int, r, g, _ int) bool { return r > g+50 })
}

func TestAKoiIsDrawnBetweenItsTwoStatesAndPickedThere(t *testing.T) {
	s := newSet(t)
	koi := s.redKoi(mgl32.Vec3{-1, -0.2, 1.5})
	before := middle(reds(s.draw()))
	c.Poses.Get(s.world, koi).At[0] = 1
	between := middle(reds(s.drawAt(0.25)))
	picked := s.KoiAt(s.pixel(mgl32.Vec3{-0.6, -0.14, 1.5}), 0)
	after := middle(reds(s.draw()))
	if want := before.Add(after.Sub(before).Mul(0.25)); !(between.Sub(want).Len() < 3) || after.Sub(before).Len() < 100 {
		t.Errorf("drawn at %v, a quarter of the way from %v to %v", between, before, after)
	}
	if picked != koi || s.KoiAt(before, 3) != c.Nobody {
		t.Error("picking does not follow the picture")
	}
}

func TestACarriedKoiIsDrawnAtTheHandAndReflected(t *testing.T) {
	s := newSet(t, "water.wind=0", "water.mirroring=1", "water.warm_reflections=1")
	s.orbit.Target[2] = 3
	koi := s.redKoi(mgl32.Vec3{-1.5, c.HandHeightM, 3})
	c.Flights.Set(s.world, koi, c.Flight{Held: true})
	s.carried.strength = 1
	s.Carry(mgl32.Vec2{1, 3})
	var upper, lower []mgl32.Vec2
	for _, p := range reds(s.draw()) {
		if p[1] < height/2 {
			upper = append(upper, p)
		} else {
			lower = append(lower, p)
		}
	}
	for i, side := range [][]mgl32.Vec2{upper, lower} {
		if got, want := middle(side), s.pixel(mgl32.Vec3{0.95, c.HandHeightM * float32(1-2*i), 3}); !(got.Sub(want).Len() < 14) {
			t.Errorf("red lies around %v, want %v", got, want)
		}
	}
}

func TestWhatIsHigherHidesWhatIsLowerFromEverySide(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	s := newSet(t)
	disc := func(y float32) func(u, v float32) mgl32.Vec3 {
		return func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{3 * (u - 0.5), y, 3 * (v - 0.5)} }
	}
	// The roof is made first, and stands a little to one side, so that neither order of distance gets it right.
	roof := s.stand(mgl32.Vec2{0.2, -3.2}, model.Disc, assets.Color{1, 0, 0}, disc(0.7))
	s.stand(mgl32.Vec2{0, -3}, model.Disc, assets.Color{0, 0, 1}, disc(0.3))
	for n := range 8 {
		s.orbit = view.Orbit{
			Target:    mgl32.Vec3{0, 1, -3},
			Yaw:       float32(n) * 0.8,
			Pitch:     scalar.Mix(lowestPitch, highestPitch, float32(n%3)/2),
			DistanceM: 8,
		}
		if p := s.draw().RGBAAt(width/2, height/2); p.R < 120 || p.B > 60 || s.ThingAt(mgl32.Vec2{width / 2, height / 2}) != roof {
			t.Errorf("from %+v the middle is %v", s.orbit, p)
		}
	}
}

func TestSwitchingAnEffectOffFreesItsMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws the garden twice for every effect")
	}
	s := newSet(t, "quality.render_scale=1.5")
	total := func() int64 {
		s.draw()
		var images profile.Owner
		paint.WeighTargets(&images)
		return images.Held
	}
	for _, setting := range []string{"water.reflections=false", "water.caustics=false", "quality.large_pattern_cache=false", "quality.render_scale=1"} {
		before := total()
		s.tune(setting)
		if total() >= before {
			t.Errorf("%s freed nothing", setting)
		}
	}
}

func TestZoomKeepsTheGroundUnderTheCursor(t *testing.T) {
	var camera Camera
	land, cursor := terrain.Start(1, 40), mgl32.Vec2{400, 250}
	settle := func() { camera.update(terrain.NewShore(land), assets.Defaults(), 1280, 720, 10) }
	settle()
	camera.Orbit(1, 0.2)
	settle()
	was := camera.Under(cursor, 0)
	camera.Zoom(0.5, cursor)
	settle()
	if camera.Under(cursor, 0).Sub(was).Len() > 0.01 {
		t.Errorf("%v is under the cursor, and %v was", camera.Under(cursor, 0), was)
	}
	camera.Orbit(0, -9)
	camera.Zoom(1e6, cursor)
	settle()
	if camera.lens.Ray(640, 0)[1] > -0.2 {
		t.Error("the camera can see the horizon")
	}
}
