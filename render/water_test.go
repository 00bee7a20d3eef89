package render

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/render/internal/view"
)

// post stands a stem in the water with a red disc on top, and returns the middle of that.
func (s *set) post(at mgl32.Vec2) mgl32.Vec3 {
	const tallM = 1.2
	s.stand(
		at,
		model.Bark,
		assets.Color{0.3, 0.3, 0.3},
		func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{0.05 * (u - 0.5), v * tallM, 0.05 * (u - 0.5)} },
	)
	s.stand(
		at,
		model.Disc,
		assets.Color{1, 0, 0},
		func(u, v float32) mgl32.Vec3 { return mgl32.Vec3{0.6 * (u - 0.5), tallM + 0.01, 0.6 * (v - 0.5)} },
	)
	return mgl32.Vec3{at[0], tallM, at[1]}
}

func TestAPostsReflectionLandsWhereMirrorGeometryPutsIt(t *testing.T) {
	s := newSet(t, "water.wind=0", "water.mirroring=1")
	top := s.post(mgl32.Vec2{0.5, 6})
	for _, angles := range [][2]float32{{0, 0.62}, {1.3, 0.85}, {3.5, 1.1}} {
		s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, 6}, Yaw: angles[0], Pitch: angles[1], DistanceM: 8}
		picture := s.draw()
		upright := s.pixel(top)
		mirrored := s.pixel(mgl32.Vec3{top[0], -top[1], top[2]})
		inWater := slices.DeleteFunc(reds(picture), func(p mgl32.Vec2) bool { return p.Sub(upright).Len() < p.Sub(mirrored).Len() })
		if got := middle(inWater); !(got.Sub(mirrored).Len() < 2.5) {
			t.Errorf("at angles %v the reflection lies around %v, want %v", angles, got, mirrored)
		}

		// The buffer must hold the source's place, not its colour.
		r, g, _, a := s.Renderer.mirror.Buffer.At(int(mirrored[0]/2)+3, int(mirrored[1]/2)).RGBA()
		if held := (mgl32.Vec2{float32(r) / 0xffff * width, float32(g) / 0xffff * height}); a != 0xffff || held.Sub(upright).Len() > 12 {
			t.Errorf("at angles %v the buffer holds %v with alpha %d, want about %v", angles, held, a, upright)
		}
	}
}

func TestWhatIsOffThePictureIsStillReflected(t *testing.T) {
	s := newSet(t, "water.wind=0")
	top := s.post(mgl32.Vec2{0, 4})
	s.orbit = view.Orbit{Target: mgl32.Vec3{0, 0, 5.6}, Pitch: 0.7, DistanceM: 4}
	got := middle(reds(s.draw()))
	want := s.pixel(mgl32.Vec3{0, -top[1], top[2]})
	if s.pixel(top)[1] > -40 || !(got.Sub(want).Len() < 3) {
		t.Errorf("the source is at %v, and the reflection around %v; want %v", s.pixel(top), got, want)
	}
}

func TestGapClosingRemovesTheShoresGaps(t *testing.T) {
	// A hedge lines the shore, so the water before it should show no sky. A gap is a pixel that changes with the sky's colour.
	s := newSet(t, "water.wind=5", "water.meniscus=false", "water.caustics=false", "water.glint=0",
		"water.reflectance=1", "water.bank_height=0")
	hedge := model.Build(func(mesh *model.Mesh, _ float32) {
		mesh.Grid(model.Disc, 4, 8, func(u, v float32) model.Vertex {
			return model.Vertex{At: mgl32.Vec3{8 * (u - 0.5), 2.5 * v, 0}, Normal: mgl32.Vec3{0, 1, 0}, Color: assets.Color{0.1, 0.5, 0.1}}
		})
		for i := range mesh.Vertices {
			mesh.Vertices[i].Sheet = model.Disc.At(0.5, 0.5) // solid to its edges
		}
	})
	s.world.Create(c.Placements.With(c.Placement{At: mgl32.Vec2{0, -0.02}}), c.Models.With(c.Generated[*model.Model]{Value: hedge}))
	gaps := func(closing string) int {
		s.tune("water.reflection_gap_closing="+closing, "light.sky_color=#f0f", "light.cloud_color=#f0f")
		bright := s.draw()
		s.tune("light.sky_color=#000", "light.cloud_color=#000")
		far := s.pixel(mgl32.Vec3{0, 0, 0.6})[1]
		return len(slices.DeleteFunc(changed(bright, s.draw(), 32), func(p mgl32.Vec2) bool { return p[1] >= far }))
	}
	if open, closed := gaps("false"), gaps("true"); open < 150 || closed*20 > open {
		t.Errorf("%d gap pixels with gap closing, and %d without", closed, open)
	} else {
		t.Logf("gap pixels: %d, and %d with gap closing", open, closed)
	}
}

func TestOnlyAFarBankShowsItsFace(t *testing.T) {
	s := newSet(t, "ground.beaches=0", "ground.laid_stones=0")
	s.orbit.DistanceM = 4
	face := func() []mgl32.Vec2 {
		s.tune("water.bank_height=0.14")
		with := s.draw()
		s.tune("water.bank_height=0")
		return changed(with, s.draw(), 10)
	}
	far := face()
	if len(far) < width {
		t.Errorf("the far bank's face has only %d pixels", len(far))
	}
	for _, p := range far {
		if at := s.Camera.Under(p, 0); mgl32.Abs(at[1]) > 0.5 {
			t.Fatalf("it changed the pixel over %v, which is far from the bank", at)
		}
	}
	s.orbit.Yaw += mgl32.DegToRad(180)
	if near := face(); len(near) > len(far)/10 {
		t.Errorf("a bank that faces away changes %d pixels, and a far one %d", len(near), len(far))
	}
}

func TestTheMeniscusKeepsToContactLinesAndHidesNoKoi(t *testing.T) {
	s := newSet(t, "water.bank_height=0")
	s.orbit.DistanceM = 4
	stem := mgl32.Vec2{1, 1.1}
	s.post(stem)
	pictures := func() (with, without *image.RGBA) {
		s.tune("water.meniscus=true")
		with = s.draw()
		s.tune("water.meniscus=false")
		return with, s.draw()
	}
	with, without := pictures()
	curled, byStem := changed(with, without, 6), 0
	for _, p := range curled {
		switch at := s.Camera.Under(p, 0); {
		case at.Sub(stem).Len() < 0.15:
			byStem++
		case mgl32.Abs(at[1]) > 0.18: // its width, and as far as a ragged bank and the waves move the waterline
			t.Fatalf("it changed the pixel over %v, which is near no contact line", at)
		}
	}
	if len(curled) < width || byStem == 0 {
		t.Fatalf("it changed only %d pixels, %d of them by the stem", len(curled), byStem)
	}

	s.redKoi(mgl32.Vec3{0, -0.05, 0.04})
	with, without = pictures()
	under := func(picture *image.RGBA) int {
		return len(slices.DeleteFunc(reds(picture), func(p mgl32.Vec2) bool { return !slices.Contains(curled, p) }))
	}
	if under(without) < 50 || under(with) < under(without)*8/10 {
		t.Errorf("%d of the koi's %d pixels under it still show red", under(with), under(without))
	}
}
