// Package modcheck plays mods with no window, and checks that their data survives a save, a trade and a replay.
package modcheck

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/game/show"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/mod"
	"nishiki/internal/replay"
	"nishiki/procgen"
	"nishiki/procgen/appraisal"
	"nishiki/systems"
)

// Options say what garden the mods are tried in.
type Options struct {
	Seed uint64
	Koi  int
	// Seconds of the garden's time are played. 0 chooses enough for the slowest timer.
	Seconds  float64
	Progress func(share float64)
}

// Report is the outcome of a check.
type Report struct {
	Passed   bool      `json:"passed"`
	Steps    []Step    `json:"steps"`
	Handlers []Handler `json:"handlers"`
	// Notes are worth knowing, and are no failures.
	Notes []string `json:"notes"`
}

// Step is one part of a check. After one that fails, there are no more.
type Step struct {
	Name   string `json:"name"`
	Passed bool   `json:"passed"`
	Detail string `json:"detail"`
}

// Handler is a script's function that the game calls, and how often it did while it played.
type Handler struct {
	Name  string `json:"name"`
	Where string `json:"where"`
	Calls int    `json:"calls"`
}

// Err is the failure, or nil.
func (r Report) Err() error {
	if r.Passed {
		return nil
	}
	last := r.Steps[len(r.Steps)-1]
	return fmt.Errorf("the check failed at %s: %s", last.Name, last.Detail)
}

// check is one run. It has one game at a time, because a script keeps the failures of only the latest.
type check struct {
	Options
	path      string
	report    Report
	tuning    *assets.Tuning
	pool      *procgen.Pool
	game      *systems.Game // the one that was played
	recording bytes.Buffer
	failure   error // the first of any game
}

// Run adds the mods at a path to the game, in place of any from another folder, and checks them.
func Run(path string, options Options) Report {
	k := &check{Options: options, path: path, pool: procgen.NewPool(nil, nil), report: Report{Handlers: []Handler{}, Notes: []string{}}}
	defer k.pool.Close()
	steps := []struct {
		name string
		run  func() (detail string, err error)
	}{{"load", k.load}, {"play", k.play}, {"save", k.save}, {"trade", k.trade}, {"replay", k.replay}}
	for _, step := range steps {
		detail, err := step.run()
		err = cmp.Or(k.failure, err)
		if err != nil {
			detail = strings.Join(strings.Fields(err.Error()), " ")
		}
		k.report.Steps = append(k.report.Steps, Step{step.name, err == nil, detail})
		if err != nil {
			return k.report
		}
	}
	k.report.Passed = true
	return k.report
}

// Load adds the mods at a path to the game as Run does, and says only whether they load.
func Load(path string) error {
	if _, errs := mod.Folders(path); errs != nil {
		return errors.Join(errs...)
	}
	return new(check).readAssets()
}

func (k *check) note(text string) {
	if !slices.Contains(k.report.Notes, text) {
		k.report.Notes = append(k.report.Notes, text)
	}
}

func (k *check) load() (string, error) {
	if _, errs := mod.Folders(k.path); errs != nil {
		return "", errors.Join(errs...)
	}
	var loaded []string
	for _, e := range mod.Entries() {
		if e.Off {
			k.note(e.Name + " is switched off, so it was not checked")
		} else if e.Kind != mod.Compiled {
			loaded = append(loaded, fmt.Sprintf("%s, version %d (%s)", e.Name, e.Version, e.Kind))
		}
	}
	if loaded == nil {
		return "", cmp.Or(mod.Read(k.path).Err, errors.New("every mod in it is switched off"))
	}
	k.noteUnchecked()
	return strings.Join(loaded, "; "), k.readAssets()
}

func (k *check) readAssets() error {
	var files assets.Files
	tuning, tuningErr := files.Tuning()
	phrases, textErr := files.Catalogue(assets.English)
	rules, rulesErr := appraisal.Load(files)
	ladder, ladderErr := show.Load(files)
	if err := cmp.Or(tuningErr, textErr, rulesErr, ladderErr); err != nil {
		return err
	}
	phrases.Activate()
	rules.Activate()
	ladder.Activate()
	k.tuning = tuning
	return nil
}

// setup is for a game whose failures and warnings go into the report.
func (k *check) setup() systems.Setup {
	return systems.Setup{
		Seed: k.Seed, Koi: k.Koi, Tuning: k.tuning, Pool: k.pool, Stage: snapshot.NewStage(k.tuning),
		Synchronised: func(scene *snapshot.Scene) { scene.Notices = nil },
		Warn:         k.note,
		Failed: func(text string) {
			k.failure = cmp.Or(k.failure, scriptFailure(), errors.New(text))
			k.report.Notes = slices.DeleteFunc(k.report.Notes, func(note string) bool { return note == text })
		},
	}
}

// scriptFailure is a script's own account of why it stopped, which begins with the file and the line. It may be nil.
func scriptFailure() error {
	for _, e := range mod.Scripts() {
		if err := e.Script.Err(); err != nil {
			return fmt.Errorf("%s: %w", e.Name, err)
		}
	}
	return nil
}

func (k *check) replay() (string, error) {
	report, err := replay.Run(&k.recording, nil)
	if err := cmp.Or(err, report.Divergence()); err != nil {
		return "", err
	}
	return fmt.Sprintf("%d ticks and %d commands end in the same garden", report.Ticks, report.Commands), nil
}
