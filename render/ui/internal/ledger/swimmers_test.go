package ledger

import (
	"math/rand/v2"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/procgen/terrain"
	"nishiki/render/ui/internal/filter"
)

var (
	laps        = c.Register[float32]("laps", c.Spec{Saved: true})
	lapProperty = c.RegisterProperty(c.Property{Key: "laps", Number: func(l *c.Listed) float32 {
		count, _ := laps.Of(&l.Face.Thing)
		return count
	}})
)

func TestAPropertyFollowsASwimmingKoiThoughItsModAsksForNoSnapshot(t *testing.T) {
	scene := &snapshot.Scene{World: ecs.NewRenderWorld(), Tuning: assets.Defaults()}
	sim := ecs.NewWorld()
	pond := &terrain.Map{Grid: terrain.Grid{Columns: 8, Rows: 8}, Wet: make([]int16, 64)}
	sim.Create(c.Clocks.With(c.Clock{}), c.Shores.With(terrain.NewShore(pond)))
	thing := c.Thing{Kind: c.KoiCard, Genes: genome.Wild(rand.New(rand.NewPCG(1, 1))), Pedigree: &koicode.Pedigree{}}
	skin := c.Generated[*c.Skin]{Value: grow.Skin(thing.Genes)}
	koi := sim.Create(append(thing.Parts(0, &c.Breeding{}), c.Poses.With(c.Pose{}), c.Skins.With(skin), laps.With(1))...)
	var counts []*float32
	sim.Query(laps.Into(&counts)).Refresh()
	mirror := ecs.NewMirror(sim, scene.World)
	var roster Swimmers
	for _, want := range []string{"1", "2", "3"} {
		mirror.Copy()
		roster.Read(scene)
		inNet, _ := filter.OfKoi(scene, koi)
		for _, face := range []*c.Face{roster.Find(koi).Face, inNet.Face()} {
			if got := gametext.ModProperty(lapProperty, face); got != want {
				t.Errorf("it has swum %q laps, want %s", got, want)
			}
		}
		*counts[0]++ // nothing watches this pointer
	}
}
