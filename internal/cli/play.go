package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"nishiki/assets"
	"nishiki/internal/pacing"
	"nishiki/internal/play"
	"nishiki/internal/settings"
)

type playCommand struct{ windowFlags }

func (p playCommand) Run(t terminal) error {
	store := &settings.Store{}
	config, err := os.UserConfigDir()
	if err == nil {
		store, err = settings.Open(filepath.Join(config, "nishiki"))
	}
	if err != nil {
		t.warn(err.Error())
	}
	return p.open(t, store.Settings, func(done context.Context, options play.Options) error {
		if config != "" {
			options.Settings = store
		}
		// Graphics that were asked for on the command line are left alone.
		if len(store.Settings) == 0 && p.Quality == "" && assets.Presets()[1].InForce(options.Tuning) {
			options.Trial = &settings.Trial{}
		}
		return play.Play(done, options)
	})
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
