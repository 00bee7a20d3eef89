package cli

import (
	"fmt"

	"nishiki/internal/sim"
)

type simCommand struct {
	gardenFlags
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
	meter := t.meter("simulating")
	r, err := sim.Run(sim.Options{Seed: s.Seed, Koi: s.Koi, Ticks: s.Ticks, Tuning: garden.Tuning, WorkerDelay: milliseconds(s.WorkerDelay)}, meter.set)
	if meter.stop(); err != nil {
		return err
	}
	if s.JSON {
		return printJSON(t, r)
	}
	m := r.Motion
	fmt.Fprintf(t.out, "%d koi generated in %.2f s; %d after %d ticks, %d ever out of water\nhash %s\n", r.Koi, r.ProcgenS, r.KoiAtEnd, r.Ticks, r.OutOfWater, r.Hash)
	fmt.Fprintf(t.out, "speed %.2f m/s, turning %.0f°/s (90%% under %.0f), overlap %.1f%%, alignment %.2f\n%.1f allocations a tick\n",
		m.SpeedP50, m.TurnP50, m.TurnP90, 100*m.Overlap, m.Alignment, r.AllocsPerTick)
	printTimings(t, []timing{{"tick", r.TickMs}}, r.Systems)
	return nil
}
