package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/systems"
)

func TestLimitsRefuseNewcomersUntilTheyAreRaised(t *testing.T) {
	p := settled(t, "life.wild_every=3600", "life.court_time=1")
	koi, plant := p.residents()[10], p.all(c.Has(c.Plants))[0]
	root := c.Placements.Get(p.World, plant).At
	p.run(0, c.Stow{Things: []c.ID{koi, plant}, To: c.Hand}, c.Tune{Key: "limits.koi", Value: "16"}, c.Tune{Key: "limits.plants", Value: "16"})
	setOut := func() {
		p.run(
			3,
			c.Place{Cards: []c.ID{koi}, At: p.Shore.MainPond},
			c.Place{Cards: []c.ID{plant}, At: root},
			c.Mate{First: p.residents()[0], Second: p.residents()[1]},
		)
	}
	setOut()
	if len(p.all(c.Has(c.Cards))) != 2 || len(p.all(c.Has(c.Clutches))) != 0 || len(p.residents()) != 39 {
		t.Fatalf(
			"over the limits there are %d cards, %d clutches and %d koi",
			len(p.all(c.Has(c.Cards))),
			len(p.all(c.Has(c.Clutches))),
			len(p.residents()),
		)
	}
	p.stage.Hold(func(scene *snapshot.Scene) {
		if said := fmt.Sprint(scene.Notices); !strings.Contains(said, "limit of 16 koi") || !strings.Contains(said, "limit of 16 plants") {
			t.Errorf("the player was told %s", said)
		}
	})
	p.run(0, c.Tune{Key: "limits.koi", Value: "1000"}, c.Tune{Key: "limits.plants", Value: "1000"})
	setOut()
	if len(p.all(c.Has(c.Cards))) != 0 || len(p.all(c.Has(c.Clutches))) != 1 {
		t.Errorf("under the limits there are %d cards and %d clutches", len(p.all(c.Has(c.Cards))), len(p.all(c.Has(c.Clutches))))
	}
}

func TestAGardenCanBePlantedToACount(t *testing.T) {
	for _, plants := range []int{5, 700} {
		pool, tuning := procgen.NewPool(nil, nil), assets.Defaults()
		g := systems.New(systems.Setup{Seed: 1, Koi: 4, Plants: plants, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)})
		for c.Foundings.Get(g.World, c.Garden) != nil {
			g.Tick()
		}
		pool.Close()
		if len(g.World.Holders(c.Plants)) != plants {
			t.Errorf("%d plants, want %d", len(g.World.Holders(c.Plants)), plants)
		}
	}
}
