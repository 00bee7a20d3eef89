package play

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/pixeltest"
	"nishiki/internal/save"
	"nishiki/render/ui"
)

// menuUser presses the buttons of a game that has a garden called Pond.
type menuUser struct {
	Harness
	t     *testing.T
	ended bool
}

func useMenu(t *testing.T, gardens save.GardensDir, dir string, use func(*menuUser)) {
	pixeltest.Require(t)
	tuning, _ := assets.Files{}.Tuning(append(assets.Presets()[0].Settings, assets.Setting{Key: "sky.reduced_motion", Value: "true"})...)
	garden, err := gardens.Open(dir, "Pond")
	if err != nil {
		t.Fatal(err)
	}
	options := Options{
		Garden:     Garden{Seed: 1, Koi: 4, Plants: 1, Tuning: tuning},
		Save:       garden,
		GardensDir: gardens,
		Warn:       func(text string) { t.Log(text) },
	}
	if err := RunHarness(options, ebiten.NewImage(450, 300), func(r Harness) error {
		u := &menuUser{Harness: r, t: t}
		u.settle()
		use(u)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

func (u *menuUser) settle() {
	for !u.Settled() {
		u.frame(ui.Input{})
	}
}

func (u *menuUser) frame(in ui.Input) {
	u.Frame(in)
	pixeltest.EndFrame()
	if err := u.w.depart(); errors.Is(err, ebiten.Termination) {
		u.ended = true
	} else if err != nil {
		u.t.Fatal(err)
	}
}

func (u *menuUser) press(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.frame(ui.Input{})
		at, found := u.Find(label)
		if !found {
			u.t.Fatalf("there is no button %q", label)
		}
		u.frame(ui.Input{Cursor: at, Primary: ui.Button{Pressed: true, Down: true}})
		u.frame(ui.Input{Cursor: at, Primary: ui.Button{Released: true}})
	}
}

// block makes a card that cannot be saved. A file in the folder's place refuses even the superuser.
func (u *menuUser) block(dir string) {
	u.Visit(func(*c.World) {
		u.w.keeper.Wait()
		if err := errors.Join(os.RemoveAll(dir), os.WriteFile(dir, nil, 0o644)); err != nil {
			u.t.Error(err)
		}
	})
	var koi []c.ID
	u.Visit(func(w *c.World) { koi = w.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh() })
	u.Send(c.Stow{Things: koi[:1]})
	for noticed := false; !noticed; _, noticed = u.Find("Dismiss") { // the notice moves the buttons of a sheet as it comes
		u.frame(ui.Input{})
	}
	for cards := 0; cards == 0; _, cards = u.w.keeper.Counts() {
		u.frame(ui.Input{})
	}
}

func TestLeavingAnUnsavedGardenAsksFirst(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the whole game")
	}
	for answer, want := range map[string]int{"Save elsewhere": 1, "Leave without saving": 0, "no answer, and a signal": 1} {
		gardens := save.GardensDir{Path: t.TempDir()}
		dir := filepath.Join(t.TempDir(), "pond")
		useMenu(t, gardens, dir, func(u *menuUser) {
			u.block(dir)
			u.press("Menu", "Quit", "Try again", "Stay", "Quit")
			if u.ended {
				t.Error("it quit without an answer")
			}
			if answer != "no answer, and a signal" {
				u.press(answer)
			}
		})
		if kept := gardens.List(); len(kept) != want || want == 1 && kept[0].Cards != 1 {
			t.Errorf("%s: the gardens are %+v", answer, kept)
		}
	}
}

func TestTheMenuRestoresVisitsDeletesAndBringsBack(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the whole game")
	}
	gardens := save.GardensDir{Path: t.TempDir()}
	first := gardens.NewFolder()
	useMenu(t, gardens, first, func(*menuUser) {})
	useMenu(t, gardens, first, func(u *menuUser) {
		u.press("Menu", "Backups", "Restore", "Visit")
		if u.w.keeper.Dir() == first {
			t.Fatal("the restored garden did not open")
		}
		u.settle()
		u.press("Menu", "Delete", "Delete it")
		if entry, _ := save.Describe(first); !entry.Deleted {
			t.Error("the first garden is not deleted")
		}
		u.press("Deleted (1)", "Bring back", "Visit")
		if u.w.keeper.Dir() != first {
			t.Error("the first garden did not open again")
		}
	})
}
