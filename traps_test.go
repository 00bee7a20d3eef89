package nishiki_test

import (
	"testing"

	"nishiki"
	c "nishiki/components"
	"nishiki/systems"
)

var moods = c.Register[int]("mood", c.Spec{Saved: true, Snapshot: c.OnChange})

func TestWhatAModWritesThroughGetIsDrawn(t *testing.T) {
	garden, err := nishiki.NewGarden(1, 4, nishiki.Mod{Name: "moods", Systems: []systems.System{systems.Extend(c.Genes, moods, nil)}})
	if err != nil {
		t.Fatal(err)
	}
	defer garden.Close()
	garden.Run(1)
	koi := garden.World.Holders(moods)[0]
	*moods.Get(garden.World, koi) = 7
	garden.Run(0)
	garden.Drawn(1, func(now c.Moment) {
		if mood, _ := moods.At(now, koi); mood != 7 {
			t.Errorf("frames see %d", mood)
		}
	})
}

func TestASystemThatForgetsToRefreshItsQueryStillSeesEveryKoi(t *testing.T) {
	var poses []*c.Pose
	forgetful := systems.System{Name: "forgetful", Start: func(g *systems.Game) func() {
		g.World.Query(c.Poses.Into(&poses), c.Lacks(c.Passers))
		return func() {}
	}}
	garden, err := nishiki.NewGarden(1, 4, nishiki.Mod{Name: "forgetful", Systems: []systems.System{forgetful}})
	if err != nil {
		t.Fatal(err)
	}
	defer garden.Close()
	garden.Run(1)
	if len(poses) != 4 {
		t.Errorf("it sees %d koi", len(poses))
	}
}
