package cli

import (
	"errors"
	"fmt"
	"os"

	"nishiki/internal/mod"
	"nishiki/internal/replay"
)

type replayCommand struct {
	File string `arg:"" help:"What playing with --record wrote."`
	Mods string `placeholder:"PATH" help:"The mod, or the folder of mods, that the game was played with."`
	JSON bool   `help:"Print JSON."`
	profileFlags
}

func (r replayCommand) Run(t terminal) error {
	if r.Mods != "" {
		_, errs := mod.Folders(r.Mods)
		for _, err := range errs { // the game that was recorded left it out too
			t.warn("--mods: " + err.Error())
		}
	}
	file, err := os.Open(r.File)
	if err != nil {
		return err
	}
	defer file.Close()
	var out outputs
	trace := out.create("--trace", r.Trace)
	measuring := r.open(&out)
	if out.err != nil {
		return out.close()
	}
	meter := t.meter("replaying")
	measuring(true)
	measure := replay.Measure{Trace: trace != nil}
	report, err := replay.Run(meter.reading(file), &measure)
	measuring(false)
	meter.stop()
	out.writeTrace(trace, measure.Capture)
	if err != nil {
		err = fmt.Errorf("%s: %w", r.File, err)
	}
	if err = errors.Join(err, out.close()); err != nil {
		return err
	}
	if report.RecordedHash == "" {
		t.warn("the recording is cut off, as by a crash, and was played as far as it goes")
	}
	if r.JSON {
		return errors.Join(printJSON(t, report), report.Divergence())
	}
	fmt.Fprintf(
		t.out,
		"%d ticks and %d commands leave %d koi and %d cards\nhash %s\n",
		report.Ticks,
		report.Commands,
		report.Koi,
		report.Cards,
		report.Hash,
	)
	printProfile(t, &report.Report)
	return report.Divergence()
}
