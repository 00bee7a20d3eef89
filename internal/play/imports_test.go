package play

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"nishiki/assets"
	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/loop"
	"nishiki/procgen"
	"nishiki/systems"
)

func TestAnImportThatEndsLateGoesToTheGardenThatIsOpenThen(t *testing.T) {
	tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
	defer pool.Close()
	bank, err := audio.Load(assets.Files{})
	if err != nil {
		t.Fatal(err)
	}
	start := func() *loop.Loop {
		return loop.Start(systems.Setup{Seed: 1, Koi: 1, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}, nil, nil)
	}
	w := &window{loop: start(), mixer: audio.NewMixer(bank, tuning, nil)}
	w.Tuning = tuning
	gift := c.Thing{Kind: c.PlantCard}
	gift.Plant.Size = 1.25
	travelled := make(chan struct{})
	w.receive(func(h *exchange.Importer) {
		<-travelled
		h.Things = []c.Thing{gift}
	})
	w.loop.Stop()
	w.loop = start()
	close(travelled)
	w.exporter.jobs.Wait() // as quitting does
	if _, has := c.Owned(w.loop.Stop())[gift.Fingerprint()]; !has {
		t.Error("the card was lost")
	}
}

func TestProblemsBeyondTheNoticesAreListedInAFile(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	var problems []error
	for n := range 30 {
		problems = append(problems, fmt.Errorf("file %d: no card", n))
	}
	w := &window{}
	w.Warn = func(string) {}
	w.tellProblems(problems, 0)
	if len(w.notices) != mostProblemsShown+1 {
		t.Fatalf("%d notices", len(w.notices))
	}
	last := w.notices[mostProblemsShown]
	_, path, _ := strings.Cut(last.Text, "The whole list is in ")
	list, err := os.ReadFile(path)
	if err != nil || !last.Grave || !strings.HasPrefix(last.Text, "26 more") || strings.Count(string(list), "no card\n") != len(problems) {
		t.Errorf("%+v leads to %q: %v", last, list, err)
	}
}
