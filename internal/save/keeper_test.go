package save

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

func TestALoadedGardenGoesOnExactlyAsOneThatWasNeverStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	for _, ticks := range []int{1, 4, 700, 1450} { // before and while a new shore is coming, with eggs, and with fry
		dir, twin := t.TempDir(), t.TempDir()
		s := begin(t, dir)
		koi := slices.Clone(s.koi())
		s.after(
			0,
			c.Stow{Things: koi[5:9]},
			c.MakeFolder{Parent: c.Storage, Name: "Best"},
			c.Feed{At: s.Shore.MainPond},
			c.Release{Koi: koi[10:12]},
			c.Mate{First: koi[20], Second: koi[21]},
			c.PickUp{Koi: koi[30:32]},
			c.Reshape{From: mgl32.Vec2{-2, 3}, To: mgl32.Vec2{0, 6}, RadiusM: 1},
		)
		for range ticks {
			s.Tick()
		}
		s.after(whileIdle)
		place(t, contents(t, dir, mainFile), twin, mainFile)
		loaded := resume(t, twin)
		if hashOf(t, loaded.World) != hashOf(t, s.World) {
			t.Fatalf("after %d ticks, the save is not the garden", ticks)
		}
		for _, one := range []*sitting{s, loaded} {
			one.after(0, c.Recall{}, c.Drop{At: s.Shore.BreedingPond}, c.Place{Cards: koi[5:7], At: s.Shore.MainPond})
			for range 1000 {
				one.Tick()
			}
			one.close()
		}
		if hashOf(t, loaded.World) != hashOf(t, s.World) {
			t.Errorf("saved after %d ticks, the two went different ways", ticks)
		}
	}
}

func TestItSavesSoonAfterAnEditAndSeldomOtherwise(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	defer s.close()
	for _, step := range []struct {
		wait  time.Duration
		edit  c.Command
		saves bool
	}{
		{29 * time.Second, c.Carry{}, false}, {time.Second, c.Carry{}, true},
		{time.Second / 10, c.Stow{Things: s.koi()[:1]}, false}, {time.Second / 2, c.Carry{}, true},
		{time.Second / 2, c.Reshape{RadiusM: 1}, true}, {time.Second, c.Carry{}, false},
	} {
		before := load(t, dir).image.Serial
		s.after(step.wait, step.edit)
		if load(t, dir).image.Serial > before != step.saves {
			t.Errorf("%v later, with %T: saved is %v", step.wait, step.edit, !step.saves)
		}
	}
}

func TestASaveAtEveryTickOfADragHasEachKoiOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	dir := t.TempDir()
	s := begin(t, dir)
	defer s.close()
	all := slices.Clone(s.koi())
	held, at := all[3:6], s.Shore.MainPond
	for _, command := range []c.Command{c.PickUp{Koi: held, At: at}, c.Carry{}, c.Stow{Things: held}, c.Place{Cards: held, At: at}, c.Undo{}, c.Undo{}} {
		s.Send(command)
		for range 12 {
			s.after(whileIdle)
			koiOnce(t, load(t, dir).World, all)
		}
	}
}

func TestPlayGoesOnWhileTheDiskRefusesAndNothingIsLost(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "garden")
	s := begin(t, dir)
	defer s.close()
	// A file in the folder's place refuses even the superuser.
	if err := os.Rename(dir, dir+" away"); err != nil {
		t.Skip("this system does not move a folder that is in use:", err)
	}
	place(t, nil, dir)
	koi := slices.Clone(s.koi()[:1])
	s.after(time.Second, c.Stow{Things: koi})
	s.after(time.Minute)
	if len(s.warnings) != 1 || !strings.Contains(s.warnings[0], "not a directory") {
		t.Errorf("the warnings are %q", s.warnings)
	}
	if err := os.Remove(dir); err != nil {
		t.Fatal(err)
	}
	s.after(afterFailure)
	if c.Cards.Get(load(t, dir).World, koi[0]) == nil {
		t.Error("the card that was made meanwhile is not saved")
	}
}

const victimDir = "NISHIKI_TEST_GARDEN"

// TestMain may be the victim, which turns koi into cards and back and saves as fast as it can. It prints each serial.
func TestMain(m *testing.M) {
	if os.Getenv(victimDir) == "" {
		os.Exit(m.Run())
	}
	flag.Parse() // testing.Short panics otherwise
	s := resume(&testing.T{}, os.Getenv(victimDir))
	s.Send(c.Pause{On: true})
	for {
		cards := s.World.Query(c.Has(c.Cards)).Refresh()
		s.after(backupEvery/3, c.Stow{Things: s.koi()[:len(s.koi())/3]}, c.Place{Cards: cards, At: mgl32.Vec2{-2, 0}})
		fmt.Println(s.garden.image.Serial)
	}
}

func TestKillsDuringSavingLoseAndDuplicateNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts and kills 200 processes")
	}
	dir, rng := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	s := begin(t, dir)
	all := slices.Clone(s.koi())
	s.close()
	for range 200 {
		victim := exec.CommandContext(t.Context(), os.Args[0])
		victim.Env = append(os.Environ(), victimDir+"="+dir)
		pipe, err := victim.StdoutPipe()
		if err != nil || victim.Start() != nil {
			t.Fatal("the victim did not start")
		}
		var saved int64
		out := bufio.NewReader(pipe)
		if _, err := fmt.Fscanln(out, &saved); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(rng.IntN(12_000)) * time.Microsecond)
		_ = victim.Process.Kill()
		for err == nil {
			_, err = fmt.Fscanln(out, &saved)
		}
		_ = victim.Wait()
		loaded := load(t, dir)
		koiOnce(t, loaded.World, all)
		if loaded.Trouble != "" || loaded.image.Serial < saved {
			t.Fatalf("save %d was finished, and %d opens, with %q", saved, loaded.image.Serial, loaded.Trouble)
		}
	}
}
