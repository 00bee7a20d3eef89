package scenery

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

func siteAt(m *model.Model, x, turn, scale float32) site {
	s := site{Thing: Thing{Model: m, Scale: scale}, origin: mgl32.Vec3{x, 0, 0}}
	s.At = mgl32.Vec2{x, 0}
	sin, cos := scalar.Sincos(turn)
	s.sin, s.cos = sin*scale, cos*scale
	return s
}

func TestACrownShadesWhatLiesAwayFromTheSun(t *testing.T) {
	tree := &model.Model{HeightM: 4, RadiusM: 1.5}
	stone := &model.Model{HeightM: 0.3, RadiusM: 0.3, Solid: true}
	sun := mgl32.Vec3{-1, 1, 0}.Normalize()
	sites := []site{siteAt(tree, 0, 0, 1)}
	var c crowns
	c.place(sites, mgl32.Vec2{1, 0})
	if c.over(&sites[0]).radiusM != 0 {
		t.Error("a tree shades itself")
	}
	for x, want := range map[float32]float32{-3: 0, 0: 0, 2.4: 1, 3.2: 1, 6: 0} {
		for _, turn := range []float32{0, 1, 4} {
			s := siteAt(stone, x, turn, 1.5)
			shadow, local := c.over(&s), s.local(sun)
			var got float32
			if shadow.radiusM > 0 {
				got = shadow.covering(&mgl32.Vec3{0, 0.1, 0}, &local)
			}
			if got != want {
				t.Errorf("a stone at %v turned by %v is covered by %v, want %v", x, turn, got, want)
			}
		}
	}
}
