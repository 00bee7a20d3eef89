package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/profile"
	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
)

// grove stands red discs all over the land, and looks at them from afar.
func grove(t *testing.T, count int, settings ...string) (*set, []c.ID) {
	s, rng := newSet(t, settings...), rand.New(rand.NewPCG(2, 2))
	var things []c.ID
	for range count {
		at := mgl32.Vec2{rng.Float32()*16 - 8, -rng.Float32()*5 - 0.3}
		things = append(
			things,
			s.stand(at, model.Disc, assets.Color{1, 0, 0}, func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{2*u - 1, 1 + v, 1 - 2*v} }),
		)
	}
	s.orbit.DistanceM = 34
	return s, things
}

func (s *set) settle() *image.RGBA {
	for range 100 {
		if picture := s.draw(); s.Settled() {
			return picture
		}
	}
	s.t.Fatal("the picture never settles")
	return nil
}

func (s *set) vertices(pass string) int64 {
	steps := s.passes.Steps()
	return steps[slices.IndexFunc(steps, func(step *profile.Step) bool { return step.Name == pass })].Vertices.Load()
}

func TestImpostorsLookLikeTheirMeshesFromAnySide(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	s, things := grove(t, 12)
	mirrored := len(reds(s.settle()))
	s.tune("water.reflections=false")
	if len(reds(s.settle())) > mirrored-100 {
		t.Error("impostors have no reflections")
	}
	for _, yaw := range []float32{0, 1.3} {
		s.orbit.Yaw = yaw
		s.tune("quality.detail=4")
		meshes := reds(s.settle())
		whole := s.vertices("above water")
		s.tune("quality.detail=1")
		impostors := reds(s.settle())
		if n := len(impostors); n < len(meshes)*85/100 || n > len(meshes)*115/100 || middle(impostors).Sub(middle(meshes)).Len() > 2 {
			t.Errorf("yaw %v: %d red pixels around %v, and as meshes %d around %v", yaw, n, middle(impostors), len(meshes), middle(meshes))
		}
		if got := s.vertices("above water"); whole-got < 12*35 {
			t.Errorf("impostors take %d vertices, and meshes %d", got, whole)
		}
	}
	at := c.Placements.Get(s.world, things[0]).At
	if !slices.Contains(things, s.ThingAt(s.pixel(mgl32.Vec3{at[0], 1, at[1]}))) {
		t.Error("an impostor cannot be picked")
	}
}

func TestMoreImpostorsThanFitAllShowAndComeToRest(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws hundreds of plants")
	}
	s, _ := grove(t, 700, "quality.large_pattern_cache=false")
	for _, distanceM := range []float32{34, 20, 60} {
		s.orbit.DistanceM = distanceM
		s.settle()
	}
	if _, things := s.Drawn(); things != 700 {
		t.Errorf("%d things are drawn", things)
	}
}

func TestKoiFarOffThePictureAreNotRead(t *testing.T) {
	s := newSet(t)
	near := s.redKoi(mgl32.Vec3{0, -0.2, 1})
	far := s.redKoi(mgl32.Vec3{20, -0.2, 20})
	s.draw()
	s.draw()
	if pose, there := s.Pose(far); !slices.Equal(s.frame.ids, []c.ID{near}) || !there || pose.At[0] != 20 {
		t.Errorf("the frame holds %v, and the far koi is at %v", s.frame.ids, pose.At)
	}
}

func TestTheEstimateIsWhatEachPresetReallyTakes(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws the garden with every preset")
	}
	for _, preset := range assets.Presets() {
		FreeImages()
		var settings []string
		for _, s := range preset.Settings {
			settings = append(settings, s.Key+"="+s.Value)
		}
		s, _ := grove(t, 3, settings...)
		s.ScaleLate = true // as in the game
		s.settle()
		window := image.Pt(width, height)
		images := Images(window)
		known := images.Held - images.Parts[len(images.Parts)-1].Held
		estimate := Estimate(s.frame.tuning, window).Held
		if estimate > known || estimate < known*95/100 {
			t.Errorf("%s: estimated %d bytes, and %d are in use", preset.Name, estimate, known)
		}
		most := map[string]int64{"low": 91 << 20, "medium": 176 << 20, "high": 176 << 20}[preset.Name]
		const mapAndNoise = 3 << 20
		if full := Estimate(s.frame.tuning, image.Pt(1920, 1080)).Held + mapAndNoise; full > most {
			t.Errorf("%s takes %d MiB at 1920×1080", preset.Name, full>>20)
		}
	}
}

func TestAPassCanBeSwitchedOffAndWatched(t *testing.T) {
	s := newSet(t)
	s.redKoi(mgl32.Vec3{0, -0.1, 1})
	s.passes.Watch("koi", false)
	shown := len(reds(s.draw()))
	small := ebiten.NewImage(width, height)
	view := image.NewRGBA(image.Rect(0, 0, width, height))
	paint.Stretch(small, small.Bounds(), s.passes.View(), &ebiten.DrawImageOptions{})
	small.ReadPixels(view.Pix)
	if shown < 100 || len(reds(view)) < shown*3/4 {
		t.Fatalf("the koi has %d pixels, and %d in the view of its pass", shown, len(reds(view)))
	}
	steps := s.passes.Steps()
	s.passes.Flip(steps[slices.IndexFunc(steps, func(step *profile.Step) bool { return step.Name == "koi" })])
	if left := len(reds(s.draw())); left > 0 || s.vertices("koi") != 0 {
		t.Errorf("with the pass off the koi has %d pixels", left)
	}
}
