package turtles_test

import (
	"slices"
	"testing"

	"nishiki"
	c "nishiki/components"

	"example.com/turtles"
)

func garden(t *testing.T, seed uint64) (*nishiki.Garden, []c.ID) {
	t.Helper()
	g, err := nishiki.NewGarden(seed, 8, turtles.Mod())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	g.Run(1)
	return g, slices.Clone(g.World.Query(c.Has(turtles.Turtles)).Refresh())
}

func TestTurtlesSwimBaskAndPlopBackIn(t *testing.T) {
	for seed := range uint64(3) {
		g, all := garden(t, seed)
		g.Run(300)
		for _, id := range all {
			if turtle := turtles.Turtles.Get(g.World, id); turtle.BaskedS < 20 || turtle.Strokes < 20 {
				t.Errorf("seed %d: after five minutes a turtle is %+v", seed, turtle)
			}
		}
		if len(all) != 3 || !slices.ContainsFunc(g.Sounds, func(s c.Sound) bool { return s.Event == "turtle_plop" }) {
			t.Errorf("seed %d: %d turtles, and none was heard", seed, len(all))
		}
		if slices.ContainsFunc(g.Notices, func(n c.Notice) bool { return n.Grave }) {
			t.Errorf("seed %d: %v", seed, g.Notices)
		}
	}
}

func TestATurtleBecomesACardAndIsTradedWithItsPast(t *testing.T) {
	mine, all := garden(t, 1)
	mine.Run(200)
	mine.Run(0, c.Stow{Things: all[:1], To: c.Hand})
	was, code := *turtles.Turtles.Get(mine.World, all[0]), mine.Code(all[0])
	if err := mine.Reopen(); err != nil || mine.Code(all[0]) != code || len(mine.World.Holders(turtles.Turtles)) != 3 {
		t.Fatalf("saving changed the turtles: %v", err)
	}

	theirs, _ := garden(t, 2)
	card, err := theirs.Receive(code)
	if err != nil || *turtles.Turtles.Get(theirs.World, card) != was || was.BaskedS == 0 {
		t.Fatalf("it left as %+v, and arrived otherwise: %v", was, err)
	}
	theirs.Run(1, c.Place{Cards: []c.ID{card}, At: theirs.Shore.MainPond}, turtles.Call{})
	if turtles.Turtles.Get(theirs.World, card).Strokes <= was.Strokes {
		t.Error("it does not swim in its new pond")
	}
}

func TestTheRegisterListsATurtleThatFoodHasWoken(t *testing.T) {
	g, all := garden(t, 1)
	turtles.Turtles.Edit(g.World, all[0]).RestS = 10
	if got := g.PanelRows(all[0])[0].Label; got != "Basking" {
		t.Errorf("its panel says %q", got)
	}
	g.Run(0, c.Feed{At: g.Shore.MainPond})
	rows := g.ScreenRows("turtle register")
	if !slices.ContainsFunc(rows, func(row c.Row) bool { return row.Thing == all[0] && row.Value == "Swimming" }) {
		t.Errorf("the register has %+v", rows)
	}
}
