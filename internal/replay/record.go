// Package replay records a game as its start and its commands, and plays that again. docs/formats.md describes the file.
package replay

import (
	"cmp"
	"encoding/gob"
	"io"
	"runtime"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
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
	// Components are those that entries have sums of. The first release recorded none.
	Components []string
}

// entry is followed by a command, if it names one. Else it says how far the game has come, and with a hash that it ended.
type entry struct {
	Ticks   int // before this one
	Command string
	Hash    string
	// Sums are those that the last tick changed. The entry that follows each tick is Summed, even if it changed none.
	Summed bool
	Sums   []sum
}

// longestGap is the most ticks between two entries, as the first release wrote them.
const longestGap = 32

// Recorder writes each command before it is carried out, so a recording that ends in a crash crashes again.
type Recorder struct {
	to    *gob.Encoder
	ticks int
	err   error
	ended bool

	checksums *ecs.Checksums // nil before the first tick
	written   []uint32
	changed   []sum
}

// Record has a game that is about to start be recorded. garden may be nil.
func Record(to io.Writer, setup *systems.Setup, garden *save.Garden) *Recorder {
	var saved []byte
	if garden != nil && garden.World != nil {
		saved = garden.Pack()
	}
	return RecordFrom(to, setup, saved)
}

// RecordFrom is Record for a game that starts from a packed save, or from none.
func RecordFrom(to io.Writer, setup *systems.Setup, saved []byte) *Recorder {
	r := &Recorder{to: gob.NewEncoder(to)}
	s := start{
		Architecture: runtime.GOARCH, Seed: setup.Seed, Layout: setup.Layout, Koi: setup.Koi, Plants: setup.Plants,
		Judging: appraisal.InForce().Sources, Save: saved,
	}
	for _, tunable := range assets.Tunables() {
		s.Settings = append(s.Settings, assets.Setting{Key: tunable.Key, Value: setup.Tuning.Value(tunable.Key)})
	}
	for _, component := range ecs.Hashed() {
		s.Components = append(s.Components, component.Name())
	}
	r.written = make([]uint32, len(s.Components))
	_, r.err = io.WriteString(to, signature)
	write(r, s)
	setup.Journal, setup.Ticked = r.journal, r.ticked
	return r
}

func write[T any](r *Recorder, value T) {
	if r.err == nil && !r.ended {
		r.err = r.to.Encode(value)
	}
}

func (r *Recorder) journal(commands []c.Command) {
	for _, command := range commands {
		write(r, entry{Ticks: r.ticks, Command: command.CommandName()})
		write(r, command)
	}
}

func (r *Recorder) ticked(g *systems.Game) {
	if r.checksums == nil {
		r.checksums = ecs.NewChecksums(g.World)
	}
	r.changed = r.changed[:0]
	for n, long := range r.checksums.Take() {
		if now := shorten(long); now != r.written[n] {
			r.written[n] = now
			r.changed = append(r.changed, sum{n, now})
		}
	}
	r.ticks++
	write(r, entry{Ticks: r.ticks, Summed: true, Sums: r.changed})
}

// End notes the state that the game stopped in, and reports the first failure to write.
func (r *Recorder) End(w *c.World) error {
	hash, err := w.Hash()
	write(r, entry{Ticks: r.ticks, Hash: hash})
	r.ended = true
	return cmp.Or(r.err, err)
}
