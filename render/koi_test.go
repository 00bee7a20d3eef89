package render

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/variety"
)

func TestAKoiInTheGardenGetsItsBlackWithAge(t *testing.T) {
	s := newSet(t)
	genes, err := variety.Specimen("Karasu", rand.New(rand.NewPCG(1, 1)), "lateblack=100", "lacquer=70", "clarity=100")
	if err != nil {
		t.Fatal(err)
	}
	at := mgl32.Vec3{0, -0.1, 1.5}
	id := s.world.Create(
		c.Poses.With(c.Pose{At: at, Heading: mgl32.Vec2{1, 0}, LengthM: 2}), c.Lives.With(c.Life{}), c.Genes.With(genes),
		c.Figures.With(c.Generated[*c.Figure]{Value: grow.Figure(genes)}), c.Skins.With(c.Generated[*c.Skin]{Value: grow.Skin(genes)}))
	adultS := float64(c.LifeTuning.Of(assets.Defaults()).AdultAge)
	var blues []int
	for _, ageS := range []float64{0, adultS, 2 * adultS} {
		c.Lives.Get(s.world, id).BornS = -ageS
		picture := s.draw()
		shoulder := s.pixel(at)
		blues = append(blues, int(picture.RGBAAt(int(shoulder[0]), int(shoulder[1])).B))
	}
	if blues[1] > blues[0]-20 || blues[2] > blues[1]-20 {
		t.Errorf("from hatching to twice the adult age, the blue in its black goes %v", blues)
	}
}
