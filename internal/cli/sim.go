package cli

import (
	"cmp"
	"errors"
	"fmt"

	"nishiki/internal/sim"
)

type simCommand struct {
	gardenFlags
	copyFlags
	profileFlags
	Ticks       int     `default:"1000" range:"1,100000000" help:"How many ticks to run, once the garden is generated."`
	WorkerDelay float64 `range:"0,1000" placeholder:"MS" help:"Wait at random for up to this many milliseconds before each procgen job."`
	Mute        bool    `hidden:""` // a simulation is always silent
	JSON        bool    `help:"Print JSON."`
}

func (s simCommand) Run(t terminal) error {
	garden, err := s.garden()
	if err != nil {
		return err
	}
	world, err := s.world(t)
	if err != nil {
		return err
	}
	var out outputs
	trace := out.create("--trace", s.Trace)
	measuring := s.open(&out)
	if out.err != nil {
		return out.close()
	}
	meter := t.meter("simulating")
	var failure error // figures without one of the systems would mislead
	fail := func(text string) { failure = cmp.Or(failure, errors.New(text)) }
	warn := fail
	if world != nil { // a saved garden may have had other mods, which is no failure
		warn = t.warn
	}
	r, err := sim.Run(
		sim.Options{
			Seed:        s.Seed,
			Layout:      garden.Layout,
			Koi:         s.Koi,
			World:       world,
			Ticks:       s.Ticks,
			Tuning:      garden.Tuning,
			WorkerDelay: milliseconds(s.WorkerDelay),
			Warn:        warn,
			Failed:      fail,
			Trace:       trace != nil,
			Measuring:   measuring,
		},
		meter.set,
	)
	meter.stop()
	out.writeTrace(trace, r.Capture)
	if err = errors.Join(err, failure, out.close()); err != nil {
		return err
	}
	if s.JSON {
		return printJSON(t, r)
	}
	m := r.Motion
	fmt.Fprintf(
		t.out,
		"%d koi generated in %.2f s; %d after %d ticks, %d ever out of water\nhash %s\n",
		r.Koi,
		r.ProcgenS,
		r.KoiAtEnd,
		r.Ticks,
		r.OutOfWater,
		r.Hash,
	)
	fmt.Fprintf(
		t.out,
		"speed %.2f m/s, turning %.0f°/s (90%% under %.0f), overlap %.1f%%, alignment %.2f, covered %.1f%%, %d stuck\n",
		m.SpeedP50,
		m.TurnP50,
		m.TurnP90,
		100*m.Overlap,
		m.Alignment,
		100*m.Covered,
		m.Stuck,
	)
	fmt.Fprintf(
		t.out,
		"%.1f allocations a tick; the heap went from %.1f to %.1f MiB\n",
		r.AllocsPerTick,
		float64(r.HeapBytesAtStart)/(1<<20),
		float64(r.HeapBytes)/(1<<20),
	)
	printProfile(t, &r.Report)
	return nil
}
