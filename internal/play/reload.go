package play

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"nishiki/assets"
	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/locale"
	"nishiki/internal/script"
	"nishiki/internal/watch"
)

// reloader reloads changed assets in a game that runs with --dev. Files are read on the watcher's goroutine, so a large
// sample delays no frame. Only shaders are compiled on the render thread.
type reloader struct {
	files  assets.Files
	fixed  []assets.Setting
	send   func(c.Command)
	tell   func(c.Notice)
	warn   func(string)
	locale locale.Defaults
	mixer  *audio.Mixer
	stops  []func()

	reading   sync.Mutex // the assets and each mod have a watcher of their own
	overrides assets.Overrides
	fromFiles atomic.Pointer[assets.Tuning] // what the files said when they were last read

	active     atomic.Pointer[assets.Tuning]
	soundsMu   sync.Mutex // the tuner asks for the sounds to be read too, and an older reading must not win
	shadersDue atomic.Bool
	edited     atomic.Bool // since the last frame
	mu         sync.Mutex
	problems   map[string][]string // by folder or mod
	arriving   map[string]bool     // the keys of edits that are sent, and not yet in active
	redeclared []*script.Script    // later versions that a running game cannot take
}

func (r *reloader) start(w *window) error {
	if !w.Dev {
		return nil
	}
	r.files = w.Files
	r.fixed = w.Held
	r.send = w.loop.Send
	r.problems = map[string][]string{}
	r.arriving = map[string]bool{}
	fromFiles, _ := r.overrides.Read(r.files) // any error would have stopped the game at its start
	r.fromFiles.Store(fromFiles)
	r.active.Store(w.Tuning)
	r.mixer = w.mixer
	r.tell = w.tell
	r.locale = w.Locale
	r.warn = w.Warn
	if err := r.watchMods(); err != nil {
		return err
	}
	if w.Files.Dir() == "" {
		if len(r.stops) == 0 {
			w.Warn("F3 opens the panels. To edit assets as you play, write them out with `nishiki assets export DIR`, and add --assets DIR")
		}
		return nil
	}
	stop, err := watch.Folder(r.files.Dir(), r.reload)
	if err != nil {
		return fmt.Errorf("cannot watch the assets: %w", err)
	}
	r.stops = append(r.stops, stop)
	r.offerToTuner(w)
	return nil
}

func (r *reloader) reload(touched watch.Changes) {
	r.reading.Lock()
	defer r.reading.Unlock()
	r.edited.Store(true)
	if touched.Has("tuning") {
		r.setProblems("tuning", r.reloadTuning()...)
	}
	if touched.Has("text") {
		err := r.locale.Apply(r.files, r.active.Load())
		r.setProblems("text", err)
		if err == nil {
			r.send(c.Repaint{})
		}
	}
	if touched.Has("sounds") {
		r.reloadSounds()
	}
	if touched.Has("challenges") || touched.Has("catalogue") {
		book, err := challenge.Load(r.files)
		r.setProblems("challenges", err)
		if err == nil {
			r.send(c.ReloadChallenges{Book: book})
		}
	}
	if touched.Has("shows") {
		ladder, err := show.Load(r.files)
		r.setProblems("shows", err)
		if err == nil {
			ladder.Activate()
			r.send(c.ReloadShows{Ladder: ladder})
			r.send(c.Repaint{}) // ribbons bear the titles
		}
	}
	if touched.Has("shaders") {
		r.shadersDue.Store(true)
	}
}

func (r *reloader) reloadSounds() {
	r.soundsMu.Lock()
	defer r.soundsMu.Unlock()
	bank, err := audio.Load(r.files)
	r.setProblems("sounds", err)
	if err == nil {
		r.mixer.SetBank(bank)
	}
}

// reloadTuning sends only the values that an edit changed. The player's settings therefore stay until their own keys
// are edited.
func (r *reloader) reloadTuning() []error {
	fromFiles, errs := r.overrides.Read(r.files)
	for _, change := range r.takeFromFiles(fromFiles) {
		if !r.isFixed(change.Key) {
			r.send(c.Tune(change))
			continue
		}
		r.tell(c.Notice{Text: assets.Say("reload.held", change.Key)})
	}
	return errs
}

func (r *reloader) isFixed(key string) bool {
	return slices.ContainsFunc(r.fixed, func(s assets.Setting) bool { return s.Key == key })
}

// takeFromFiles stores what the files say now, and returns what that changes.
func (r *reloader) takeFromFiles(fromFiles *assets.Tuning) []assets.Setting {
	r.mu.Lock()
	defer r.mu.Unlock()
	changes := fromFiles.Changes(r.fromFiles.Swap(fromFiles))
	for _, change := range changes {
		if !r.isFixed(change.Key) {
			r.arriving[change.Key] = true
		}
	}
	return changes
}

// setActive notes the tuning that the game shows.
func (r *reloader) setActive(active *assets.Tuning) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.active.Store(active)
	for key := range r.arriving {
		if active.Value(key) == r.fromFiles.Load().Value(key) {
			delete(r.arriving, key)
		}
	}
}

// overridden lists the tunables in which the player's settings or a flag win over the files.
func (r *reloader) overridden() map[string]string {
	r.mu.Lock()
	defer r.mu.Unlock()
	values := map[string]string{}
	for _, setting := range r.active.Load().Changes(r.fromFiles.Load()) {
		if !r.arriving[setting.Key] {
			values[setting.Key] = setting.Value
		}
	}
	return values
}

// setProblems replaces the list of problems of one folder.
func (r *reloader) setProblems(folder string, errs ...error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.problems[folder] = r.files.Problems(errs...)
}

// allProblems says what is wrong with each broken file.
func (r *reloader) allProblems() (all []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, folder := range slices.Sorted(maps.Keys(r.problems)) {
		all = append(all, r.problems[folder]...)
	}
	return all
}

// update applies what has changed, before a frame.
func (r *reloader) update(w *window) {
	r.setActive(w.Tuning)
	r.takeRedeclared(w)
	if r.shadersDue.Swap(false) {
		reloaded, errs := w.renderer.ReloadShaders()
		r.setProblems("shaders", errs...)
		if reloaded > 0 {
			r.send(c.Repaint{})
		}
	}
}

func (r *reloader) stop() {
	for _, stop := range r.stops {
		stop()
	}
}
