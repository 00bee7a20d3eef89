package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"nishiki/assets"
	"nishiki/internal/lib/profile"
	"nishiki/internal/pacing"
	"nishiki/internal/play"
	"nishiki/internal/save"
	"nishiki/internal/settings"
	"nishiki/procgen/planting"
)

type playCommand struct {
	saveFlags
	windowFlags
	Ambient bool `help:"Start in ambient mode: a small, quiet window to leave beside your work."`
}

func (p playCommand) Run(t terminal, line *kong.Context) error {
	var again *play.Restart
	err := reportingFailure(t, func() (err error) {
		again, err = p.play(t, line)
		return err
	})
	if err != nil || again == nil {
		return err
	}
	if err := restart(again); err != nil {
		return reportingFailure(t, func() error { return err })
	}
	return nil
}

func (p playCommand) play(t terminal, line *kong.Context) (again *play.Restart, err error) {
	if p.Dev {
		profile.SampleFinely()
	}
	restarted := p.resume()
	troubles := p.findMods() // first, as the settings may have the mods' tunables
	p.followComputer()
	store := &settings.Store{}
	config, configErr := configDir()
	if err := configErr; err == nil {
		if store, err = settings.Open(config); err != nil {
			troubles = append(troubles, err)
		}
	}
	err = p.windowFlags.open(t, store.Settings, func(done context.Context, options play.Options) (err error) {
		for _, trouble := range troubles { // now that the language is settled
			options.StartupProblems = append(options.StartupProblems, assets.Complaint(trouble))
		}
		options.Restarted = restarted
		options.Ambient = p.Ambient
		options.WallClock = time.Now
		if configErr == nil {
			options.Settings = store
			options.WindowFile = filepath.Join(config, "window.json")
		}
		// Graphics that were asked for on the command line are left alone.
		if len(store.Settings) == 0 && p.Quality == "" && assets.Presets()[1].InForce(options.Tuning) {
			options.Trial = &settings.Trial{}
		}
		if err := p.chooseGarden(t, line, &options); err != nil {
			return err
		}
		again, err = play.Play(done, options)
		return err
	})
	return again, err
}

// findMods adds the player's mods to the game. A broken one must not keep a player out of the garden.
func (p *playCommand) findMods() (troubles []error) {
	dir, err := modsDir(p.Mods)
	if err != nil {
		return nil
	}
	_, err = os.Stat(dir)
	hasNone := p.Mods == "" && errors.Is(err, fs.ErrNotExist)
	for _, err := range p.layMods(dir) {
		if !hasNone {
			troubles = append(troubles, err)
		}
	}
	p.Mods = "" // they are laid
	return troubles
}

func (p playCommand) chooseGarden(t terminal, line *kong.Context, options *play.Options) (err error) {
	given := func(flag string) bool {
		return slices.ContainsFunc(line.Path, func(step *kong.Path) bool { return step.Flag != nil && step.Flag.Name == flag })
	}
	if !given("seed") {
		options.Seed = rand.Uint64() // so that no two players have the same koi to trade
	}
	options.GardensDir, _ = gardensDir() // without one, the menu cannot begin a garden
	named, shaped := p.Garden != "", !options.Restarted && (given("seed") || given("koi") || p.Layout != "")
	if shaped && !named && p.Save == "" { // a garden of its own, so that the player's stays as it is
		options.Seed, p.Garden = p.Seed, inEnglish("saves.seeded_name", fmt.Sprint(p.Seed), fmt.Sprint(p.Koi))
		if p.Layout != "" {
			p.Garden = inEnglish("saves.laid_out_name", fmt.Sprint(p.Seed), fmt.Sprint(p.Koi), options.Layout.String())
		}
	}
	if p.Layout == "" {
		options.Layout = planting.LayoutFor(options.Seed)
	}
	firstStart := !shaped && !named && p.Save == "" && options.GardensDir.Path != "" && len(options.GardensDir.List()) == 0
	options.Save, err = p.saveFlags.open(t)
	if errors.Is(err, save.ErrDamaged) && !named && p.Save == "" { // a player with no terminal must still get into the game
		options.StartupProblems = append(
			options.StartupProblems,
			assets.Sentences(assets.Say("saves.ruined"), assets.Say("saves.no_backup"), assets.Say("saves.afresh")),
		)
		t.warn(err.Error())
		options.Save, err = options.GardensDir.Open(options.GardensDir.NewFolder(), cmp.Or(p.Garden, assets.Say("saves.first_name")))
	}
	if err != nil {
		return err
	}
	options.FirstStart = firstStart && options.Save.World == nil
	if shaped && (named || p.Save != "") && options.Save.World != nil {
		t.warn("the garden exists already, so --seed, --layout and --koi do not apply")
	}
	if named || p.Garden == "" && p.Save == "" { // so that it stays the one to start in, whatever it is renamed to
		_ = options.GardensDir.SetHome(options.Save.Dir) // the first save reports a disk that cannot be written
	}
	return nil
}

// open calls run with the window's options, and a context that ends at an interrupt.
func (f windowFlags) open(t terminal, remembered []assets.Setting, run func(context.Context, play.Options) error) (err error) {
	options := play.Options{
		Width: f.Size.width, Height: f.Size.height, Paused: f.Paused, Mute: f.Mute, Dev: f.Dev,
		Warn: t.warn, Version: fullVersion(),
	}
	if options.Garden, err = f.garden(remembered...); err != nil {
		return err
	}
	if f.Baseline != "" && !f.Dev {
		return errors.New("--baseline: needs --dev")
	}
	if f.Baseline != "" {
		if options.Baseline, err = profile.ReadReport(f.Baseline); err != nil {
			return fmt.Errorf("--baseline: %w", err)
		}
	}
	var out outputs
	defer func() { err = errors.Join(err, out.close()) }()
	if file := out.create("--pace-log", f.PaceLog); file != nil {
		options.PaceLog = pacing.NewLog(file)
		defer func() { out.fail("--pace-log", options.PaceLog.Flush()) }()
	}
	if file := out.create("--record", f.Record); file != nil {
		options.Record = file
	}
	if out.err != nil {
		return nil
	}
	signal.Ignore(syscall.SIGPIPE) // a warning to a terminal that has gone must not end the game unsaved
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	done, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	return run(done, options)
}
