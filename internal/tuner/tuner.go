// Package tuner serves the page on which artists and sound designers edit an assets folder. It keeps no values of
// its own: each request reads or writes the files that people also edit by hand, and the game watches those.
package tuner

import (
	"cmp"
	"embed"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"nishiki/assets"
	"nishiki/audio"
	"nishiki/internal/link"
)

//go:embed page
var page embed.FS

type tuner struct {
	files     assets.Files
	game      *link.Game
	defaults  *assets.Tuning
	outlines  []assets.Outline
	originals map[string][]byte

	mu           sync.Mutex // one request at a time reads or writes the folder
	overrides    assets.Overrides
	checked      score
	soundProblem error
}

// Serve serves the page for a folder on a port of the loopback interface. Port 0 picks a free one.
func Serve(files assets.Files, port int) (*link.Server, error) {
	t := &tuner{files: files, game: &link.Game{Dir: files.Dir()}, defaults: assets.Defaults(), outlines: assets.Outlines(), originals: assets.Originals()}
	static, _ := fs.Sub(page, "page")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.Handle("GET /api/catalogue", link.JSON(t.catalogue))
	mux.Handle("POST /api/sync", link.JSON(t.sync))
	mux.Handle("GET /api/game", link.JSON(func(struct{}) (*link.Status, error) {
		status, _ := t.game.Status() // the page shows that there is none
		return status, nil
	}))
	mux.Handle("POST /api/audition", link.JSON(func(a link.Audition) (struct{}, error) { return struct{}{}, t.game.Audition(a) }))
	return link.Listen(port, mux)
}

// catalogue is what does not change while the tuner runs.
type catalogue struct {
	Dir       string           `json:"dir"`
	Sections  []assets.Outline `json:"sections"`
	SoundKeys []audio.Key      `json:"soundKeys"`
}

func (t *tuner) catalogue(struct{}) (catalogue, error) {
	dir, err := filepath.Abs(t.files.Dir())
	return catalogue{dir, t.outlines, audio.Keys()}, err
}

// request is whatever the page has changed since it last asked, which may be nothing.
type request struct {
	Set   values      `json:"set"`
	Looks []look      `json:"looks"`
	Edits []scoreEdit `json:"edits"`
	Show  string      `json:"show"`  // the file of the sound event that is open
	Check bool        `json:"check"` // no game is there to find mistakes in the sounds
}

// state is how the folder stands after a request.
type state struct {
	Refused  string   `json:"refused"` // why a change was not made
	Changed  values   `json:"changed"`
	Looks    []look   `json:"looks"`
	Sounds   []string `json:"sounds"`
	Edited   []string `json:"edited"` // those of the sounds that are not the game's own
	Score    *score   `json:"score"`
	Problems []string `json:"problems"`
}

func (t *tuner) sync(r request) (s state, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	root, err := os.OpenRoot(t.files.Dir()) // each time, as the folder may have been replaced
	if err != nil {
		return s, err
	}
	defer root.Close()
	f := folder{root}
	if err := t.change(f, r); err != nil {
		s.Refused = err.Error()
	}
	tuning, errs := t.overrides.Read(t.files)
	looks, lookErrs := t.looks()
	s.Changed, s.Looks, errs = t.changed(tuning), looks, slices.Concat(errs, lookErrs)
	if r.Show != "" {
		errs = append(errs, t.showSounds(f, r, &s))
	}
	s.Problems = t.files.Problems(errs...)
	return s, nil
}

func (t *tuner) change(f folder, r request) error {
	err := t.set(f, r.Set)
	for _, l := range r.Looks {
		err = cmp.Or(err, t.saveLook(f, l))
	}
	for _, edit := range r.Edits {
		err = cmp.Or(err, t.editScore(f, edit))
	}
	return err
}

func (t *tuner) showSounds(f folder, r request, s *state) (err error) {
	if s.Sounds, err = t.files.List("sounds", ".toml"); err != nil {
		return err
	}
	for _, file := range s.Sounds {
		one, _, err := t.score(f, file)
		if one.Text != one.Original {
			s.Edited = append(s.Edited, file)
		}
		if file == r.Show && err != nil {
			return err
		} else if file == r.Show {
			s.Score = &one
		}
	}
	if r.Check && s.Score != nil {
		return t.checkSounds(*s.Score)
	}
	return nil
}
