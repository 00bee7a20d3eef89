package render

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/view"
)

func (s *set) plant(at mgl32.Vec2, species plant.Species) c.ID {
	grown := plant.Grow(plant.Plant{Species: species, Seed: uint32(at[0] * 10), Size: 1}, assets.Defaults())
	return s.world.Create(c.Placements.With(c.Placement{At: at}), c.Models.With(c.Generated[*model.Model]{Value: grown}))
}

// play draws frames as the game does, each with only its share of baking, and returns the last.
func (s *set) play(frames int, each func()) (picture *image.RGBA) {
	s.dt = 1.0 / 60
	defer func() { s.dt = 0 }()
	for range frames {
		each()
		picture = s.draw()
	}
	return picture
}

func TestAMovingPictureIsAsGoodAsAStillOneForFewerVertices(t *testing.T) {
	s := newSet(t, "water.wind=0", "ground.sway=0")
	for i, species := range []plant.Species{plant.Iris, plant.Fern, plant.Azalea, plant.Reed, plant.Maple, plant.Grass} {
		s.plant(mgl32.Vec2{float32(i)*1.1 - 3, -1 - float32(i%2)}, species)
	}
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, -1}, Pitch: 0.9, DistanceM: 20}
	s.draw()
	everything := s.vertices("impostors")
	var baked int64
	const frames = 30
	moving := s.play(frames, func() {
		s.orbit.Yaw += 0.008
		s.orbit.DistanceM *= 0.996
		s.orbit.Target[0] += 0.02
		baked += s.vertices("impostors")
	})
	s.tune("ground.sway=0") // a new tuning has everything baked afresh
	if wrong := len(changed(moving, s.settle(), 40)); wrong > width*height/200 {
		t.Errorf("%d pixels differ plainly from a still of the same view", wrong)
	}
	if baked > everything*frames/3 {
		t.Errorf("%d frames baked %d vertices, and baking everything once takes %d", frames, baked, everything)
	}
}

func TestNoPlantOfACrowdIsMissingWhenTheCameraJumpsToIt(t *testing.T) {
	s := newSet(t, "ground.sway=0")
	const plants = 600
	for i := range plants {
		s.plant(mgl32.Vec2{float32(i%30)*0.3 - 4.5, -2 - float32(i/30)*0.3}, plant.Azalea)
	}
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, 14}, Pitch: 1.3, DistanceM: 4}
	s.play(1, func() {})
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, -5}, Pitch: 1.1, DistanceM: 20}
	s.play(2, func() {})
	if drawn := s.scenery.Drawn(); drawn != plants {
		t.Errorf("%d of %d plants are drawn in the second frame", drawn, plants)
	}
}

func TestANewModelFadesInOverTheOld(t *testing.T) {
	s := newSet(t, "water.wind=0", "ground.sway=0", "scenery.shadow_strength=0", "scenery.seating=0")
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, -4}, Pitch: 1, DistanceM: 12}
	shrub := s.plant(mgl32.Vec2{0, -4}, plant.Azalea)
	before := s.draw()
	c.Models.Edit(s.world, shrub).Value = plant.Grow(plant.Plant{Species: plant.Hydrangea, Size: 1.3}, assets.Defaults())
	atFirst := len(changed(before, s.play(1, func() {}), 30))
	atLast := len(changed(before, s.play(40, func() {}), 30))
	if atLast < 200 || atFirst > atLast/5 {
		t.Errorf("%d pixels change in the first frame, and %d in all", atFirst, atLast)
	}
}

func TestAShadowFollowsItsPlant(t *testing.T) {
	s := newSet(t, "water.wind=0", "ground.sway=0")
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, -5}, Pitch: 1.2, DistanceM: 20}
	bare := s.draw()
	tree := s.plant(mgl32.Vec2{2, -4}, plant.Pine)
	if shaded := len(changed(bare, s.play(12, func() {}), 12)); shaded < 1000 {
		t.Fatalf("a pine changes only %d pixels", shaded)
	}
	c.Placements.Set(s.world, tree, c.Placement{At: mgl32.Vec2{14, -14}})
	if left := len(changed(bare, s.play(12, func() {}), 12)); left > 0 {
		t.Errorf("%d pixels still show it after it has moved away", left)
	}
}

func TestPlantsSwayOnLowWhileTheCameraRests(t *testing.T) {
	s := newSet(t, "water.wind=0", "ground.grass=false")
	for _, setting := range assets.Presets()[0].Settings {
		s.tune(setting.Key + "=" + setting.Value)
	}
	s.plant(mgl32.Vec2{0, -3}, plant.Reed)
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0.5, -3}, Pitch: 0.7, DistanceM: 4}
	seconds := 0.0
	pass := func() {
		seconds += 0.1
		c.Clocks.Set(s.world, c.Garden, c.Clock{Seconds: seconds})
	}
	before := s.play(6, pass)
	if moved := len(changed(before, s.play(10, pass), 20)); moved < 200 {
		t.Errorf("a second of wind changes %d pixels", moved)
	}
}

func TestARestingPictureOnLowKeepsUpWithRainAndClouds(t *testing.T) {
	s := newSet(t, "water.wind=0")
	for _, setting := range assets.Presets()[0].Settings {
		s.tune(setting.Key + "=" + setting.Value)
	}
	s.tune("ground.sway=0", "light.cloud_size=4")
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, -5}, Pitch: 1, DistanceM: 12}
	c.Skies.Set(s.world, c.Garden, c.Sky{Hour: 9, Cloud: 0.4, Rain: 0.3})
	var ticks int64
	pass := func() {
		ticks += 4
		c.Clocks.Set(s.world, c.Garden, c.Clock{Ticks: ticks, Seconds: float64(ticks) / 40})
	}
	first := s.play(20, pass)
	rested := s.play(20, pass)
	if moved := len(changed(first, rested, 6)); moved < 200 {
		t.Fatalf("two seconds change only %d pixels", moved)
	}
	s.passes.RedrawAll = true
	if stale := len(changed(rested, s.play(1, func() {}), 3)); stale > 0 {
		t.Errorf("%d pixels are out of date", stale)
	}
}

// crownOverKoi has a tree's crown between the eye and a red koi. It returns how many of the koi's pixels show without it.
func (s *set) crownOverKoi() (open int) {
	s.redKoi(mgl32.Vec3{0.4, -0.05, 1.2})
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, 1.2}, Yaw: scalar.Tau / 2, Pitch: 0.75, DistanceM: 6}
	open = len(reds(s.draw()))
	s.stand(
		mgl32.Vec2{0, -1.2},
		model.Disc,
		assets.Color{0, 0.5, 0},
		func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{3*u - 1.5, 2.2, 3*v - 1.5} },
	)
	return open
}

func TestATreeFadesOnlyWhereItHidesThePond(t *testing.T) {
	s := newSet(t)
	open := s.crownOverKoi()
	if through := len(reds(s.draw())); through < open*7/10 {
		t.Errorf("%d of the koi's %d pixels show through the crown", through, open)
	}
	s.tune("scenery.tree_fading=0")
	if hidden := len(reds(s.draw())); hidden > open/10 {
		t.Errorf("with no fading, %d of the koi's %d pixels show", hidden, open)
	}
}

func TestAFadedTreeComesBackGentlyForAGardenerToPick(t *testing.T) {
	s := newSet(t)
	s.crownOverKoi()
	s.settle()
	centre := mgl32.Vec2{width / 2, height / 2}
	if id := s.scenery.At(centre); id != c.Nobody {
		t.Errorf("the faded tree %d is picked", id)
	}
	s.SetFade(FadeFaintly)
	s.play(1, func() {})
	if s.scenery.Settled() {
		t.Error("it came back in one frame")
	}
	s.play(12, func() {})
	if !s.scenery.Settled() || s.scenery.At(centre) == c.Nobody {
		t.Error("it did not come back")
	}
}

func TestAPhotoKeepsATreeThatHidesThePond(t *testing.T) {
	s := newSet(t)
	open := s.crownOverKoi()
	s.SetFade(FadeLeast)
	if hidden := len(reds(s.draw())); hidden > open/10 {
		t.Errorf("%d of the koi's %d pixels show", hidden, open)
	}
}

func TestANewTreeStaysUntilTheCameraMoves(t *testing.T) {
	s := newSet(t)
	open := s.crownOverKoi()
	if hidden := len(reds(s.play(35, func() {}))); hidden > open/10 {
		t.Errorf("it faded at once, and %d of the koi's %d pixels show", hidden, open)
	}
	if through := len(reds(s.play(35, func() { s.orbit.Yaw += 0.001 }))); through < open*7/10 {
		t.Errorf("after a turn, %d of the koi's %d pixels show", through, open)
	}
}

func TestHomeFramesEveryPond(t *testing.T) {
	land := terrain.Start(1, 40)
	corners := []mgl32.Vec2{{-13, -11}, {12, 12}}
	for _, at := range corners {
		land = land.Dug(at, at, 1.5)
	}
	var camera Camera
	camera.update(terrain.NewShore(land), assets.Defaults(), 1280, 720, 0)
	for _, at := range append(corners, land.MainPond, land.BreedingPond) {
		if _, perMetre := camera.Pixel(mgl32.Vec3{at[0], 0, at[1]}); !camera.lens.SeesBox(view.Around(at, 0), 0, 0, -perMetre) {
			t.Errorf("the pond at %v is not in the picture", at)
		}
	}
}

func TestACardsPlantOrItemIsDrawn(t *testing.T) {
	s := newSet(t)
	things := []c.Thing{
		{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Maple, Size: 1}},
		{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Size: 1}},
	}
	for _, thing := range things {
		canvas := ebiten.NewImage(width, height)
		how := Staging{Middle: mgl32.Vec2{width / 2, height / 2}, SpanPx: 150, Sitting: Sitting{TiltRad: 1}}
		s.DrawSubject(canvas, NewSubject(&thing, assets.Defaults()), how)
		picture := image.NewRGBA(canvas.Bounds())
		canvas.ReadPixels(picture.Pix)
		if drawn := len(where(picture, func(_, _, r, g, b int) bool { return r+g+b > 0 })); drawn < 2000 {
			t.Errorf("a %v covers %d pixels", thing.Kind, drawn)
		}
	}
}

func TestAViewThatHasLeftAZoomSettles(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws hundreds of trees")
	}
	s, _ := grove(t, 900, "quality.large_pattern_cache=false", "quality.render_scale=2", "water.reflections=false")
	s.orbit.DistanceM = 22
	s.settle()
	s.play(4, func() { s.orbit.DistanceM *= 1.12 })
	for frames := 0; !s.Settled(); frames++ {
		if frames > 60 {
			t.Fatal("it goes on baking")
		}
		s.play(1, func() {})
	}
	if _, things := s.Drawn(); things != 900 {
		t.Errorf("%d things are drawn", things)
	}
}
