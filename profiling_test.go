package nishiki_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nishiki"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/mod"
	"nishiki/systems"
)

type manner struct {
	Calm    float32 `range:"0,1"`
	Friend  c.ID
	Notes   []string
	Tallies map[string]int
}

var manners = c.Register[manner]("manner", c.Spec{Saved: true, Stays: true})

func recordedGarden(t *testing.T, path string, mods ...nishiki.Mod) (g *nishiki.Garden, koi []c.ID) {
	t.Helper()
	g, err := nishiki.NewGardenWith(path, 1, 6, mods...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	koi = slices.Clone(g.World.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh())
	manners.Set(g.World, koi[0], manner{Notes: []string{"shy"}, Tallies: map[string]int{"a": 1, "b": 2, "c": 3}})
	if err := g.Record(); err != nil {
		t.Fatal(err)
	}
	return g, koi
}

// edit returns why the edit was refused, if it was.
func edit(g *nishiki.Garden, id c.ID, field, value string) (refusal string) {
	path := strings.Split(field, ".")
	g.Notices = nil
	g.Run(0, c.EditField{Entity: id, Component: path[0], Path: path[1:], Value: value})
	if at := slices.IndexFunc(g.Notices, func(n c.Notice) bool { return n.Topic == c.EditTopic }); at >= 0 {
		return g.Notices[at].Text
	}
	return ""
}

func TestEditsRefuseImpossibleValuesAndReplayExactly(t *testing.T) {
	g, koi := recordedGarden(t, "")
	g.Run(0, c.Stow{Things: koi[1:2], To: c.Hand}, c.Pause{On: true})
	plant := g.World.Query(c.Has(c.Plants)).Refresh()[0]
	before, _ := g.World.Hash()
	for _, bad := range []struct {
		id                c.ID
		field, value, why string
	}{
		{koi[0], "pose.LengthM", "NaN", "no finite number"}, {koi[0], "pose.LengthM", "-1", "not from 0.001 to 10"},
		{koi[0], "pose.At", "[900, 0, 900]", "off the map"}, {koi[0], "pose.At", "[1, 2]", "takes 3 values"},
		{koi[0], "pose.Heading", "[0, 0]", "no direction"}, {koi[0], "pose.Tail", "1", "no field"},
		{koi[0], "swim.School", "256", "no whole number"}, {koi[0], "identity.Name", "a\x00b", "identity.Name"},
		{koi[0], "manner.Calm", "2", "not from 0 to 1"}, {koi[0], "manner.Friend", "999999", "no entity"},
		{koi[0], "manner.Notes.1", "x", "no field"}, {koi[1], "pose.Pitch", "0", "no such component"},
		{plant, "plant.Size", "99", "not from"}, {c.Garden, "library.Serial", "0", "only the game"},
	} {
		if refusal := edit(g, bad.id, bad.field, bad.value); !strings.Contains(refusal, bad.why) {
			t.Errorf("%s = %s: got %q, want %q", bad.field, bad.value, refusal, bad.why)
		}
	}
	if after, _ := g.World.Hash(); after != before {
		t.Error("a refused edit has changed the garden")
	}

	shared := manners.Get(g.World, koi[0]).Notes
	refusals := edit(g, koi[0], "pose.Heading", "[0, 1]") + edit(g, koi[0], "manner.Notes.0", "bold") +
		edit(g, koi[1], "identity.Name", "Momo") + edit(g, plant, "plant.Size", "1.5")
	switch {
	case refusals != "":
		t.Error(refusals)
	case c.Poses.Get(g.World, koi[0]).Heading[1] != 1 || (*c.Faces.Get(g.World, koi[1])).Name != "Momo":
		t.Error("the koi has not turned, or the card has its old name")
	case shared[0] != "shy" || manners.Get(g.World, koi[0]).Notes[0] != "bold":
		t.Error("a list that other threads may read was changed in place")
	}
	g.Run(1, c.Step{}, c.Pause{})
	if err := g.CheckReplay(); err != nil {
		t.Error(err)
	}
}

func TestAScriptHasSpansAndItsFieldsCanBeEdited(t *testing.T) {
	const script = `
ledger = component("ledger", on = GARDEN, fields = {"n": 0})
def add(g, more): return g[ledger].n + more
def count(g):
    g[ledger].n = g.span("adding", add, g, 2)
    g.plot("n", g[ledger].n)
every(0, count)`
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "mod.star"), []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = mod.Install(nil) })
	g, _ := recordedGarden(t, dir)
	g.Run(0)
	for _, bad := range []string{"1.5", "true", "many", "[1]"} {
		if edit(g, c.Garden, "ledger.n", bad) == "" {
			t.Errorf("a whole number took %s", bad)
		}
	}
	refusal := edit(g, c.Garden, "ledger.n", "100")
	if data, _ := ecs.Pack(ecs.Called("ledger"), g.World, c.Garden); refusal != "" || string(data) != `{"n":102}` {
		t.Errorf("it has %s: %s", data, refusal)
	}
	if err := g.CheckReplay(); err != nil {
		t.Error(err)
	}
}

func TestAReplayThatDiffersNamesTheFirstTickAndComponent(t *testing.T) {
	for _, onCard := range []bool{false, true} {
		runs := 0 // state outside the world, which a replay does not start again
		forgetful := systems.System{Name: "forgetful", Start: func(g *systems.Game) func() {
			return func() {
				if g.Clock.Ticks == 17 {
					runs++
					manners.Edit(g.World, g.World.Holders(manners)[0]).Tallies = map[string]int{"runs": runs}
				}
			}
		}}
		g, koi := recordedGarden(t, "", nishiki.Mod{Name: "forgetful", Systems: []systems.System{forgetful}})
		if onCard {
			g.Send(c.Stow{Things: koi[:1], To: c.Hand})
		}
		g.Run(1)
		if err := g.CheckReplay(); err == nil || !strings.Contains(err.Error(), "at tick 17, in the component manner") {
			t.Errorf("on a card %v: got %v", onCard, err)
		}
	}
}
