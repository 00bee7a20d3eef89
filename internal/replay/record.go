// Package replay records a game as its start and its commands, and plays that again. docs/formats.md describes the file.
package replay

import (
	"cmp"
	"encoding/gob"
	"io"
	"runtime"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/save"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/planting"
	"nishiki/systems"
)

const signature = "nishiki recording 1\n"

// start is all that a game begins with.
type start struct {
	Architecture string
	Seed         uint64
	Layout       planting.Layout
	Koi, Plants  int
	Settings     []assets.Setting // every tunable
	Judging      []appraisal.Source
	Save         []byte // empty for a new garden
}

// entry is followed by a command, if it names one. Else it says how far the game has come, and with a hash that it ended.
type entry struct {
	Ticks   int // before this one
	Command string
	Hash    string
}

// markEvery is the ticks between entries in an idle game, and so the most that a crash cuts off.
const markEvery = 32

// Recorder writes each command before it is carried out, so a recording that ends in a crash crashes again.
type Recorder struct {
	to    *gob.Encoder
	ticks int
	err   error
}

// Record has a game that is about to start be recorded. garden may be nil.
func Record(to io.Writer, setup *systems.Setup, garden *save.Garden) *Recorder {
	r := &Recorder{to: gob.NewEncoder(to)}
	s := start{
		Architecture: runtime.GOARCH, Seed: setup.Seed, Layout: setup.Layout, Koi: setup.Koi, Plants: setup.Plants,
		Judging: appraisal.InForce().Sources,
	}
	for _, tunable := range assets.Tunables() {
		s.Settings = append(s.Settings, assets.Setting{Key: tunable.Key, Value: setup.Tuning.Value(tunable.Key)})
	}
	if garden != nil && garden.World != nil {
		s.Save = garden.Pack()
	}
	_, r.err = io.WriteString(to, signature)
	write(r, s)
	setup.Journal = r.journal
	return r
}

func write[T any](r *Recorder, value T) {
	if r.err == nil {
		r.err = r.to.Encode(value)
	}
}

func (r *Recorder) journal(commands []c.Command) {
	for _, command := range commands {
		write(r, entry{Ticks: r.ticks, Command: command.CommandName()})
		write(r, command)
	}
	if r.ticks%markEvery == 0 {
		write(r, entry{Ticks: r.ticks})
	}
	r.ticks++
}

// End notes the state that the game stopped in, and reports the first failure to write.
func (r *Recorder) End(w *c.World) error {
	hash, err := w.Hash()
	write(r, entry{Ticks: r.ticks, Hash: hash})
	return cmp.Or(r.err, err)
}
