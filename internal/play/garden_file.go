package play

import (
	"path/filepath"
	"slices"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/desktop/folders"
	"nishiki/internal/exchange"
	"nishiki/internal/gardenfile"
	"nishiki/internal/lib/names"
	"nishiki/render/ui"
	"nishiki/systems"
)

// ExportGarden writes the garden in a folder to one file, beside the exported cards. The open one is saved first.
func (w *window) ExportGarden(folder string) {
	saved := make(chan error, 1)
	switch keeper := w.keeper; {
	case keeper == nil || folder != keeper.Dir():
		saved <- nil
	case !w.loop.Visit(func(*systems.Game) { saved <- keeper.SaveNow() }):
		w.exporter.jobs.Later(func() { w.ExportGarden(folder) }) // the developer's panels came first
		return
	}
	err := <-saved
	w.exporter.jobs.Go(func() {
		if err == nil {
			err = w.writeGardenFile(folder)
		}
		if err != nil {
			w.tell(c.Notice{Text: assets.Say("garden_file.not_exported", assets.Explain(err)), Grave: true})
		}
	})
}

func (w *window) writeGardenFile(folder string) error {
	file, name, warnings, err := gardenfile.Export(folder)
	if err != nil {
		return err
	}
	path, err := exchange.SaveUnderName(picturesDir(), name, gardenfile.Extension, file)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		w.warnAndTell(warning)
	}
	w.tell(c.Notice{Text: assets.Say("garden_file.exported", name, path)})
	w.mixer.Post(c.Sound{Event: "card_export"})
	return nil
}

// GardenFiles lists those in the folders where a friend's file is likely to be, the newest first.
func (w *window) GardenFiles() (files []ui.SavedGarden) {
	user := folders.OfUser()
	releasedPictures := filepath.Join(user.Home, "Pictures", "Nishiki") // where the first release saved on every system
	usual := []string{user.Downloads, user.Desktop, user.Documents, picturesDir(), releasedPictures}
	slices.Sort(usual)
	for _, found := range gardenfile.Find(slices.Compact(usual)...) {
		files = append(files, ui.SavedGarden{Path: found.Path, Name: names.Printable(filepath.Base(found.Path)), SavedAt: found.ModifiedAt})
	}
	return files
}

// OpenGardenFile makes a new garden from a file, and goes there.
func (w *window) OpenGardenFile(path string) {
	w.exporter.jobs.Go(func() { w.adoptGarden(path) })
}

// adoptGardens takes the garden files among some that were dropped, and returns the others.
func (w *window) adoptGardens(paths []string) (others []string) {
	for _, path := range paths {
		if gardenfile.IsMeant(path) {
			w.adoptGarden(path)
		} else {
			others = append(others, path)
		}
	}
	return others
}

// adoptGarden runs off the render thread.
func (w *window) adoptGarden(path string) {
	slow := time.AfterFunc(slowImport, func() { w.tell(c.Notice{Text: assets.Say("garden_file.reading")}) })
	defer slow.Stop()
	refuse := func(why error) {
		w.warnAndTell(assets.Say("garden_file.not_opened", names.Printable(filepath.Base(path)), assets.Explain(why)))
	}
	garden, err := gardenfile.ReadFile(path)
	if err != nil {
		refuse(err)
		return
	}
	entry, err := w.GardensDir.Adopt(garden.World, garden.Name, "", time.Now())
	if err != nil {
		refuse(err)
		return
	}
	welcome := assets.Say("garden_file.opened", entry.Name)
	w.exporter.jobs.Later(func() {
		if w.departure != nil || w.keeper == nil { // it waits in the menu, because this garden is being left or cannot be come back to
			w.tell(c.Notice{Text: welcome})
			return
		}
		w.departure = &departure{dir: entry.Dir, welcome: welcome}
	})
}
