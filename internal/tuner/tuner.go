// Package tuner serves the page on which artists and sound designers edit an assets folder. It keeps no values of
// its own: each request reads or writes the files that people also edit by hand, and the game watches those.
package tuner

import (
	"embed"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"nishiki/assets"
	"nishiki/internal/link"
)

//go:embed page
var page embed.FS

type tuner struct {
	files     assets.Files
	game      *link.Game
	defaults  *assets.Tuning
	index     index
	sounds    soundManual
	entries   map[string]assets.Entry // by key
	originals soundTexts

	mu           sync.Mutex            // one request at a time reads or writes the folder
	histories    map[string]*history   // by browser tab
	shown        map[string]*soundFile // by file
	checked      soundTexts
	soundProblem error
}

// Serve serves the page for a folder on a port of the loopback interface. Port 0 picks a free one.
func Serve(files assets.Files, port int) (*link.Server, error) {
	outlines := assets.Outlines()
	t := &tuner{
		files:     files,
		game:      &link.Game{Dir: files.Dir()},
		defaults:  assets.Defaults(),
		index:     newIndex(outlines),
		sounds:    newSoundManual(),
		originals: originalSounds(),
	}
	t.histories = map[string]*history{}
	t.shown = map[string]*soundFile{}
	t.entries = map[string]assets.Entry{}
	for _, outline := range outlines {
		for _, entry := range slices.Concat(outline.Groups...) {
			t.entries[entry.Key] = entry
		}
	}
	static, _ := fs.Sub(page, "page")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.Handle("GET /api/catalogue", link.JSON(t.catalogue))
	mux.Handle("POST /api/sync", link.JSON(t.sync))
	mux.Handle("POST /api/number", link.JSON(func(n typedNumber) (string, error) { return n.read(n.Typed) }))
	mux.Handle("GET /api/game", link.JSON(func(struct{}) (*link.Status, error) {
		status, _ := t.game.Status() // the page shows that there is none
		return status, nil
	}))
	mux.Handle("POST /api/audition", link.JSON(func(a link.Audition) (struct{}, error) { return struct{}{}, t.game.Audition(a) }))
	mux.Handle("POST /api/picking", link.JSON(func(p struct{ On bool }) (struct{}, error) { return struct{}{}, t.game.SetPicking(p.On) }))
	mux.Handle("POST /api/preview", link.JSON(t.preview))
	mux.Handle("POST /api/export", link.JSON(t.export))
	return link.Listen(port, mux)
}

// catalogue is what does not change while the tuner runs.
type catalogue struct {
	Dir    string      `json:"dir"`
	Index  index       `json:"index"`
	Sounds soundManual `json:"sounds"`
}

func (t *tuner) catalogue(struct{}) (catalogue, error) {
	dir, err := filepath.Abs(t.files.Dir())
	return catalogue{dir, t.index, t.sounds}, err
}

// typedNumber is a number that is not saved, such as a parameter of an audition.
type typedNumber struct {
	numberBox
	Typed string `json:"typed"`
}

// request is whatever the page has done since it last asked, which may be nothing.
type request struct {
	Tab   string `json:"tab"` // each has its own undo
	Steps []step `json:"steps"`
	Show  string `json:"show"`  // the file of the sound event that is open
	Check bool   `json:"check"` // no game is there to find mistakes in the sounds
}

// state describes the folder after a request.
type state struct {
	Outcomes []outcome     `json:"outcomes"` // one for each step
	CanUndo  bool          `json:"canUndo"`
	CanRedo  bool          `json:"canRedo"`
	Changed  values        `json:"changed"`
	Looks    []look        `json:"looks"`
	Sounds   []listedSound `json:"sounds"`
	Score    *soundFile    `json:"score"`
	Problems []string      `json:"problems"`
}

// enter gives one request the folder, until it calls leave.
func (t *tuner) enter() (f folder, leave func(), err error) {
	root, err := os.OpenRoot(t.files.Dir()) // each time, as the folder may have been replaced
	if err != nil {
		return folder{}, nil, err
	}
	t.mu.Lock()
	return folder{root}, func() {
		root.Close()
		t.mu.Unlock()
	}, nil
}

func (t *tuner) sync(r request) (s state, err error) {
	f, leave, err := t.enter()
	if err != nil {
		return s, err
	}
	defer leave()
	h := t.histories[r.Tab]
	if h == nil {
		h = &history{}
		t.histories[r.Tab] = h
	}
	for _, step := range r.Steps {
		reversed := h.toReverse(step.Do)
		result := t.outcomeOf(t.applyStep(f, h, step))
		if result.Refused == "" {
			result.Reversed = reversed
		}
		s.Outcomes = append(s.Outcomes, result)
	}
	s.CanUndo, s.CanRedo = len(h.past) > 0, len(h.future) > 0
	current, soundErr := t.currentLook(f)
	s.Changed = current.values
	s.Sounds = t.listSounds(current.sounds)

	_, errs := new(assets.Overrides).Read(t.files)
	if len(errs) > 0 {
		errs = append(errs, errBrokenTuningFile)
	}
	looks, lookErrs := t.looks(f, current)
	s.Looks = looks
	errs = append(errs, lookErrs...)
	if isSoundFile(r.Show) {
		s.Score = t.showSound(r.Show, current.sounds)
	}
	if r.Check && soundErr == nil {
		soundErr = t.checkSounds(current.sounds)
	}
	errs = append(errs, soundErr)
	s.Problems = t.files.Problems(errs...)
	return s, nil
}

var errBrokenTuningFile = errors.New(
	"the page shows the good lines of a broken tuning file, but the game takes none until the file is mended",
)
