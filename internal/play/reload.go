package play

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/watch"
)

// reloader follows the assets of a game that runs with --dev. Files are read on the watcher's goroutine, so a
// large sample holds up no frame; only shaders wait for the render thread.
type reloader struct {
	files assets.Files
	held  []assets.Setting
	send  func(c.Command)
	stops []func()

	overrides assets.Overrides
	filed     *assets.Tuning // what the files said when they were last read

	shadersDue atomic.Bool
	mu         sync.Mutex
	problems   map[string][]string // by folder
	notices    []c.Notice
}

func (r *reloader) start(w *window) error {
	if !w.Dev {
		return nil
	} else if w.Files.Dir() == "" {
		w.Warn("there are no assets to watch: write some with `nishiki assets export DIR`, and add --assets DIR")
		return nil
	}
	r.files, r.held, r.send, r.problems = w.Files, w.Held, w.loop.Send, map[string][]string{}
	r.filed, _ = r.overrides.Read(r.files) // the start has read the same files
	stop, err := watch.Folder(r.files.Dir(), r.reload)
	if err != nil {
		return fmt.Errorf("cannot watch the assets: %w", err)
	}
	r.stops = append(r.stops, stop)
	return nil
}

func (r *reloader) reload(touched watch.Touched) {
	if touched.Has("tuning") {
		r.report("tuning", r.retune()...)
	}
	if touched.Has("text") {
		phrases, err := r.files.Catalogue(assets.English)
		if r.report("text", err); err == nil {
			phrases.Speak()
			r.send(c.Repaint{})
		}
	}
	if touched.Has("shaders") {
		r.shadersDue.Store(true)
	}
}

// retune sends only what an edit changed, so the player's settings stand until their own keys are edited.
func (r *reloader) retune() []error {
	filed, errs := r.overrides.Read(r.files)
	for _, change := range filed.Changes(r.filed) {
		if !slices.ContainsFunc(r.held, func(s assets.Setting) bool { return s.Key == change.Key }) {
			r.send(c.Tune(change))
			continue
		}
		r.mu.Lock()
		r.notices = append(r.notices, c.Notice{Text: assets.Say("reload.held", change.Key)})
		r.mu.Unlock()
	}
	r.filed = filed
	return errs
}

// report replaces what is wrong in one folder.
func (r *reloader) report(folder string, errs ...error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.problems[folder] = r.files.Problems(errs...)
}

// broken says what is wrong with each broken file.
func (r *reloader) broken() (all []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, folder := range slices.Sorted(maps.Keys(r.problems)) {
		all = append(all, r.problems[folder]...)
	}
	return all
}

// update applies what has changed, before a frame.
func (r *reloader) update(w *window) {
	if r.shadersDue.Swap(false) {
		reloaded, errs := w.renderer.ReloadShaders()
		if r.report("shaders", errs...); reloaded > 0 {
			r.send(c.Repaint{})
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	w.notices, r.notices = append(w.notices, r.notices...), nil
}

func (r *reloader) stop() {
	for _, stop := range r.stops {
		stop()
	}
}
