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
	if store, err = Open(dir); err != nil || !slices.Equal(store.Settings, want) {
		t.Errorf("read back %v, %v", store.Settings, err)
	}
}

func TestABadFileIsKeptAside(t *testing.T) {
	dir, text := t.TempDir(), "water.caustics = false\nquality.render_scale = 9\n"
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	store, err := Open(dir)
	if err == nil || !strings.Contains(err.Error(), "settings.toml:2: quality.render_scale must be") || len(store.Settings) > 0 {
		t.Errorf("got %v, %v", store.Settings, err)
	}
	if kept, _ := os.ReadFile(filepath.Join(dir, "settings.toml.bad")); string(kept) != text {
		t.Errorf("kept %q", kept)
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
			if preset, change, done = trial.Frame(length); change {
				running = preset
			}
		}
		if running != want {
			t.Errorf("frames of %v gave preset %d, want %d", frames, running, want)
		}
	}
}
