package mod_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/mod"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

// sitting is one run of the game with one version of a mod, or with none.
type sitting struct {
	*systems.Game
	t        *testing.T
	dir      string
	warnings []string
	close    func()
}

// inTurn runs each step in a process of its own, because a registration lasts as long as its process.
// The steps share a folder, for gardens and notes.
func inTurn(t *testing.T, steps ...func(*sitting)) {
	const stepVariable, dirVariable = "NISHIKI_TEST_STEP", "NISHIKI_TEST_DIR"
	if step, err := strconv.Atoi(os.Getenv(stepVariable)); err == nil {
		s := &sitting{t: t, dir: os.Getenv(dirVariable), close: func() {}}
		steps[step](s)
		s.close()
		return
	}
	dir := t.TempDir()
	for step := range steps {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), stepVariable+"="+strconv.Itoa(step), dirVariable+"="+dir)
		if said, err := child.CombinedOutput(); err != nil {
			t.Fatalf("step %d: %v\n%s", step+1, err, said)
		}
	}
}

func (s *sitting) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// install makes a mod of what the step has registered.
func (s *sitting) install(with ...systems.System) {
	s.must(mod.Install([]mod.Mod{{Name: "barbels", Systems: with}}))
}

// open saves any garden that is open, and opens or founds another.
func (s *sitting) open(name string) {
	s.t.Helper()
	s.close()
	garden, err := save.Open(filepath.Join(s.dir, name), name)
	s.must(err)
	tuning, err := assets.Files{}.Tuning(
		assets.Setting{Key: "life.court_time", Value: "1"}, assets.Setting{Key: "life.hatch_time", Value: "3"},
		assets.Setting{Key: "life.fewest_fry", Value: "12"}, assets.Setting{Key: "life.most_fry", Value: "12"},
		assets.Setting{Key: "life.pond_capacity", Value: "10"},
	)
	s.must(err)
	pool, keeper := procgen.NewPool(nil, nil), save.Keep(garden, time.Now, func(string) {})
	setup := systems.Setup{Seed: uint64(len(name)), Koi: 12, Plants: 1, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}
	setup.Warn = func(text string) { s.warnings = append(s.warnings, text) }
	keeper.Join(&setup)
	s.warnings = nil
	s.Game = systems.New(setup)
	for c.Foundings.Get(s.World, c.Garden) != nil {
		s.Tick()
	}
	s.close = func() {
		s.must(keeper.Close())
		pool.Close()
	}
}

func (s *sitting) run(seconds float32, commands ...c.Command) {
	for _, command := range commands {
		s.Send(command)
	}
	for range max(1, int(seconds/s.TickS())) {
		s.Tick()
	}
}

// all lists the holders of a component, cards too.
func (s *sitting) all(kind c.Component) []c.ID {
	return slices.Sorted(slices.Values(s.World.Holders(kind)))
}

// lay pairs two koi, and returns their eggs.
func (s *sitting) lay(first, second c.ID) c.ID {
	s.t.Helper()
	before := len(s.all(c.Clutches))
	s.run(0, c.Mate{First: first, Second: second})
	for tick := 0; len(s.all(c.Clutches)) == before; tick++ {
		if tick > 200 {
			s.t.Fatal("they laid no eggs")
		}
		s.Tick()
	}
	return slices.Max(s.all(c.Clutches))
}

// code is what the player would share of a card.
func (s *sitting) code(card c.ID) string { return exchange.Code((*c.Faces.Get(s.World, card)).Thing) }

func (s *sitting) receive(code string) c.ID {
	s.t.Helper()
	thing, err := exchange.Parse(code)
	s.must(err)
	face := grow.Face(thing, c.LifeTuning.Of(s.Tuning))
	s.run(0, c.Receive{Faces: []*c.Face{face}, To: c.Hand})
	return c.Owned(s.World)[face.Print]
}

// told checks that there was a warning for each of some texts, and no other.
func (s *sitting) told(texts ...string) {
	s.t.Helper()
	if !slices.EqualFunc(s.warnings, texts, strings.Contains) {
		s.t.Errorf("the player read %q, want %q", s.warnings, texts)
	}
}

// note leaves a value for a later step.
func (s *sitting) note(name string, value any) {
	data, err := json.Marshal(value)
	s.must(err)
	s.must(os.WriteFile(filepath.Join(s.dir, name+".json"), data, 0o600))
}

func noted[T any](s *sitting, name string) (value T) {
	data, err := os.ReadFile(filepath.Join(s.dir, name+".json"))
	s.must(err)
	s.must(json.Unmarshal(data, &value))
	return value
}
