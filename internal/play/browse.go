package play

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/desktop/folders"
	"nishiki/internal/exchange"
	"nishiki/internal/exchange/koifarm"
	"nishiki/internal/gardenfile"
	"nishiki/internal/lib/names"
	"nishiki/render/ui"
)

// extensions are those of the files that the chooser shows at first.
var extensions = map[ui.FilePurpose][]string{
	ui.ForCards:  {".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".txt", ".zip", koifarm.SaveExtension, gardenfile.Extension},
	ui.ForGarden: {gardenfile.Extension},
	ui.ForMods:   {".zip"},
}

// Browse reads a folder on a goroutine that nothing waits for, as a drive on a network may never answer.
func (w *window) Browse(path string, purpose ui.FilePurpose) <-chan ui.Listing {
	answer := make(chan ui.Listing, 1)
	go func() { answer <- browse(path, purpose) }()
	return answer
}

// OpenFiles takes in what the player has chosen.
func (w *window) OpenFiles(paths []string, purpose ui.FilePurpose) {
	if purpose == ui.ForGarden {
		w.OpenGardenFile(paths[0])
		return
	}
	w.receive(func(h *exchange.Importer) { w.readFiles(h, paths, purpose == ui.ForMods) })
}

// readFiles takes cards, gardens and mods. It runs off the render thread.
func (w *window) readFiles(h *exchange.Importer, paths []string, onModsPage bool) {
	h.Dropped(w.takeMods(h, w.adoptGardens(paths), onModsPage)...)
}

func browse(path string, purpose ui.FilePurpose) ui.Listing {
	user := folders.OfUser()
	listing := ui.Listing{Places: places(user, purpose)}
	listing.Path = absolute(cmp.Or(path, listing.Places[0].Path), user.Home)
	if info, err := os.Stat(listing.Path); err == nil && info.Mode().IsRegular() {
		listing.Named = listing.Path
		listing.Path = filepath.Dir(listing.Path)
	}
	if parent := filepath.Dir(listing.Path); parent != listing.Path {
		listing.Parent = parent
	}
	var err error
	listing.Entries, err = readFolder(listing.Path, extensions[purpose])
	if failure, is := errors.AsType[*fs.PathError](err); is && len(listing.Entries) == 0 {
		listing.Problem = assets.Say("files.unreadable", assets.Explain(failure.Err))
	}
	return listing
}

// absolute takes ~, and a path that begins nowhere, to mean the home folder.
func absolute(path, home string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	if filepath.VolumeName(path) == path { // such as D:
		return path + string(filepath.Separator)
	}
	return filepath.Join(home, strings.TrimPrefix(path, "~"))
}

// places are the usual folders that exist, the likeliest first, and then the drives.
func places(user folders.User, purpose ui.FilePurpose) (found []ui.Place) {
	add := func(phrase, path string) {
		info, err := os.Stat(path)
		listed := slices.ContainsFunc(found, func(p ui.Place) bool { return p.Path == path })
		if err == nil && info.IsDir() && !listed && (path != user.Home || phrase == "files.place.home") {
			found = append(found, ui.Place{Name: assets.Say(phrase), Path: path})
		}
	}
	add("files.place.downloads", user.Downloads)
	add("files.place.home", user.Home)
	add("files.place.desktop", user.Desktop)
	add("files.place.documents", user.Documents)
	add("files.place.pictures", user.Pictures)
	add("files.place.exports", picturesDir())
	if purpose == ui.ForCards {
		for _, saves := range koifarm.SaveFolders() {
			add("files.place.koi_farm", saves)
		}
	}
	for _, drive := range folders.Drives() {
		name := cmp.Or(filepath.VolumeName(drive), names.Printable(filepath.Base(drive)))
		if drive == "/" {
			name = assets.Say("files.place.computer")
		}
		found = append(found, ui.Place{Name: name, Path: drive, IsDrive: true})
	}
	return found
}

// readFolder follows links, and leaves out what is neither a file nor a folder.
func readFolder(folder string, wanted []string) (entries []ui.FileEntry, err error) {
	listed, err := os.ReadDir(folder)
	for _, item := range listed {
		name := item.Name()
		path := filepath.Join(folder, name)
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
			continue
		}
		hidden := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "$") || names.IsSystemFile(name)
		entries = append(entries, ui.FileEntry{
			Name: names.Printable(name), Path: path, IsFolder: info.IsDir(), Bytes: info.Size(), ModifiedAt: info.ModTime(),
			Suits: !hidden && (info.IsDir() || slices.Contains(wanted, strings.ToLower(filepath.Ext(name)))),
		})
	}
	alphabet := assets.Collator()
	slices.SortStableFunc(entries, func(a, b ui.FileEntry) int {
		switch {
		case a.IsFolder && b.IsFolder:
			return alphabet.CompareString(a.Name, b.Name)
		case a.IsFolder:
			return -1
		case b.IsFolder:
			return 1
		default:
			return b.ModifiedAt.Compare(a.ModifiedAt)
		}
	})
	return entries, err
}
