package settings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"nishiki/assets"
	_ "nishiki/render" // registers the tunables that presets name
)

func TestPresetsShareKeysAndMediumIsTheDefault(t *testing.T) {
	presets := assets.Presets()
	for i, preset := range presets {
		tuning, err := assets.Files{}.Tuning(preset.Settings...)
		if err != nil {
			t.Fatal(err)
		}
		sameKeys := slices.EqualFunc(preset.Settings, presets[0].Settings, func(a, b assets.Setting) bool { return a.Key == b.Key })
		if !sameKeys || !preset.InForce(tuning) || preset.InForce(assets.Defaults()) != (i == medium) {
			t.Errorf("%s: %v", preset.Name, preset.Settings)
		}
	}
}

func TestSettingsAreRemembered(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	store, err := Open(dir)
	if err != nil || len(store.Settings) > 0 {
		t.Fatalf("a first start gave %v, %v", store.Settings, err)
	}
	want := []assets.Setting{{Key: "water.caustics", Value: "false"}, {Key: "water.sand_color", Value: "#c8b080"}}
	store.Set(assets.Setting{Key: "water.caustics", Value: "true"})
	for _, setting := range want {
		store.Set(setting)
	}
	if err := store.Save(); err != nil {
		t.Fatal(err)
	}
	store, err = Open(dir)
	if err != nil || !slices.Equal(store.Settings, want) {
		t.Errorf("read back %v, %v", store.Settings, err)
	}
}

// opened is the store of a settings file with this text.
func opened(t *testing.T, text string) (*Store, error) {
	t.Helper()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "settings.toml"), text)
	return Open(dir)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func wantSaved(t *testing.T, store *Store, want string) {
	t.Helper()
	err := store.Save()
	if text, _ := os.ReadFile(store.path); string(text) != want || err != nil {
		t.Errorf("saved %q, want %q: %v", text, want, err)
	}
}

func TestABadLineCostsNoOtherSettingAndStaysInTheFile(t *testing.T) {
	want := []assets.Setting{{Key: "water.caustics", Value: "false"}, {Key: "water.sand_color", Value: "#123"}}
	for line, cause := range map[string]string{
		"quality.render_scale = 9":      "quality.render_scale must be",
		"quality.render_scale = 0,5":    "with a point",
		"quality.render_scale =\u00a01": "no-break space",
		"gone_mod.speed = 2":            "no tunable is called",
		"keys.pause = \"P":              "string",
		"list = [":                      "",
		"<<<<<<< mine":                  "key",
		"[water]":                       "no tables",
	} {
		text := "water.caustics = false\n" + line + "\nwater.sand_color = '#123'\n"
		store, err := opened(t, text)
		if err == nil || !strings.Contains(err.Error(), cause) || !slices.Equal(store.Settings, want) {
			t.Errorf("%s: got %v, %v", line, store.Settings, err)
		}
		earlier := store.path + ".bad"
		write(t, earlier, "earlier")
		store.Set(assets.Setting{Key: "water.caustics", Value: "true"})
		wantSaved(t, store, strings.Replace(text, "false", "true", 1))
		if kept, _ := os.ReadFile(earlier); string(kept) != "earlier" {
			t.Errorf("%s: the earlier file is now %q", line, kept)
		}
	}
}

func TestOfTwoLinesWithOneKeyTheLaterCountsAndIsChanged(t *testing.T) {
	store, err := opened(t, "quality.render_scale = 0.5\nquality.render_scale = 0.75\n")
	if err == nil || !strings.Contains(err.Error(), "without line 1") || len(store.Settings) != 1 || store.Settings[0].Value != "0.75" {
		t.Errorf("got %v, %v", store.Settings, err)
	}
	store.Set(assets.Setting{Key: "quality.render_scale", Value: "1"})
	wantSaved(t, store, "quality.render_scale = 0.5\nquality.render_scale = 1\n")
}

func TestAHandEditDuringPlayStays(t *testing.T) {
	store, err := opened(t, "water.caustics = false\nquality.render_scale = 0.5\n")
	if err != nil {
		t.Fatal(err)
	}
	write(t, store.path, "# Gr\xfcn\r\nwater.caustics = false # caf\xe9\r\nquality.render_scale = 0.75")
	store.Set(assets.Setting{Key: "water.caustics", Value: "true"})
	store.Set(assets.Setting{Key: "keys.pause", Value: "F4"})
	store.Suggest(assets.Setting{Key: "quality.render_scale", Value: "1"})
	wantSaved(t, store, "# Gr\xfcn\r\nwater.caustics = true # caf\xe9\r\nquality.render_scale = 0.75\r\nkeys.pause = \"F4\"\r\n")

	write(t, store.path, "water.caustics = false\n")
	store.Set(assets.Setting{Key: "keys.pause", Value: "F5"})
	wantSaved(t, store, "water.caustics = false\nkeys.pause = \"F5\"\n")
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	text := strings.Repeat("#", 2<<20)
	store, openErr := opened(t, text)
	store.Set(assets.Setting{Key: "water.caustics", Value: "true"})
	saveErr := store.Save()
	if kept, _ := os.ReadFile(store.path); string(kept) != text || openErr == nil || saveErr == nil {
		t.Errorf("%d bytes are left, after %v and %v", len(kept), openErr, saveErr)
	}
}

func TestTheTrialPicksTheBestSmoothPreset(t *testing.T) {
	const ms = time.Millisecond
	for want, frames := range map[int][3]time.Duration{low: {50 * ms, 120 * ms, 300 * ms}, medium: {16 * ms, 17 * ms, 33 * ms}, high: {7 * ms, 7 * ms, 17 * ms}} {
		var trial Trial
		running, done := medium, false
		for n := 0; !done; n++ {
			length := frames[running]
			if n%20 == 0 {
				length += 300 * ms // a hitch
			}
			var preset int
			var change bool
			preset, change, done = trial.Frame(length)
			if change {
				running = preset
			}
		}
		if running != want {
			t.Errorf("frames of %v gave preset %d, want %d", frames, running, want)
		}
	}
}
