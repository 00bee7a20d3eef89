package air

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/render/internal/paint"
)

// plantTree stands a crown of one colour beside the main pond.
func (a *Air) plantTree(species string, color assets.Color) {
	crown := model.Build(func(mesh *model.Mesh, _ float32) { mesh.Blob(mgl32.Vec3{0, 2, 0}, mgl32.Vec3{1, 0.5, 1}, 0, color) })
	a.Trees = AppendTree(a.Trees, species, c.Placement{At: a.Shore.MainPond}, crown)
}

func (a *Air) count(wanted shape) (count int) {
	for _, p := range a.petals {
		if p.shape == wanted {
			count++
		}
	}
	return count
}

func TestOnlyATreeInBlossomDropsPetals(t *testing.T) {
	a := overGarden()
	a.plantTree("cherry", a.LeafColor)
	a.plantTree("pine", a.PetalColor)
	a.run(20)
	inLeaf := a.count(petalShape)
	a.plantTree("cherry", a.PetalColor)
	a.run(20)
	if inLeaf > 0 || a.count(petalShape) < 10 {
		t.Errorf("%d petals fall in leaf, and %d in blossom", inLeaf, a.count(petalShape))
	}
}

func TestEachSeasonHasItsOwnAir(t *testing.T) {
	for _, now := range season.All {
		a := overGarden()
		a.Sky = a.Sky.In(now.Start())
		a.run(30)
		light := paint.LightOf(a.Tuning)
		flying := false
		for _, d := range a.dragonflies {
			flying = flying || d.presence > 0
		}
		a.Sky.Dusk = 1
		a.addGlows(Moment{Light: &light})
		glowing := len(a.motes.Vertices) > 0
		a.motes.Reset()
		a.Sky.Rain = 1
		a.Sky = a.Sky.In(now.Start())
		a.addSnow(Moment{Light: &light})
		got := [...]bool{flying, glowing, a.count(mapleLeaf) > 50, len(a.motes.Vertices) > 0}
		want := [...]bool{now == season.Summer || now == season.Autumn, now == season.Summer, now == season.Autumn, now == season.Winter}
		if got != want {
			t.Errorf("%v has dragonflies, fireflies, red leaves and snow: %v", now, got)
		}
	}
}
