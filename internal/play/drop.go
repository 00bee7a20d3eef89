package play

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/exchange"
)

// drop is what was dropped on the window. Ebitengine gives that as a file system. Its root is the folder that the
// dropped things share, and it shows only them and the folders that lead to them.
type drop struct {
	files   fs.FS
	paths   []string
	failed  []*fs.PathError
	unnamed int // things that are neither in paths nor in failed
}

// readDrop reads all that was dropped, and names what is not there. takeOthers returns the paths that are not gardens or mods.
func readDrop(h *exchange.Importer, files fs.FS, takeOthers func(paths []string) []string) {
	d := drop{files: files}
	d.list(".")
	for _, failure := range d.failed {
		h.AddProblem(explainMissing(failure))
	}
	if d.unnamed > 0 {
		h.Problems = append(h.Problems, errors.New(assets.Count("trade.more_gone", d.unnamed)))
	}
	cards := takeOthers(d.paths)
	h.Dropped(cards...)
	if len(h.Things)+len(h.Problems) == 0 && len(cards) == len(d.paths) {
		h.Problems = append(h.Problems, errors.New(assets.Say("trade.nothing_dropped")))
	}
}

// list goes through one of the folders that lead to dropped things.
func (d *drop) list(folder string) {
	entries, err := fs.ReadDir(d.files, folder)
	var done []string
	for _, entry := range entries {
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			d.add(path.Join(folder, entry.Name()), onDisk.AbsPath(), entry.IsDir())
			done = append(done, entry.Name())
		}
	}
	// Ebitengine stops at the first thing that is gone, and leaves the entries after it nil.
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		d.failed = append(d.failed, failure)
		found := d.search(folder, filepath.Dir(failure.Path), append(done, filepath.Base(failure.Path)))
		d.unnamed += max(len(entries)-len(done)-1-found, 0)
	}
}

// add takes an entry that is either a dropped thing, or a folder on the way to some.
func (d *drop) add(name, onDisk string, isFolder bool) {
	if isFolder && d.kindOf(name) == onTheWay {
		d.list(name)
	} else {
		d.paths = append(d.paths, onDisk)
	}
}

// search checks each entry of a folder on the disk for whether it was dropped. It adds and counts those that were.
func (d *drop) search(folder, onDisk string, except []string) (found int) {
	entries, _ := os.ReadDir(onDisk) // what is not found is counted as unnamed
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		full := filepath.Join(onDisk, entry.Name())
		info, err := os.Stat(full)
		canOpen := err == nil && (info.IsDir() || info.Mode().IsRegular()) // opening a pipe would wait for ever
		if canOpen && !slices.Contains(except, entry.Name()) && d.kindOf(name) != notDropped {
			d.add(name, full, info.IsDir())
			found++
		}
	}
	return found
}

type entryKind int

const (
	notDropped entryKind = iota
	onTheWay
	dropped
)

func (d *drop) kindOf(name string) entryKind {
	file, err := d.files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return notDropped
	}
	if err != nil {
		return dropped // reading it will name the cause
	}
	defer file.Close()
	if _, onDisk := file.(ebiten.AbsPather); onDisk {
		return dropped
	}
	return onTheWay
}

// linkInPath finds a URL that Ebitengine mistook for a relative path. Cleaning that path has removed one slash of the
// URL.
var linkInPath = regexp.MustCompile(`/(?:(https?|ftp):/|(blob|data):)(.*)`)

func explainMissing(failure *fs.PathError) (name string, cause error) {
	link := linkInPath.FindStringSubmatch(filepath.ToSlash(failure.Path))
	switch {
	case link != nil && link[1] != "":
		return link[1] + "://" + link[3], errors.New(assets.Say("trade.link"))
	case link != nil:
		return link[2] + ":…", errors.New(assets.Say("trade.link"))
	case errors.Is(failure, fs.ErrNotExist):
		return filepath.Base(failure.Path), errors.New(assets.Say("trade.gone"))
	default:
		return filepath.Base(failure.Path), failure
	}
}
