package play

import (
	"math/rand/v2"
	"os"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/save"
	"nishiki/render"
	"nishiki/render/ui"
)

// UsualKoi is how many koi a new garden has, unless --koi says otherwise.
const UsualKoi = 40

// Gardens lists the player's, the open one first.
func (w *window) Gardens() []ui.SavedGarden {
	if w.keeper == nil || w.Estate == "" {
		return nil
	}
	koi, cards := w.keeper.Counts()
	gardens := []ui.SavedGarden{{Name: w.keeper.Name(), Koi: koi, Cards: cards}}
	here, _ := os.Stat(w.Save.Dir)
	for _, entry := range w.Estate.List() {
		if there, _ := os.Stat(entry.Dir); !os.SameFile(here, there) {
			gardens = append(gardens, ui.SavedGarden{Name: entry.Name, Koi: entry.Koi, Cards: entry.Cards, SavedAt: entry.SavedAt})
		}
	}
	return gardens
}

// RenameGarden names the open garden.
func (w *window) RenameGarden(name string) { w.keeper.Rename(name) }

// Visit changes gardens before the next frame.
func (w *window) Visit(name string) { w.bound = name }

// Quit ends the game before the next frame.
func (w *window) Quit() { w.quitting = true }

// travel leaves the garden only once the next one has opened.
func (w *window) travel(name string) error {
	dir, _ := w.Estate.Find(name)
	next, err := save.Open(dir, name)
	if err != nil {
		w.tell(c.Notice{Text: err.Error(), Grave: true})
		return nil
	}
	if w.recorder != nil {
		w.warnAndTell(assets.Say("saves.recording_ended"))
	}
	if err := w.leave(); err != nil {
		w.warnAndTell(err.Error())
	}
	render.FreeImages()
	_ = w.Estate.SetHome(dir) // the first save reports a disk that cannot be written
	w.Save, w.Seed, w.Koi, w.Paused = next, rand.Uint64(), UsualKoi, false
	seasoned := next.World == nil && w.ui.Guided()
	if err = w.enter(next); seasoned {
		w.loop.Send(c.ShowGuide{})
	}
	return err
}
