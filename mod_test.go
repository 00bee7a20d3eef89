package nishiki_test

import (
	"slices"
	"strings"
	"testing"

	"nishiki"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/systems"
)

func garden(t *testing.T, seed uint64, with ...systems.System) (*nishiki.Garden, []c.ID) {
	t.Helper()
	g, err := nishiki.NewGarden(seed, 8, nishiki.Mod{Name: "trial", Systems: with})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g, slices.Clone(g.World.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh())
}

func troubles(g *nishiki.Garden) (texts []string) {
	for _, notice := range g.Notices {
		if notice.Grave {
			texts = append(texts, notice.Text)
		}
	}
	return texts
}

type tally struct {
	Ticks float32
	Notes []string
}

var tallies = c.Register[tally]("tally", c.Spec{Saved: true, Snapshot: c.EveryTick})

var tallying = []systems.System{
	systems.Extend(c.Genes, tallies, func(*systems.Game, c.ID) tally { return tally{Notes: []string{"錦"}} }),
	{Name: "tally", Start: func(g *systems.Game) func() {
		var all []*tally
		koi := g.World.Query(tallies.Into(&all))
		return func() {
			for i := range koi.Refresh() {
				all[i].Ticks++
			}
		}
	}},
}

func TestOneRegistrationInterpolatesSavesAndTradesAComponent(t *testing.T) {
	mine, koi := garden(t, 1, tallying...)
	mine.Run(1)
	ticks := tallies.Get(mine.World, koi[0]).Ticks
	mine.Drawn(0.25, func(now c.Moment) {
		if drawn, _ := tallies.At(now, koi[0]); ticks < 40 || drawn.Ticks != ticks-0.75 {
			t.Errorf("%v ticks are drawn as %v", ticks, drawn.Ticks)
		}
	})
	mine.Run(1, c.Stow{Things: koi[:1], To: c.Hand})
	if err := mine.Reopen(); err != nil || tallies.Get(mine.World, koi[0]).Ticks != ticks || tallies.Get(mine.World, koi[1]).Ticks < ticks+40 {
		t.Fatalf("the card has %v and a koi %v: %v", tallies.Get(mine.World, koi[0]), tallies.Get(mine.World, koi[1]), err)
	}
	theirs, _ := garden(t, 2, tallying...)
	card, err := theirs.Receive(mine.Code(koi[0]))
	if got := tallies.Get(theirs.World, card); err != nil || got.Ticks != ticks || !slices.Equal(got.Notes, []string{"錦"}) {
		t.Errorf("it arrived with %v: %v", got, err)
	}
}

func TestSystemsRunWhereTheyAskTo(t *testing.T) {
	early := idle("early")
	early.Before = []string{"steer"}
	garden(t, 1, idle("plain"), idle("second", "first"), idle("first", "clock"), early)
	var order []string
	for _, s := range systems.Schedule() {
		order = append(order, s.Name)
	}
	for _, want := range []string{"clock,first,second,", "early,steer,", "carry,plain,guests,"} {
		if !strings.Contains(strings.Join(order, ","), want) {
			t.Errorf("%s is not in %v", want, order)
		}
	}
}

func TestASystemThatPanicsIsSwitchedOffAndTheGardenGoesOn(t *testing.T) {
	calls := 0
	g, koi := garden(t, 1, systems.System{Name: "fragile", Start: func(g *systems.Game) func() {
		return func() {
			calls++
			tallies.Get(g.World, c.Garden).Ticks++
		}
	}})
	before := *c.Poses.Get(g.World, koi[0])
	g.Forgiving = true
	g.Run(2)
	told := troubles(g)
	if calls != 1 || len(told) != 1 || !strings.Contains(told[0], "mod trial failed in its system fragile") ||
		!strings.Contains(told[0], "mod_test.go:") {
		t.Errorf("it ran %d times, and the player read %q", calls, told)
	}
	if c.Poses.Get(g.World, koi[0]).At == before.At || g.Reopen() != nil {
		t.Error("the garden did not go on")
	}
}

type explode struct{}

func (explode) CommandName() string { return "explode" }

var _ = systems.Handle(func(*systems.Game, explode) { panic("bang") })

func TestAModsPanicFailsItsTest(t *testing.T) {
	g, _ := garden(t, 1)
	defer func() {
		if said, _ := recover().(string); !strings.Contains(said, "its command explode: bang") {
			t.Errorf("the test heard %q", said)
		}
	}()
	g.Run(0, explode{})
}

var (
	wishes  = c.Register[int]("wish", c.Spec{})
	granted = c.Register[c.Generated[int]]("granted", c.Spec{Snapshot: c.OnChange})
)

func TestAGeneratorsResultReachesFramesAndItsPanicOrACommandsIsOnlyANotice(t *testing.T) {
	g, koi := garden(t, 1, systems.Generate("granting", wishes, granted, func(wish int, _ *assets.Tuning) int { return 42 / wish }))
	wishes.Set(g.World, koi[0], 6)
	g.Settle()
	g.Drawn(1, func(now c.Moment) {
		if got, _ := granted.At(now, koi[0]); got.Value != 7 {
			t.Errorf("frames see %v", got)
		}
	})
	wishes.Set(g.World, koi[1], 0)
	g.Forgiving = true
	g.Settle()
	g.Run(1, explode{})
	told := troubles(g)
	if len(told) != 2 || !strings.Contains(told[0], "its generator granting") || !strings.Contains(told[1], "its command explode: bang") {
		t.Errorf("the player read %q", told)
	}
}

var whiskers = c.RegisterGene("whiskers", c.Allele{Name: "short", Wild: 1}, c.Allele{Name: "long"})

func TestAModsGeneFollowsMendel(t *testing.T) {
	g, koi := garden(t, 1)
	for _, parent := range koi[:2] {
		whiskers.Set(g.World, parent, 0, 1)
	}
	g.Run(
		35,
		c.Tune{Key: "life.fewest_fry", Value: "100"},
		c.Tune{Key: "life.most_fry", Value: "100"},
		c.Tune{Key: "life.pond_capacity", Value: "10"},
		c.Tune{Key: "life.court_time", Value: "1"},
		c.Mate{First: koi[0], Second: koi[1]},
	)
	long := 0
	for _, id := range g.World.Query(c.Has(c.Genes)).Refresh() {
		if whiskers.Shows(g.World, id) == "long" {
			long++
		}
	}
	if long < 15 || long > 35 {
		t.Errorf("%d of 100 fry show the recessive allele", long)
	}
}
