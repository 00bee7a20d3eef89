package cli

import (
	"fmt"
	"strings"

	"nishiki/assets"
	"nishiki/internal/play"
)

type tuningFlags struct {
	Assets string   `placeholder:"DIR" help:"A folder of overrides, laid out like assets/."`
	Set    []string `placeholder:"KEY=VALUE" sep:"none" help:"Change one tunable, such as water.sand_color=#c8b080. Repeatable."`
}

// load applies the overrides, then some settings of the command's own, then --set.
func (f tuningFlags) load(settings ...string) (assets.Files, *assets.Tuning, error) {
	files, err := assets.Open(f.Assets)
	if err != nil {
		return files, nil, fmt.Errorf("--assets: %w", err)
	}
	tuning, err := files.Tuning()
	if err != nil {
		return files, nil, err
	}
	for _, setting := range append(settings, f.Set...) {
		key, value, found := strings.Cut(setting, "=")
		if !found {
			return files, nil, fmt.Errorf("--set: must be KEY=VALUE, not %q", setting)
		}
		if tuning, err = tuning.With(strings.TrimSpace(key), strings.Trim(value, ` "'`)); err != nil {
			return files, nil, fmt.Errorf("--set: %w", err)
		}
	}
	return files, tuning, nil
}

type gardenFlags struct {
	Seed    uint64 `default:"1" range:"0,18446744073709551615" help:"The new garden's seed."`
	Koi     int    `default:"40" range:"1,65536" help:"How many koi it starts with, from 1 to 65536. The pond grows to hold them."`
	Quality string `enum:"low,medium,high," default:"" placeholder:"low|medium|high" help:"A graphics preset."`
	tuningFlags
}

var presets = map[string][]string{
	"low":    {"quality.detail=0.55", "quality.large_pattern_cache=false", "ground.sway=0"},
	"medium": {"quality.detail=1"},
	"high":   {"quality.detail=1.6", "quality.render_scale=1.5"},
}

func (f gardenFlags) garden() (play.Garden, error) {
	files, tuning, err := f.load(presets[f.Quality]...)
	return play.Garden{Seed: f.Seed, Koi: f.Koi, Files: files, Tuning: tuning}, err
}

type windowFlags struct {
	gardenFlags
	Size    size   `default:"1280x720" help:"The window's size."`
	Paused  bool   `help:"Start paused."`
	Mute    bool   `help:"Open no audio device."`
	Dev     bool   `help:"Show frame and tick times in the title bar."`
	PaceLog string `placeholder:"FILE" help:"Write the times of frames and ticks, for the pace command."`
}
