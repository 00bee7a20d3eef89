package play

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/mod"
	"nishiki/internal/pixeltest"
	"nishiki/internal/save"
	"nishiki/internal/script"
	"nishiki/render/ui"
)

func TestASavedScriptTakesEffectAndKeepsItsData(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens a garden twice")
	}
	pixeltest.Require(t)
	dir := filepath.Join(t.TempDir(), "demo")
	draft := filepath.Join(t.TempDir(), script.MainFile)
	write := func(text string) { // in one step, so that the watcher never reads an empty script
		err := errors.Join(
			os.MkdirAll(dir, 0o755), os.WriteFile(draft, []byte(text), 0o644), os.Rename(draft, filepath.Join(dir, script.MainFile)))
		if err != nil {
			t.Fatal(err)
		}
	}
	const first = "kept = component(\"kept\", GARDEN, {\"a\": 0})\ndef step(g): g[kept].a = 1\nevery(0, step)\n"
	write(first)
	if _, errs := mod.Folders(dir); errs != nil {
		t.Fatal(errs)
	}
	defer func() { _ = mod.Install(nil) }()
	tuning, _ := assets.Files{}.Tuning(assets.Presets()[0].Settings...)
	garden, err := save.Open(t.TempDir(), "Pond")
	if err != nil {
		t.Fatal(err)
	}
	options := Options{
		Garden: Garden{Seed: 1, Koi: 2, Plants: 1, Tuning: tuning},
		Save:   garden, Dev: true, Warn: func(text string) { t.Log(text) },
	}
	err = RunHarness(options, ebiten.NewImage(MinSide, MinSide), func(r Harness) error {
		u := &menuUser{Harness: r, t: t}
		await := func(want string) {
			t.Helper()
			var seen string
			const patience = 2 * time.Minute // it only bounds a failure
			for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
				u.frame(ui.Input{})
				u.Visit(func(w *c.World) {
					data, _ := ecs.Pack(ecs.Called("kept"), w, c.Garden)
					seen = string(data) + strings.Join(u.w.reloader.allProblems(), "")
				})
				if strings.HasPrefix(seen, want) {
					return
				}
			}
			t.Fatalf("the game has %s, want %s", seen, want)
		}
		await(`{"a":1}`)
		write(strings.Replace(first, "= 1", "= 2", 1))
		await(`{"a":2}`)
		write("\nx = )")
		await(`{"a":2}The mod demo is not reloaded, and its last version goes on. mod.star:2:`)
		write(`gene("glow", allele("dull"), allele("glowing", look = look(glow = 1)))
kept, times = component("kept", GARDEN, {"a": 0, "b": 0}), tunable("times", 3)
def step(g): g[kept].b = g[kept].a * g[times]
every(0, step)`)
		await(`{"a":2,"b":6}`)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
