package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"nishiki/assets"
	"nishiki/audio"
)

type soundCommand struct {
	Event   string   `arg:"" optional:"" help:"The event to mix."`
	Seconds float64  `default:"3" range:"0.01,600" help:"How long the file is."`
	Out     string   `placeholder:"FILE" help:"The WAV to write; EVENT.wav if left out."`
	Param   []string `placeholder:"NAME=VALUE" sep:"none" help:"Set a parameter, such as size, rain, dusk or winter. Repeatable."`
	Seed    uint64   `default:"1" range:"0,18446744073709551615" help:"Another seed draws another variation."`
	List    bool     `help:"Print the events, a name a line."`
	Mute    bool     `hidden:""` // it opens no device anyway
	tuningFlags
}

func (s soundCommand) Run(t terminal) error {
	files, tuning, err := s.load(nil, nil)
	if err != nil {
		return err
	}
	bank, err := audio.Load(files)
	if err != nil {
		return err
	}
	if s.List {
		for _, event := range bank.Events() {
			fmt.Fprintln(t.out, event.Name)
		}
		return nil
	}
	if s.Event == "" {
		return errors.New("name an event; --list prints them")
	}
	if s.Out == "" && isSample(files, s.Event+".wav") {
		return fmt.Errorf("%s.wav is one of your samples; name another file with --out", s.Event)
	}
	values := map[string]float32{}
	for _, param := range s.Param {
		name, text, _ := strings.Cut(param, "=")
		value, err := strconv.ParseFloat(strings.TrimSpace(text), 32)
		if err != nil {
			return fmt.Errorf("--param: must be NAME=NUMBER, such as size=0.8, not %q", param)
		}
		values[strings.ToLower(strings.TrimSpace(name))] = float32(value)
	}
	meter := t.meter("mixing")
	wav, err := bank.WAV(strings.ToLower(s.Event), values, tuning, s.Seconds, s.Seed)
	meter.stop()
	if err != nil {
		return err
	}
	if err := os.WriteFile(cmp.Or(s.Out, s.Event+".wav"), wav, 0o644); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return nil
}

// isSample reports whether a file of the working directory lies in the sounds folder of the overrides.
func isSample(files assets.Files, name string) bool {
	here, hereErr := os.Stat(name)
	sample, sampleErr := os.Stat(filepath.Join(files.Dir(), "sounds", name))
	return hereErr == nil && sampleErr == nil && os.SameFile(here, sample)
}
