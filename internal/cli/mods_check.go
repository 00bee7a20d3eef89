package cli

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"nishiki/internal/mod/modcheck"
)

type modsCheckCommand struct {
	Path    string  `arg:"" help:"The mod's folder or zip, a folder of mods that work together, or the name of one of your mods."`
	Seed    uint64  `default:"1" range:"0,18446744073709551615" help:"The garden's seed."`
	Koi     int     `default:"24" range:"4,65536" help:"How many koi it starts with."`
	Seconds float64 `range:"0,86400" help:"How much of the garden's time to play. If left out, enough for the slowest timer, from 2 to 30 minutes."`
	JSON    bool    `help:"Print JSON."`
}

func (m modsCheckCommand) Run(t terminal) error {
	path, err := findMod(m.Path)
	if err != nil {
		return err
	}
	meter := t.meter("checking")
	report := modcheck.Run(path, modcheck.Options{Seed: m.Seed, Koi: m.Koi, Seconds: m.Seconds, Progress: meter.set})
	meter.stop()
	if m.JSON {
		return errors.Join(printJSON(t, report), report.Err())
	}
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
	for _, step := range report.Steps {
		verdict := "ok"
		if !step.Passed {
			verdict = "FAILED"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", step.Name, verdict, step.Detail)
	}
	_ = table.Flush() // the verdict matters more
	if len(report.Handlers) > 0 {
		fmt.Fprintln(t.out)
	}
	for _, handler := range report.Handlers {
		fmt.Fprintf(table, "%s\t%s\tcalls: %d\n", handler.Name, handler.Where, handler.Calls)
	}
	_ = table.Flush()
	for _, note := range report.Notes {
		fmt.Fprintln(t.out, "note:", note)
	}
	return report.Err()
}
