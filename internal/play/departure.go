package play

import (
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/save"
	"nishiki/internal/script"
	"nishiki/procgen/planting"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// departure is the player's wish to leave the garden, for another or by quitting.
type departure struct {
	dir     string       // of the next garden; empty for quitting
	begun   ui.NewGarden // it has no name unless the next garden is new
	remedy  ui.Remedy
	restart bool             // in place of quitting for good
	scripts []*script.Script // later versions, for which the same garden is opened again
	welcome string           // what the player is told on arriving; may be empty
}

// Quit ends the game once the garden is saved.
func (w *window) Quit() { w.departure = &departure{} }

// Visit goes to the garden in a folder once this one is saved.
func (w *window) Visit(folder string) { w.departure = &departure{dir: folder} }

// BeginGarden is Visit for a new garden.
func (w *window) BeginGarden(garden ui.NewGarden) {
	w.departure = &departure{dir: w.GardensDir.NewFolder(), begun: garden}
}

// depart carries out the player's wish to leave, if there is one. If the garden cannot be saved, it asks instead.
func (w *window) depart() error {
	wish := w.departure
	if wish == nil || len(w.exporter.queue) > 0 && !ebiten.IsWindowMinimized() { // pictures being shared are finished first
		return nil
	}
	if w.keeper != nil && wish.remedy != ui.LeaveUnsaved {
		saved := make(chan error, 1)
		if !w.loop.Visit(func(*systems.Game) { saved <- w.saveForLeaving(wish.remedy) }) {
			return nil // the developer's panels came first, so it waits for the next frame
		}
		if err := <-saved; err != nil {
			w.askAboutUnsaved(*wish, err)
			return nil
		}
	}
	if wish.scripts != nil {
		return w.reopen(wish.scripts)
	}
	if wish.dir == "" {
		return w.end(wish.restart)
	}
	return w.travel(wish.dir, wish.begun)
}

func (w *window) saveForLeaving(remedy ui.Remedy) error {
	err := w.keeper.SaveNow()
	if err != nil && remedy == ui.SaveElsewhere {
		return w.keeper.SaveElsewhere()
	}
	return err
}

func (w *window) askAboutUnsaved(wish departure, why error) {
	w.departure = nil
	w.ui.AskAboutUnsaved(assets.Explain(why), func(remedy ui.Remedy) {
		wish.remedy = remedy
		w.departure = &wish
	})
}

// closeGarden saves for the last time. After a signal or a fatal error nobody can be asked, so if the garden's own
// folder fails, it is saved elsewhere.
func (w *window) closeGarden() error {
	if w.departure != nil && w.departure.remedy == ui.LeaveUnsaved {
		w.keeper.Abandon()
		return nil
	}
	_ = w.saveForLeaving(ui.SaveElsewhere) // Close reports a failure that lasts
	w.visited = append(w.visited, w.keeper.Dir())
	return w.keeper.Close()
}

// travel leaves the garden only once the next one has opened.
func (w *window) travel(dir string, begun ui.NewGarden) error {
	if _, there := save.Describe(dir); !there && begun.Name == "" {
		w.stay(assets.Say("saves.gone", dir))
		return nil
	}
	next, err := w.GardensDir.Open(dir, begun.Name)
	if err != nil {
		w.stay(assets.Explain(err))
		return nil
	}
	if w.recorder != nil {
		w.warnAndTell(assets.Say("saves.recording_ended"))
	}
	keeper, remedy, welcome := w.keeper, w.departure.remedy, w.departure.welcome
	if err := w.leave(); err != nil {
		w.warnAndTell(assets.Explain(err))
	} else if remedy == ui.SaveElsewhere { // the keeper's own notice went with the old garden
		w.tell(c.Notice{Text: assets.Say("saves.kept_as", keeper.Name(), keeper.Dir()), Grave: true})
	}
	if begun.Replaces {
		w.discard(keeper)
	}
	render.FreeImages()
	_ = w.GardensDir.SetHome(dir) // the first save reports a disk that cannot be written
	w.Save = next
	w.Seed, w.Garden.Layout = begun.Seed, begun.Layout
	w.Koi = planting.UsualKoi
	w.FirstStart = false
	w.Paused = false
	seasoned := next.World == nil && w.ui.Guided()
	err = w.enter(next)
	if welcome != "" {
		w.tell(c.Notice{Text: welcome})
	}
	if seasoned {
		w.loop.Send(c.ShowGuide{})
	}
	return err
}

// discard removes the garden that a new player was given and did not want. It stays if a card has come into it.
func (w *window) discard(given *save.Keeper) {
	if _, cards := given.Counts(); cards > 0 || !w.FirstStart {
		return
	}
	if err := os.RemoveAll(given.Dir()); err != nil {
		w.Warn(err.Error())
	}
}

func (w *window) stay(why string) {
	w.departure = nil
	w.tell(c.Notice{Text: why, Grave: true})
}
