package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/genome"
	"nishiki/procgen/terrain"
)

func TestAWalkFromThePondToTheForestCrossesEachSurface(t *testing.T) {
	land := terrain.Start(1, 24)
	gravel := mgl32.Vec2{land.MainPond[0], land.Tended()[1] - 2}
	land.Lay(gravel, gravel, 0.6, terrain.Gravel)
	shore := terrain.NewShore(land)
	var crossed []Surface
	for at := land.MainPond; land.Contains(at); at[1] += 0.05 {
		crossed = append(crossed, landSurfaces(shore, at)[0])
	}
	crossed = slices.Compact(crossed)
	if !slices.Equal(crossed[:3], []Surface{WaterSurface, BankSurface, GroundSurface}) ||
		!slices.Contains(crossed, GravelSurface) || crossed[len(crossed)-1] != OutskirtsSurface {
		t.Errorf("it crossed %v", crossed)
	}
}

func TestAKoisColorKeysAreColours(t *testing.T) {
	tuning := assets.Defaults()
	rng := rand.New(rand.NewPCG(1, 1))
	seen := map[string]bool{}
	for range 500 {
		for _, key := range KoiColorKeys(genome.Breed(genome.Wild(rng), genome.Wild(rng), 1, rng)) {
			seen[key] = true
			if _, err := assets.ParseColor(tuning.Value(key)); err != nil {
				t.Fatalf("%s %v", key, err)
			}
		}
	}
	for _, key := range []string{"koi.white", "koi.red", "koi.black", "koi.platinum", "koi.net_color", "koi.silver_glitter"} {
		if !seen[key] {
			t.Errorf("no koi has %s", key)
		}
	}
}
