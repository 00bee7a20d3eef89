package inspect

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/render/internal/widget"
)

func TestAForecastsOddsAddUpAndEachPictureIsOfItsKind(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	a, b := c.Thing{Genes: genome.Wild(rng)}, c.Thing{Genes: genome.Wild(rng)}
	outlook := foresee(a, b, c.LifeTuning.Of(assets.Defaults()), widget.Tuning.Of(assets.Defaults()))
	sum := outlook.otherShare
	for _, p := range outlook.prospects {
		sum += p.Share
		if pictured := p.sitter.Skin.Phenotype.Name(); pictured != p.Name {
			t.Errorf("%s is pictured by a %s", p.Name, pictured)
		}
	}
	if !mgl32.FloatEqualThreshold(sum, 1, 1e-4) {
		t.Errorf("the odds add up to %g", sum)
	}
}
