package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"nishiki/assets"
	"nishiki/internal/pacing"
	"nishiki/internal/play"
	"nishiki/internal/settings"
)

type playCommand struct {
	saveFlags
	windowFlags
}

func (p playCommand) Run(t terminal, line *kong.Context) error {
	store := &settings.Store{}
	config, configErr := configDir()
	if err := configErr; err == nil {
		if store, err = settings.Open(config); err != nil {
			t.warn(err.Error())
		}
	}
	return p.windowFlags.open(t, store.Settings, func(done context.Context, options play.Options) (err error) {
		if configErr == nil {
			options.Settings = store
		}
		// Graphics that were asked for on the command line are left alone.
		if len(store.Settings) == 0 && p.Quality == "" && assets.Presets()[1].InForce(options.Tuning) {
			options.Trial = &settings.Trial{}
		}
		if err := p.chooseGarden(t, line, &options); err != nil {
			return err
		}
		return play.Play(done, options)
	})
}

func (p playCommand) chooseGarden(t terminal, line *kong.Context, options *play.Options) (err error) {
	given := func(flag string) bool {
		return slices.ContainsFunc(line.Path, func(step *kong.Path) bool { return step.Flag != nil && step.Flag.Name == flag })
	}
	if !given("seed") {
		options.Seed = rand.Uint64() // so that no two players have the same koi to trade
	}
	options.Estate, _ = estate() // without one, the menu has no gardens to offer
	named, shaped := p.Garden != "", given("seed") || given("koi")
	if shaped && !named && p.Save == "" { // a garden of its own, so that the player's stays as it is
		options.Seed, p.Garden = p.Seed, assets.Say("saves.seeded_name", fmt.Sprint(p.Seed), fmt.Sprint(p.Koi))
	}
	if options.Save, err = p.saveFlags.open(); err != nil {
		return err
	}
	if shaped && (named || p.Save != "") && options.Save.World != nil {
		t.warn("the garden exists already, so --seed and --koi do not apply")
	}
	if named || p.Garden == "" && p.Save == "" { // so that it stays the one to start in, whatever it is renamed to
		_ = options.Estate.SetHome(options.Save.Dir) // the first save reports a disk that cannot be written
	}
	return nil
}

// open calls run with the window's options, and a context that ends at an interrupt.
func (f windowFlags) open(t terminal, remembered []assets.Setting, run func(context.Context, play.Options) error) (err error) {
	options := play.Options{
		Width: f.Size.width, Height: f.Size.height, Paused: f.Paused, Mute: f.Mute, Dev: f.Dev,
		Warn: t.warn,
	}
	if options.Garden, err = f.garden(remembered...); err != nil {
		return err
	}
	if f.PaceLog != "" {
		file, createErr := os.Create(f.PaceLog)
		if createErr != nil {
			return fmt.Errorf("--pace-log: %w", createErr)
		}
		options.PaceLog = pacing.NewLog(file)
		defer func() { err = errors.Join(err, options.PaceLog.Flush(), file.Close()) }()
	}
	done, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return run(done, options)
}

type benchCommand struct {
	windowFlags
	Seconds    float64 `default:"10" range:"0.1,3600" help:"How long to measure, once the garden is generated."`
	Busy       bool    `help:"Keep every procgen worker busy."`
	FrameDelay float64 `range:"0,1000" placeholder:"MS" help:"Slow each frame by this many milliseconds."`
	TickDelay  float64 `range:"0,1000" placeholder:"MS" help:"Slow each tick by this many milliseconds."`
	JSON       bool    `help:"Print JSON."`
}

func milliseconds(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

func (b benchCommand) Run(t terminal) error {
	return b.open(t, nil, func(done context.Context, options play.Options) error {
		meter := t.meter("measuring")
		strain := play.Strain{Busy: b.Busy, FrameDelay: milliseconds(b.FrameDelay), TickDelay: milliseconds(b.TickDelay)}
		r, err := play.Bench(done, options, milliseconds(1000*b.Seconds), strain, meter.set)
		if meter.stop(); err != nil {
			return err
		}
		if b.JSON {
			return printJSON(t, r)
		}
		fmt.Fprintf(t.out, "%.1f frames and %.1f ticks a second, %d koi drawn\nfirst frame after %.2f s, all generated after %.2f s\nimages %d MiB, heap %d MiB\n",
			r.FPS, r.TickHz, r.KoiDrawn, r.FirstFrameS, r.ProcgenS, r.Memory.ImageBytes>>20, r.Memory.HeapBytes>>20)
		printTimings(t, []timing{{"tick", r.TickMs}, {"tick lateness", r.TickLateMs}, {"frame CPU", r.FrameCPUMs}}, r.PassCPUMs)
		return nil
	})
}
