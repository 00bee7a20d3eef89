package cli

import (
	"fmt"
	"os"

	"nishiki/internal/pacing"
	"nishiki/systems"
)

type paceCommand struct {
	File string `arg:"" help:"Lines of \"frame SECONDS\" and \"tick SECONDS\", as --pace-log writes them."`
	tuningFlags
}

func (p paceCommand) Run(t terminal) error {
	_, tuning, err := p.load(nil, nil)
	if err != nil {
		return err
	}
	file, err := os.Open(p.File)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := pacing.Replay(file, t.out, float64(systems.LoopTuning.Of(tuning).TickHz)); err != nil {
		return fmt.Errorf("%s: %w", p.File, err)
	}
	return nil
}
