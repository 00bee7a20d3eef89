package card

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/variety"
)

func faceOf(t *testing.T, name string) *c.Face {
	t.Helper()
	genes, err := variety.Specimen(name, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return grow.Face(c.Thing{Kind: c.KoiCard, Genes: genes}, c.LifeTuning.Of(assets.Defaults()))
}

func settingOf(face *c.Face) *setting {
	tuning := assets.Defaults()
	return Tuning.Of(tuning).compose(face, tuning, &backdrop{Reach: mgl32.Vec2{window.W / 2, window.H / 2}})
}

func TestACardKeepsItsSettingAndSharesItWithNoOther(t *testing.T) {
	face := faceOf(t, "Kohaku")
	waters := map[assets.Color]bool{}
	shapes := map[propShape]bool{}
	for n := range 100 {
		face.Print = c.Fingerprint(n)
		set := settingOf(face)
		if !reflect.DeepEqual(set, settingOf(face)) {
			t.Fatalf("card %d has two settings", n)
		}
		waters[set.Water] = true
		for _, one := range set.props {
			shapes[one.shape] = true
		}
	}
	if len(waters) != 100 || len(shapes) != int(lily)+1 {
		t.Errorf("100 cards have %d waters and %d shapes of prop", len(waters), len(shapes))
	}
}

func TestABlackKoiLiesOverShallowerWaterThanAnyPaleOne(t *testing.T) {
	black, pale := faceOf(t, "Karasu"), faceOf(t, "Kohaku")
	deepestBlack, shallowestPale := float32(0), float32(1)
	for n := range 100 {
		black.Print = c.Fingerprint(n)
		pale.Print = c.Fingerprint(n)
		deepestBlack = max(deepestBlack, settingOf(black).Depth)
		shallowestPale = min(shallowestPale, settingOf(pale).Depth)
	}
	if deepestBlack >= shallowestPale {
		t.Errorf("a black koi has water up to %v deep, and a pale one from %v", deepestBlack, shallowestPale)
	}
}
