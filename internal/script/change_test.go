package script_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"nishiki"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/mod"
	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

// sitting plays a tick or two with a script in a garden that is saved in a folder.
func sitting(t *testing.T, dir, text string, look func(g *systems.Game, told string)) {
	t.Helper()
	install(t, text)
	garden, err := save.Open(dir, "test")
	if err != nil {
		t.Fatal(err)
	}
	var told string
	setup := newSetup(t)
	setup.Warn = func(warning string) { told += warning + "\n" }
	keeper := save.Keep(garden, time.Now, setup.Warn)
	keeper.Join(&setup)
	g := systems.New(setup)
	g.Settle()
	g.Tick()
	g.Tick()
	look(g, told)
	if err := keeper.Close(); err != nil {
		t.Fatal(err)
	}
}

func install(t *testing.T, text string) {
	t.Helper()
	if err := mod.Install(nil); err != nil {
		t.Fatal(err)
	}
	if _, errs := mod.Folders(write(t, text)); errs != nil {
		t.Fatal(errs)
	}
}

func newSetup(t *testing.T) systems.Setup {
	tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
	t.Cleanup(pool.Close)
	return systems.Setup{Seed: 1, Koi: 4, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}
}

func TestDataSurvivesEachChangeOfItsFields(t *testing.T) {
	dir := t.TempDir()
	for _, step := range []struct{ text, data, told string }{
		{`n = component("n", GARDEN, {"a": 0})` + "\ndef f(g): g[n].a = 7\nevery(0, f)", `{"a":7}`, ""},
		{`component("n", GARDEN, {"a": 0, "b": "new"})`, `{"a":7,"b":"new"}`, ""},
		{`component("n", GARDEN, {"a": "text", "b": ""})`, `{"a":"text","b":"new","~a":7}`, "n.a"},
		{`component("n", GARDEN, {"a": 0})`, `{"a":7,"b":"new","~a":"text"}`, "n.a, n.b"},
		{`x = 1`, "", "n"},
		{`mod(version = 2)
def halve(old): old["c"] /= 2
migrate(2, component("n", GARDEN, {"c": 0.0}), halve, rename = {"a": "c"}, drop = ["a", "b"])`, `v2 {"c":3.5}`, ""},
	} {
		sitting(t, dir, step.text, func(g *systems.Game, told string) {
			if step.data != "" && data(g.World, "n", c.Garden) != step.data {
				t.Errorf("%s: it has %s", step.text, data(g.World, "n", c.Garden))
			}
			if !strings.Contains(told, step.told) || step.told == "" && told != "" {
				t.Errorf("%s: the player read %q", step.text, told)
			}
		})
	}
}

const counting = `
tally = component("tally", GARDEN, {"n": 0.0})
def count(g): g[tally].n += STEP
every(0, count)`

func TestAReloadKeepsTheDataAndEndsAFailure(t *testing.T) {
	g := open(t, strings.Replace(counting, "STEP", "1 // (2 - g[tally].n) * 0 + 1", 1))
	g.Forgiving = true
	g.Run(0.2)
	later, _ := load(strings.Replace(counting, "STEP", "10", 1))
	running := mod.Scripts()[0].Script
	if running.Err() == nil || !running.Fits(later) {
		t.Fatalf("its error is %v", running.Err())
	}
	g.Run(0, later.Reload())
	if got := data(g.World, "tally", c.Garden); got != `{"n":12}` || running.Err() != nil {
		t.Errorf("it has %s: %v", got, running.Err())
	}
	wider, _ := load(strings.Replace(counting, "STEP", "1", 1) + "\n" + brief)
	if running.Fits(wider) {
		t.Error("a script with another component and a gene can be swapped in")
	}
}

func TestARecordingReplaysWithItsReloadsAndEachHandlerIsProfiled(t *testing.T) {
	first := strings.Replace(counting, "STEP", "g.random()", 1)
	install(t, first)
	setup := newSetup(t)
	setup.Lane = new(profile.Profiler).Lane(profile.UpdateLane)
	var recording bytes.Buffer
	recorder := replay.Record(&recording, &setup, nil)
	g := systems.New(setup)
	g.Settle()
	later, _ := load(strings.Replace(counting, "STEP", "100", 1))
	for tick := range 10 {
		if tick == 5 {
			g.Input(later.Reload())
		}
		g.Tick()
	}
	if err := recorder.End(g.World); err != nil {
		t.Fatal(err)
	}
	if name := "demo: count"; *setup.Lane.Step(name).Mod.Load() != "demo" || len(setup.Lane.Latest(setup.Lane.Step(name), 20)) != 10 {
		t.Errorf("the profiler has %d spans of it", len(setup.Lane.Latest(setup.Lane.Step(name), 20)))
	}
	install(t, first)
	report, err := replay.Run(&recording, nil)
	if err != nil || report.RecordedHash == "" || report.Divergence() != nil {
		t.Errorf("%v: %+v", err, report)
	}
}

func TestAScriptThatCannotBeRegisteredLeavesTheOldOneInUse(t *testing.T) {
	install(t, brief)
	clashing, _ := load(brief + `component("swim", KOI, {"a": 0})`)
	if err := mod.Replace(clashing); err == nil || !strings.Contains(err.Error(), "mod.star:6") {
		t.Errorf("the error is %v", err)
	}
	g := systems.New(newSetup(t))
	g.Settle()
	g.Tick()
	if koi := allKoi(&nishiki.Garden{Game: g}); data(g.World, "nerve", koi[0]) != `{"fear":0}` {
		t.Error("the old script does not run")
	}
}
