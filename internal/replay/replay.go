package replay

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"runtime"

	"nishiki/assets"
	c "nishiki/components"
	_ "nishiki/internal/edit" // a game that can be recorded handles every command
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/procgen/appraisal"
	"nishiki/systems"
)

// Report is how a replay ended.
type Report struct {
	Hash string `json:"hash"`
	// RecordedHash is how the game itself ended. It is empty if the recording was cut off, as by a crash.
	RecordedHash string `json:"recorded_hash"`
	Ticks        int    `json:"ticks"`
	Commands     int    `json:"commands"`
	Koi          int    `json:"koi"`
	Cards        int    `json:"cards"`
	// Difference is nil if there is none, and for a recording of the first release, which has only its last hash.
	Difference *Difference `json:"first_difference,omitempty"`
	profile.Report

	architecture string
}

// Measure asks for a replay's timings.
type Measure struct {
	// Trace has every span kept in Capture.
	Trace   bool
	Capture *profile.Capture
}

// Divergence says why a replay did not end as its game did, or is nil.
func (r *Report) Divergence() error {
	where := "the replay ended otherwise than the game"
	if r.Difference != nil {
		where = r.Difference.String()
	}
	switch {
	case r.Difference == nil && (r.RecordedHash == "" || r.RecordedHash == r.Hash):
		return nil
	case r.Difference != nil && r.Difference.lacksComponent():
		return fmt.Errorf("%s: a mod is missing; give a script mod with --mods, and replay a Go mod's game with its own program", where)
	case r.architecture != runtime.GOARCH:
		return fmt.Errorf("%s: the game ran on %s, where numbers round differently", where, r.architecture)
	default:
		return fmt.Errorf("%s: the rules or the mods have changed, or a system is not deterministic", where)
	}
}

// Run plays a recording with no window, as fast as it will go. With a nil measure it takes no timings.
func Run(recording io.Reader, measure *Measure) (Report, error) {
	in := bufio.NewReader(recording)
	if line, _ := in.Peek(len(signature)); string(line) != signature {
		return Report{}, errors.New("it is no recording of this version; playing with --record FILE writes one")
	}
	_, _ = in.Discard(len(signature))
	from := gob.NewDecoder(in)
	var s start
	if err := from.Decode(&s); err != nil {
		return Report{}, damaged(err)
	}
	var profiler *profile.Profiler
	if measure != nil {
		profile.SampleFinely()
		profiler = &profile.Profiler{}
	}
	pool := procgen.NewPool(profiler, nil)
	defer pool.Close()
	game, err := s.game(pool, profiler)
	if err != nil {
		return Report{}, err
	}
	r := Report{architecture: s.Architecture}
	tick := game.Tick
	var run *profile.Run
	if measure != nil {
		run = profile.StartRun(profiler, measure.Trace)
		lane := profiler.Lane(profile.UpdateLane)
		stopWatching := lane.WatchThread()
		defer stopWatching()
		tick = func() {
			lane.BeforeTick()
			game.Tick()
			run.Poll()
		}
	}
	if err := r.play(game, tick, from, newChecker(game.World, s.Components)); err != nil {
		return Report{}, err
	}
	if run != nil {
		r.Report, measure.Capture = run.Finish(), run.Capture
	}
	r.Koi = len(game.World.Query(c.Has(c.Poses)).Refresh())
	r.Cards = len(game.World.Query(c.Has(c.Cards)).Refresh())
	r.Hash, err = game.World.Hash()
	return r, err
}

func damaged(err error) error { return fmt.Errorf("the recording is damaged: %w", err) }

func (s *start) game(pool *procgen.Pool, profiler *profile.Profiler) (*systems.Game, error) {
	if s.Koi < 1 || s.Koi > c.MostKoi || s.Plants < 0 || s.Plants > c.MostPlants {
		return nil, damaged(fmt.Errorf("it starts with %d koi and %d plants", s.Koi, s.Plants))
	}
	if !s.Layout.Known() {
		return nil, fmt.Errorf("it needs another version: there is no layout %d", s.Layout)
	}
	tuning, err := assets.Files{}.Tuning(s.Settings...)
	if err != nil {
		return nil, fmt.Errorf("it needs another version, or a mod: %w", err)
	}
	if len(s.Judging) > 0 {
		rules, err := appraisal.Parse(s.Judging)
		if err != nil {
			return nil, fmt.Errorf("it needs another version: %w", err)
		}
		rules.Activate()
	}
	setup := systems.Setup{
		Seed:   s.Seed,
		Layout: s.Layout,
		Koi:    s.Koi,
		Plants: s.Plants,
		Tuning: tuning,
		Pool:   pool,
		Stage:  snapshot.NewStage(tuning),
		Lane:   profiler.Lane(profile.UpdateLane),
	}
	setup.Replaying = true
	if len(s.Save) > 0 {
		if setup.World, err = save.Unpack(s.Save); err != nil {
			return nil, damaged(err)
		}
	}
	return systems.New(setup), nil
}

func (r *Report) play(game *systems.Game, tick func(), from *gob.Decoder, sums *checker) error {
	for {
		var e entry
		var command c.Command
		err := from.Decode(&e)
		if err == nil && e.Command != "" {
			command, err = systems.DecodeCommand(e.Command, from)
		}
		switch {
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			tick() // the one that had begun
			r.Ticks++
			return nil
		case err != nil:
			return fmt.Errorf("tick %d: %w", r.Ticks, err)
		case e.Ticks < r.Ticks || e.Ticks > r.Ticks+longestGap:
			return damaged(fmt.Errorf("tick %d follows tick %d", e.Ticks, r.Ticks))
		}
		for ; r.Ticks < e.Ticks; r.Ticks++ {
			tick()
		}
		if e.Summed && r.Difference == nil {
			r.Difference, err = sums.check(e.Sums, r.Ticks)
		}
		if err != nil {
			return err
		}
		r.RecordedHash = e.Hash
		if e.Hash != "" {
			return nil
		}
		if command != nil {
			game.Input(command)
			r.Commands++
		}
	}
}
