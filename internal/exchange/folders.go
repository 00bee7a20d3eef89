package exchange

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/exchange/koifarm"
	"nishiki/internal/lib/names"
)

var (
	errEmptyFolder  = assets.Refusal("refusals.import.empty_folder")
	errHiddenFolder = assets.Refusal("refusals.import.hidden_folder")
	errFolderAgain  = assets.Refusal("refusals.import.folder_again")
	errNotAFile     = assets.Refusal("refusals.import.not_a_file")
)

// isPassedOver reports whether a file in a folder or a zip file is known to hold no cards, and is not worth a message.
func isPassedOver(name string) bool { return names.IsSystemFile(name) || name == koifarm.TutorialFile }

// source is a file to read.
type source struct {
	path string
	name string // for the player
}

// Paths reads files, and everything in folders. A path may also be a pipe.
func (h *Importer) Paths(paths ...string) {
	l := lister{importer: h, listed: map[string]bool{}}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && !info.IsDir() {
			l.files = append(l.files, source{path, path})
		} else {
			l.addRoot(source{path, path})
		}
	}
	h.readFiles(l.files)
}

// Dropped is like Paths, for files dropped on the window. It uses short names in messages, and refuses pipes.
func (h *Importer) Dropped(paths ...string) {
	l := lister{importer: h, listed: map[string]bool{}}
	for _, path := range paths {
		l.addRoot(source{path, filepath.Base(path)})
	}
	h.readFiles(l.files)
}

func (h *Importer) readFiles(files []source) {
	for i, file := range files {
		err := h.readFile(file)
		if err != nil {
			h.AddProblem(file.name, err)
		}
		if h.Progress != nil {
			h.Progress(float64(i+1) / float64(len(files)))
		}
	}
}

func (h *Importer) readFile(from source) error {
	if h.stopped() {
		return errStopped
	}
	file, err := os.Open(from.path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil && info.Size() > maxFileBytes {
		return errFileTooLarge
	}
	h.Reader(from.name, file)
	return nil
}

// lister finds the files in folders. It follows links, but enters each folder only once.
type lister struct {
	importer *Importer
	files    []source
	listed   map[string]bool // folders, by their real paths
}

func (l *lister) addRoot(root source) {
	before := len(l.files) + len(l.importer.Problems)
	l.add(root, false)
	if len(l.files)+len(l.importer.Problems) == before {
		l.importer.AddProblem(root.name, errEmptyFolder)
	}
}

func (l *lister) add(entry source, hidden bool) {
	info, err := os.Stat(entry.path)
	switch {
	case err != nil:
	case info.Mode().IsRegular():
		l.files = append(l.files, entry)
	case !info.IsDir():
		err = errNotAFile
	case hidden: // such as .git, with thousands of files that are no cards
		err = errHiddenFolder
	default:
		err = l.addFolder(entry)
	}
	if err != nil {
		l.importer.AddProblem(entry.name, err)
	}
}

func (l *lister) addFolder(folder source) error {
	if l.importer.stopped() {
		return errStopped
	}
	resolved, err := filepath.EvalSymlinks(folder.path)
	if err != nil {
		return err
	}
	resolved, err = filepath.Abs(resolved)
	if err != nil {
		return err
	}
	if l.listed[resolved] {
		return errFolderAgain
	}
	l.listed[resolved] = true
	entries, err := os.ReadDir(resolved) // with an error, it still gives what it has read
	for _, entry := range slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isPassedOver(e.Name()) }) {
		name := entry.Name()
		l.add(source{filepath.Join(resolved, name), filepath.Join(folder.name, name)}, strings.HasPrefix(name, "."))
	}
	return err
}
