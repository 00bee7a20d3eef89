package play

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/save"
	"nishiki/render/ui"
)

// Gardens lists the player's, the open one first. After each come its other versions.
func (w *window) Gardens() []ui.SavedGarden {
	if w.keeper == nil || w.GardensDir.Path == "" {
		return nil
	}
	koi, cards := w.keeper.Counts()
	gardens := []ui.SavedGarden{{Path: w.keeper.Dir(), Name: w.keeper.Name(), Koi: koi, Cards: cards, Unsaved: w.keeper.Unsaved()}}
	for _, entry := range w.GardensDir.List(append(slices.Clip(w.visited), w.keeper.Dir())...) {
		var others []ui.SavedGarden
		for _, other := range entry.Others {
			row := savedGarden(other.Path, other.Manifest)
			row.OtherVersion = true
			others = append(others, row)
		}
		if save.SameFolder(entry.Dir, w.keeper.Dir()) {
			gardens = slices.Insert(gardens, 1, others...)
			continue
		}
		row := savedGarden(entry.Dir, entry.Manifest)
		row.Deleted = entry.Deleted
		if entry.Err != nil {
			row.Problem = assets.Complaint(entry.Err)
		}
		gardens = append(gardens, row)
		if !entry.Deleted {
			gardens = append(gardens, others...)
		}
	}
	return gardens
}

func savedGarden(path string, m save.Manifest) ui.SavedGarden {
	return ui.SavedGarden{Path: path, Name: m.Name, Koi: m.Koi, Cards: m.Cards, SavedAt: m.SavedAt}
}

// Backups lists those of the garden in a folder, newest first.
func (w *window) Backups(folder string) (backups []ui.SavedGarden) {
	for _, backup := range save.Backups(folder) {
		backups = append(backups, savedGarden(backup.Path, backup.Manifest))
	}
	return backups
}

// Restore makes a garden of its own from a file, and returns its folder, or empty if that failed.
func (w *window) Restore(file string) string {
	restored, err := w.GardensDir.Restore(file)
	if err != nil {
		w.tell(c.Notice{Text: assets.Say("saves.not_restored", assets.Explain(err)), Grave: true})
		return ""
	}
	w.visited = append(w.visited, restored.Dir)
	w.tell(c.Notice{Text: assets.Say("saves.restored", restored.Name)})
	return restored.Dir
}

// SetDeleted deletes the garden in a folder, or brings it back.
func (w *window) SetDeleted(folder string, deleted bool) {
	if err := save.SetDeleted(folder, deleted); err != nil {
		w.tell(c.Notice{Text: assets.Say("saves.not_changed", assets.Explain(err)), Grave: true})
	}
}

// RenameGarden names the open garden.
func (w *window) RenameGarden(name string) { w.keeper.Rename(name) }
