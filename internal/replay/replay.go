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

	architecture string
}

// Divergence says why a replay did not end as its game did, or is nil.
func (r *Report) Divergence() error {
	switch {
	case r.RecordedHash == "" || r.RecordedHash == r.Hash:
		return nil
	case r.architecture != runtime.GOARCH:
		return fmt.Errorf("the replay ended otherwise than the game, which ran on %s, where numbers round differently", r.architecture)
	default:
		return errors.New("the replay ended otherwise than the game: the rules or the mods have changed, or a system is not deterministic")
	}
}

// Run plays a recording with no window, as fast as it will go. The profiler may be nil.
func Run(recording io.Reader, profiler *profile.Profiler) (Report, error) {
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
	pool := procgen.NewPool(profiler, nil)
	defer pool.Close()
	game, err := s.game(pool, profiler)
	if err != nil {
		return Report{}, err
	}
	r := Report{architecture: s.Architecture}
	if err := r.play(game, from); err != nil {
		return Report{}, err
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

func (r *Report) play(game *systems.Game, from *gob.Decoder) error {
	for {
		var e entry
		var command c.Command
		err := from.Decode(&e)
		if err == nil && e.Command != "" {
			command, err = systems.DecodeCommand(e.Command, from)
		}
		switch {
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			game.Tick() // the one that had begun
			r.Ticks++
			return nil
		case err != nil:
			return fmt.Errorf("tick %d: %w", r.Ticks, err)
		case e.Ticks < r.Ticks || e.Ticks > r.Ticks+markEvery:
			return damaged(fmt.Errorf("tick %d follows tick %d", e.Ticks, r.Ticks))
		}
		for ; r.Ticks < e.Ticks; r.Ticks++ {
			game.Tick()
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
