package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"nishiki/internal/lib/profile"
	"nishiki/internal/play"
)

type benchCommand struct {
	windowFlags
	copyFlags
	profileFlags
	Seconds    float64 `default:"10" range:"0.1,3600" help:"How long to measure, once the garden is generated."`
	Plants     int     `range:"0,16384" placeholder:"N" help:"Plant this many in all."`
	Camera     string  `enum:"usual,still,moving" default:"usual" help:"Whether the camera is still or moving. Usually it moves only with --plants."`
	Passes     bool    `help:"Afterwards, time each pass on the graphics card."`
	Busy       bool    `help:"Keep every procgen worker busy."`
	FrameDelay float64 `range:"0,1000" placeholder:"MS" help:"Slow each frame by this many milliseconds."`
	TickDelay  float64 `range:"0,1000" placeholder:"MS" help:"Slow each tick by this many milliseconds."`
	JSON       bool    `help:"Print JSON."`
}

func milliseconds(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

func (b benchCommand) Run(t terminal) error {
	profile.SampleFinely()
	if b.Save != "" && b.Record != "" {
		return errors.New("--record: cannot be used with --save")
	}
	world, err := b.world(t)
	if err != nil {
		return err
	}
	var out outputs
	trace := out.create("--trace", b.Trace)
	measuring := b.profileFlags.open(&out)
	if out.err != nil {
		return out.close()
	}
	var report play.Report
	err = b.windowFlags.open(t, nil, func(done context.Context, options play.Options) (err error) {
		meter := t.meter("measuring")
		defer meter.stop()
		options.World = world
		options.Width = cmp.Or(options.Width, play.UsualWidth) // whatever the monitor, so that figures can be compared
		options.Height = cmp.Or(options.Height, play.UsualHeight)
		options.Plants = b.Plants
		report, err = play.Bench(done, options, play.BenchOptions{
			Length: milliseconds(1000 * b.Seconds), Moving: b.Camera == "moving" || b.Camera == "usual" && b.Plants > 0, Passes: b.Passes,
			Busy: b.Busy, FrameDelay: milliseconds(b.FrameDelay), TickDelay: milliseconds(b.TickDelay), Progress: meter.set, Measuring: measuring,
		})
		return err
	})
	out.writeTrace(trace, report.Capture)
	if err = errors.Join(err, out.close()); err != nil {
		return err
	}
	if b.JSON {
		return printJSON(t, report)
	}
	printBench(t, &report)
	return nil
}

func printBench(t terminal, r *play.Report) {
	fmt.Fprintf(
		t.out,
		"%.1f frames and %.1f ticks a second, %d koi and %d plants and items drawn\n",
		r.FPS,
		r.TickHz,
		r.KoiDrawn,
		r.ThingsDrawn,
	)
	fmt.Fprintf(t.out, "%d vertices and %d draw calls in a frame\n", r.Vertices, r.DrawCalls)
	fmt.Fprintf(
		t.out,
		"first frame after %.2f s, all generated after %.2f s\nimages %d MiB, heap %d MiB\n",
		r.FirstFrameS,
		r.ProcgenS,
		r.Memory.ImageBytes>>20,
		r.Memory.HeapBytes>>20,
	)
	fmt.Fprintf(t.out, "ticks began %.3f ms late at the median, and %.3f at p99\n", r.TickLateMs.P50, r.TickLateMs.P99)
	printProfile(t, &r.Report)
}
