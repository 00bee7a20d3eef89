package play

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"nishiki/assets"
	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/lib/origin"
	"nishiki/internal/mod"
	"nishiki/internal/script"
	"nishiki/internal/watch"
	"nishiki/render"
)

// watchMods reloads the mods that are folders. A script that declares the same things as before is replaced by a
// command. Any other waits in r.redeclared for the garden to be opened again.
func (r *reloader) watchMods() error {
	for _, e := range mod.Entries() {
		if e.Dir == "" || e.Off {
			continue
		}
		if e.Script != nil && e.InUse() {
			r.send(e.Script.Reload()) // so that a recording has the text that it began with
		}
		stop, err := watch.Folder(e.Dir, func(touched watch.Changes) { r.reloadMod(e, touched) })
		if err != nil {
			return fmt.Errorf("cannot watch %s: %w", origin.Name(e.Name), err)
		}
		r.stops = append(r.stops, stop)
	}
	return nil
}

func (r *reloader) reloadMod(e mod.Entry, touched watch.Changes) {
	if touched.Has("assets") {
		touched = watch.Changes{"."}
	}
	if e.InUse() {
		r.reload(touched)
	}
	if e.Kind != mod.Scripted {
		return
	}
	r.edited.Store(true)
	later, err := script.Load(e.Name, e.Files)
	r.setScriptProblem(e.Name, e.InUse(), err)
	if err != nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.redeclared = slices.DeleteFunc(r.redeclared, func(waiting *script.Script) bool { return waiting.Name() == e.Name })
	if e.InUse() && e.Script.Fits(later) {
		r.send(later.Reload())
		r.tell(reloadedNotice(e.Name))
	} else {
		r.redeclared = append(r.redeclared, later)
	}
}

func reloadedNotice(name string) c.Notice {
	return c.Notice{Text: assets.Say("scripts.reloaded", name), Topic: "mod " + name} // it takes the place of a failure's
}

// setScriptProblem shows why a script was not reloaded, until a later save works. err may be nil.
func (r *reloader) setScriptProblem(name string, running bool, err error) {
	var problems []string
	if err != nil && running {
		problems = []string{assets.Say("scripts.not_reloaded", name, assets.Explain(err))}
	} else if err != nil {
		problems = []string{assets.Say("scripts.not_loaded", name, assets.Explain(err))}
	}
	for _, problem := range problems {
		r.warn(problem)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.problems["mod "+name] = problems
}

// takeRedeclared has the garden left and opened again, if a script waits for that.
func (r *reloader) takeRedeclared(w *window) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.redeclared != nil && w.departure == nil && w.keeper != nil {
		w.departure = &departure{scripts: r.redeclared}
		r.redeclared = nil
	}
}

// reopen registers later versions of scripts. Every thread reads the registries, so the garden is closed meanwhile.
// Opening it again also runs their migrations, as it would for a player.
func (w *window) reopen(scripts []*script.Script) error {
	if w.recorder != nil {
		w.warnAndTell(assets.Say("scripts.recording_ended", scripts[0].Name()))
	}
	w.exporter.jobs.Wait()
	keeper, before, camera := w.keeper, w.reloader, w.renderer.Camera
	savedMeanwhile := noteSaves()
	if err := w.leave(); err != nil {
		w.warnAndTell(err.Error())
	}
	w.pool.Wait()
	render.FreeImages()

	scripts = append(scripts, before.redeclared...)
	failures, err := w.replaceScripts(scripts)
	if err != nil {
		return err
	}
	fromFiles := before.rereadTuning()
	if w.Save, err = w.GardensDir.Open(keeper.Dir(), ""); err != nil {
		return err
	}
	w.Paused = w.paused
	if err := w.enter(w.Save); err != nil {
		return err
	}
	w.renderer.Camera = camera
	w.reloader.takeProblems(before)
	for _, name := range slices.Sorted(maps.Keys(failures)) {
		running := slices.ContainsFunc(mod.Scripts(), func(e mod.Entry) bool { return e.Name == name })
		w.reloader.setScriptProblem(name, running, failures[name])
		if failures[name] == nil {
			w.tell(reloadedNotice(name))
		}
	}
	w.reloader.catchUp(savedMeanwhile(), fromFiles)
	return nil
}

// noteSaves watches the mods' folders while no reloader does. Its result stops that, and lists those that have changed.
func noteSaves() func() (dirs []string) {
	var mu sync.Mutex
	var dirs []string
	var stops []func()
	for _, e := range mod.Entries() {
		if e.Dir == "" {
			continue
		}
		stop, err := watch.Folder(e.Dir, func(watch.Changes) {
			mu.Lock()
			defer mu.Unlock()
			dirs = append(dirs, e.Dir)
		})
		if err == nil { // else the next reloader reports it
			stops = append(stops, stop)
		}
	}
	return func() []string {
		for _, stop := range stops {
			stop()
		}
		return dirs
	}
}

func (r *reloader) rereadTuning() *assets.Tuning {
	fromFiles, _ := r.overrides.Read(r.files) // its problems are shown already
	return fromFiles
}

// catchUp reloads the mods that were saved before this reloader began. fromFiles is the tuning from before those saves.
func (r *reloader) catchUp(dirs []string, fromFiles *assets.Tuning) {
	for _, e := range mod.Entries() {
		if slices.Contains(dirs, e.Dir) && !e.Off {
			r.fromFiles.Store(fromFiles)
			r.reloadMod(e, watch.Changes{"."})
		}
	}
}

// replaceScripts keeps what has been tuned, and reads again what the scripts add to. failures has nil for those that worked.
func (w *window) replaceScripts(scripts []*script.Script) (failures map[string]error, err error) {
	tuned := w.Tuning.Changes(assets.Defaults())
	failures = map[string]error{}
	for _, later := range scripts {
		failures[later.Name()] = mod.Replace(later)
	}
	w.Tuning = assets.Defaults().Carried(tuned)
	if err := w.Locale.Apply(w.Files, w.Tuning); err != nil {
		return nil, err
	}
	bank, err := audio.Load(w.Files)
	if err != nil {
		return nil, err
	}
	w.mixer.SetBank(bank)
	return failures, nil
}

func (r *reloader) takeProblems(before *reloader) {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.Copy(r.problems, before.problems)
}
