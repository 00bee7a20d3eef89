package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/game/show"
	"nishiki/internal/locale"
	"nishiki/internal/mod"
	"nishiki/internal/play"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/planting"
)

type tuningFlags struct {
	Assets   string   `placeholder:"DIR" help:"A folder of overrides, laid out like assets/."`
	Mods     string   `placeholder:"PATH" help:"A mod's folder or zip, or a folder of mods. Playing uses the one beside your settings if this is left out."`
	Language string   `placeholder:"NAME" help:"en, de, es, fr, ja, pt-BR, ru, zh-Hans, or another folder in the assets' text. Playing follows the computer if this is left out."`
	Set      []string `placeholder:"KEY=VALUE" sep:"none" help:"Change one tunable, such as water.sand_color=#c8b080. Repeatable."`

	automatic locale.Defaults
}

// load applies, in this order, the player's settings, the overrides, a preset and --set.
func (f *tuningFlags) load(remembered, preset []assets.Setting) (assets.Files, *assets.Tuning, error) {
	if f.Mods != "" {
		language, errs := mod.Folders(f.Mods)
		if errs != nil {
			return assets.Files{}, nil, fmt.Errorf("--mods: %w", errs[0])
		}
		f.automatic.Language = language
	}
	files, err := assets.Open(f.Assets)
	if err != nil {
		return files, nil, fmt.Errorf("--assets: %w", err)
	}
	if f.Language != "" && f.Language != assets.Pseudo && !slices.Contains(files.LanguageCodes(), f.Language) {
		return files, nil, fmt.Errorf("text/%s: there is no such language; there are %s", f.Language, strings.Join(files.LanguageCodes(), ", "))
	}
	rules, err := appraisal.Load(files)
	if err != nil {
		return files, nil, err
	}
	rules.Activate()
	ladder, err := show.Load(files)
	if err != nil {
		return files, nil, err
	}
	ladder.Activate()
	tuning, err := files.Tuning(remembered...)
	if err != nil {
		return files, nil, err
	}
	for _, set := range f.Set {
		if !strings.Contains(set, "=") {
			return files, nil, fmt.Errorf("--set: must be KEY=VALUE, not %q", set)
		}
	}
	for _, setting := range f.held(preset) {
		if tuning, err = tuning.With(setting.Key, setting.Value); err != nil {
			return files, nil, fmt.Errorf("--set: %w", err)
		}
	}
	return files, tuning, f.automatic.Apply(files, tuning)
}

// loadForCards is load for a command that prints cards. Scripts read its JSON, so that is English in every language.
func (f *tuningFlags) loadForCards(asJSON bool) (*assets.Tuning, error) {
	files, tuning, err := f.load(nil, nil)
	if err != nil || !asJSON {
		return tuning, err
	}
	english, err := files.Catalogue(assets.English)
	if err != nil {
		return nil, err
	}
	english.Activate()
	return tuning, nil
}

// layMods is for playing, where a broken mod is only left out.
func (f *tuningFlags) layMods(dir string) []error {
	language, errs := mod.FoldersForWindow(dir)
	f.automatic.Language = language
	return errs
}

// followComputer is for playing. The other commands stay English and metric, so that their output is the same anywhere.
func (f *tuningFlags) followComputer() {
	files, _ := assets.Open(f.Assets) // load reports a folder that cannot be read
	f.automatic.Language = cmp.Or(f.automatic.Language, locale.Preferred(files.LanguageCodes()))
	f.automatic.Inches = locale.UsesInches()
}

// held is what the command line fixes: a preset, the language, and then --set.
func (f *tuningFlags) held(preset []assets.Setting) []assets.Setting {
	if f.Language != "" {
		preset = append(preset, assets.Setting{Key: "locale.language", Value: f.Language})
	}
	for _, set := range f.Set {
		key, value, _ := strings.Cut(set, "=")
		preset = append(preset, assets.Setting{Key: strings.TrimSpace(key), Value: strings.Trim(value, ` "'`)})
	}
	return preset
}

type gardenFlags struct {
	Seed    uint64 `default:"1" range:"0,18446744073709551615" help:"The new garden's seed."`
	Layout  string `placeholder:"NAME" help:"How it is laid out: lake, hillside, gravel, marsh, cherry, classic or empty. Left out, the seed chooses."`
	Koi     int    `default:"40" range:"1,65536" help:"How many koi it starts with, from 1 to 65536. The pond grows to hold them."`
	Quality string `placeholder:"low|medium|high" help:"A graphics preset, for this run only."`
	tuningFlags
}

func (f gardenFlags) garden(remembered ...assets.Setting) (play.Garden, error) {
	var preset []assets.Setting
	for _, p := range assets.Presets() {
		if strings.EqualFold(p.Name, f.Quality) {
			preset = p.Settings
		}
	}
	if preset == nil && f.Quality != "" {
		return play.Garden{}, fmt.Errorf("--quality: must be low, medium or high, not %q", f.Quality)
	}
	layout, err := f.layout()
	if err != nil {
		return play.Garden{}, fmt.Errorf("--layout: %w", err)
	}
	files, tuning, err := f.load(remembered, preset)
	return play.Garden{
		Seed: f.Seed, Layout: layout, Koi: f.Koi, Files: files, Locale: f.automatic, Tuning: tuning, Held: f.held(preset),
	}, err
}

func (f gardenFlags) layout() (planting.Layout, error) {
	if f.Layout == "" {
		return planting.LayoutFor(f.Seed), nil
	}
	return planting.ParseLayout(f.Layout)
}

type windowFlags struct {
	gardenFlags
	Size     size   `placeholder:"WxH" help:"The window's size. Left out, it is as you left it, and at first 1280x720 or as much as fits the monitor."`
	Paused   bool   `help:"Start paused."`
	Mute     bool   `help:"Open no audio device."`
	Dev      bool   `help:"Have F3 open the developer's panels, and reload assets when they change: those of --assets, or else the checkout's."`
	Baseline string `placeholder:"FILE" help:"With --dev: timings that F4 saved, for the panels to compare with."`
	Record   string `placeholder:"FILE" help:"Write the start of the game and every command, for the replay command."`
	PaceLog  string `placeholder:"FILE" help:"Write the times of frames and ticks, for the pace command."`
}

func (f windowFlags) garden(remembered ...assets.Setting) (play.Garden, error) {
	if f.Dev && f.Assets == "" {
		f.Assets = checkoutAssets()
	}
	return f.gardenFlags.garden(remembered...)
}
