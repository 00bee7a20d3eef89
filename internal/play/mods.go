package play

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/lib/names"
	"nishiki/internal/mod"
	"nishiki/internal/mod/modfile"
	"nishiki/render/ui"
)

// Mods is what the Mods page shows.
func (w *window) Mods() ui.ModList { return w.mods.List() }

// ChangeMods works off the render thread, as it reads every mod again.
func (w *window) ChangeMods(change ui.ModChange) {
	w.exporter.jobs.Go(func() {
		if change.Do != ui.ShowModsFolder {
			w.mods.Apply(change)
		} else if err := showFolder(w.mods.Folder()); err != nil {
			w.mods.Report(assets.Say("mod_page.not_changed", assets.Explain(err)), true)
		}
	})
}

// showFolder makes a folder, and opens it in the system's file manager.
func showFolder(dir string) error {
	dir, err := filepath.Abs(dir)
	if err := errors.Join(err, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	program := "xdg-open"
	switch runtime.GOOS {
	case "windows":
		program = "explorer"
	case "darwin":
		program = "open"
	}
	opener := exec.Command(program, dir)
	if err := opener.Start(); err != nil {
		return err
	}
	go func() { _ = opener.Wait() }() // explorer fails even when it has worked
	return nil
}

// takeMods takes the mods among some dropped files, and returns the others. It runs off the render thread.
// Only a mod that is dropped on the Mods page, and holds no cards, is installed without a question.
func (w *window) takeMods(h *exchange.Importer, paths []string, onPage bool) (others []string) {
	for _, path := range paths {
		source, err := modfile.Open(path)
		_, unreadable := errors.AsType[*os.PathError](err)
		isMod := !errors.Is(err, modfile.ErrNoMod) && !unreadable && (err != nil || source.HasContent())
		if !isMod && !onPage {
			others = append(others, path)
			continue
		}
		cards := exchange.Importer{Stop: h.Stop}
		if !isMod || !onPage || err == nil { // on the page, a mod that is refused is not unpacked for cards either
			cards.Dropped(path)
		}
		hasCards := len(cards.Things) > 0
		h.AddThings(&cards)
		for _, problem := range cards.Problems {
			if hasCards && (!isMod || !errors.Is(problem, exchange.ErrNoCode)) {
				h.Problems = append(h.Problems, problem)
			}
		}
		switch {
		case hasCards && !isMod:
		case hasCards && !onPage:
			w.tell(c.Notice{Text: assets.Say("mod_page.beside_cards", names.Printable(filepath.Base(path))), Grave: true})
		default:
			w.mods.Take(mod.Read(path), hasCards || !onPage)
			w.exporter.jobs.Later(func() { w.ui.ShowMods() })
		}
	}
	return others
}
