// Package watch says when the files in a folder have changed, however an editor saves them.
package watch

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// A save is finished when nothing has happened for the time quiet. Continuous saves are reported once per longest.
	quiet, longest = 12 * time.Millisecond, 50 * time.Millisecond
	// A file that is empty or gone is probably being saved, and gets this long to come back.
	grace = 160 * time.Millisecond
	// retry is how often a folder that is gone is looked for.
	retry = 100 * time.Millisecond
	// depth bounds the folders that are watched, in case the wrong one is given.
	depth = 4
)

// Changes lists the top-level entries of the folder in which something changed. "." means all of them.
type Changes []string

// Has reports whether something may have changed in one of some folders.
func (t Changes) Has(folders ...string) bool {
	return slices.ContainsFunc(t, func(name string) bool { return name == "." || slices.Contains(folders, name) })
}

type watcher struct {
	*fsnotify.Watcher
	dir     string
	touched map[string]bool // paths, since the last report
	since   time.Time       // the first of them
}

// Folder calls changed on a goroutine of its own after each save under dir, until stop is called.
func Folder(dir string, changed func(Changes)) (stop func(), err error) {
	w := &watcher{dir: filepath.Clean(dir), touched: map[string]bool{}}
	if w.Watcher, err = fsnotify.NewWatcher(); err != nil {
		return nil, err
	}
	if err := w.watchFolders(); err != nil {
		w.Close()
		return nil, err
	}
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		w.run(changed)
	}()
	return func() {
		w.Close()
		<-stopped
	}, nil
}

// watchFolders watches folders and not files, because the watch on a file dies when an editor saves by renaming.
func (w *watcher) watchFolders() error {
	return fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == "." && err != nil:
			return err
		case err != nil || entry.Type().IsRegular():
			return nil
		case entry.IsDir() && name != "." && (hidden(name) || strings.Count(name, "/") >= depth):
			return fs.SkipDir
		}
		if err := w.Add(filepath.Join(w.dir, name)); name == "." {
			return err
		}
		return nil // it is gone again, or a link to nothing
	})
}

func hidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

func (w *watcher) run(changed func(Changes)) {
	var due <-chan time.Time
	touch := func(path string) {
		if len(w.touched) == 0 {
			w.since = time.Now()
		}
		w.touched[filepath.Clean(path)] = true
		due = time.After(min(quiet, longest-time.Since(w.since)))
	}
	for {
		select {
		case event, open := <-w.Events:
			if !open {
				return
			} else if event.Name == w.dir || !hidden(event.Name) {
				touch(event.Name)
			}
		case err := <-w.Errors:
			if err != nil { // events were lost
				touch(w.dir)
			}
		case <-due:
			switch {
			case time.Since(w.since) < grace && w.midSave():
				due = time.After(quiet)
			case w.watchFolders() != nil:
				w.touched[w.dir], due = true, time.After(retry)
			default:
				changed(w.take())
			}
		}
	}
}

// midSave reports whether a changed asset is missing or empty. It ignores an editor's temporary files, which may never
// come back.
func (w *watcher) midSave() bool {
	for path := range w.touched {
		if slices.Contains([]string{".toml", ".kage", ".wav", ".ogg", ".star"}, strings.ToLower(filepath.Ext(path))) {
			if info, err := os.Stat(path); err != nil || info.Size() == 0 {
				return true
			}
		}
	}
	return false
}

func (w *watcher) take() Changes {
	tops := map[string]bool{}
	for path := range w.touched {
		inside, _ := filepath.Rel(w.dir, path) // every watched path begins with dir
		top, _, _ := strings.Cut(filepath.ToSlash(inside), "/")
		tops[strings.ToLower(top)] = true
	}
	clear(w.touched)
	return slices.Sorted(maps.Keys(tops))
}
