package crash

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	c "nishiki/components"

	"nishiki/assets"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/loop"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

const crashIn = "NISHIKI_TEST_CRASH_IN"

func TestACrashLeavesALogAndTheLastGoodSave(t *testing.T) {
	if dir := os.Getenv(crashIn); dir != "" {
		playUntilACrash(t, dir)
	}
	dir := t.TempDir()
	game := exec.Command(os.Args[0], "-test.run", t.Name())
	game.Env = append(os.Environ(), crashIn+"="+dir)
	if game.Run() == nil {
		t.Fatal("the game did not crash")
	}
	loaded, err := save.Load(dir)
	if err != nil || loaded.Trouble != "" || len(loaded.World.Holders(c.Genes)) < 12 {
		t.Fatalf("the save has trouble: %v %q", err, loaded.Trouble)
	}
	kept, stop := Watch(dir, "next")
	if log, _ := os.ReadFile(kept); !regexp.MustCompile(`(?s)^nishiki test on .*panic: planted.*crash_test.go`).Match(log) {
		t.Errorf("the log is %q", log)
	}
	stop()
	kept, stop = Watch(dir, "and the next")
	stop()
	if kept != "" {
		t.Errorf("a clean exit left %s", kept)
	}
}

// playUntilACrash has a system ruin the garden and panic, on a thread of its own.
func playUntilACrash(t *testing.T, dir string) {
	garden, err := save.Open(dir, "test")
	if err != nil {
		t.Fatal(err)
	}
	Watch(dir, "nishiki test")
	tuning, keeper := assets.Defaults(), save.Keep(garden, time.Now, func(string) {})
	setup := systems.Setup{Seed: 1, Koi: 12, Tuning: tuning, Pool: procgen.NewPool(nil, nil), Stage: snapshot.NewStage(tuning)}
	keeper.Join(&setup)
	setup.Schedule = append(setup.Schedule, systems.System{Name: "planted", WhilePaused: true, Start: func(g *systems.Game) func() {
		return func() {
			keeper.Wait()
			if g.Clock.Ticks > 0 {
				for _, koi := range g.World.Holders(c.Genes) {
					g.World.Destroy(koi)
				}
				panic("planted")
			}
		}
	}})
	loop.Start(setup, nil, nil)
	select {}
}

func TestAnotherProgramsLogIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	theirs := filepath.Join(dir, "crash.log")
	if err := os.WriteFile(theirs, []byte("not ours"), 0o644); err != nil {
		t.Fatal(err)
	}
	kept, stop := Watch(dir, "nishiki test")
	stop()
	if text, _ := os.ReadFile(theirs); kept != "" || string(text) != "not ours" {
		t.Errorf("it holds %q, and %q is taken for a crash", text, kept)
	}
}
