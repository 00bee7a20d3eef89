package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
)

const (
	// mostCardsToHand is the most cards that go to the hand at once. More go to storage.
	mostCardsToHand = 12
	// mostProblemsShown is how many problems get a notice of their own.
	mostProblemsShown = 4
	// slowImport is when the player is told that cards are being read.
	slowImport = time.Second
)

// takeDropped starts to import any files that were dropped on the window in this frame, and delivers finished imports.
func (w *window) takeDropped(files fs.FS) {
	if files != nil {
		onModsPage := w.ui.ShowsMods()
		w.receive(func(h *exchange.Importer) {
			readDrop(h, files, func(paths []string) []string { return w.takeMods(h, w.adoptGardens(paths), onModsPage) })
		})
	}
	w.exporter.jobs.Deliver()
}

// receive reads cards off the render thread. They go to the garden that is open when they have been read.
func (w *window) receive(read func(*exchange.Importer)) {
	life := c.LifeTuning.Of(w.Tuning)
	importer := exchange.Importer{Stop: w.exporter.jobs.Stopping()}
	w.exporter.jobs.Go(func() {
		slow := time.AfterFunc(slowImport, func() { w.tell(c.Notice{Text: assets.Say("trade.reading")}) })
		read(&importer)
		faces := importer.Faces(life)
		slow.Stop()
		w.tellProblems(importer.Problems, len(faces))
		if len(faces) > 0 {
			w.exporter.jobs.Later(func() { w.giveCards(faces, importer.Folders) })
		}
	})
}

func (w *window) giveCards(faces []*c.Face, folders map[c.Fingerprint][]string) {
	loose := 0
	for _, face := range faces {
		if folders[face.Print] == nil {
			loose++
		}
	}
	to := c.Hand
	if loose > mostCardsToHand {
		to = c.Storage
	}
	w.loop.Send(c.Receive{Faces: faces, To: to, Folders: folders})
	w.mixer.Post(c.Sound{Event: "card_import"})
}

// tellProblems shows the first few. If there are more, it writes them all to a file, and says where that is.
func (w *window) tellProblems(problems []error, cards int) {
	const longestNotice = 300
	for n, problem := range problems {
		w.Warn(problem.Error())
		if n < mostProblemsShown {
			w.tell(c.Notice{Text: shortened(assets.Explain(problem), longestNotice), Grave: cards+len(problems) > 1})
		}
	}
	if len(problems) <= mostProblemsShown {
		return
	}
	text := assets.Count("trade.more_problems", len(problems)-mostProblemsShown)
	path, err := writeProblems(problems)
	if err != nil {
		text = assets.Sentences(text, assets.Complaint(err))
	} else {
		text = assets.Sentences(text, assets.Say("trade.problems_listed", path))
	}
	w.tell(c.Notice{Text: text, Grave: true})
}

// shortened cuts the middle out of a long text. A problem has its file first and its cause last.
func shortened(text string, most int) string {
	letters := []rune(text)
	if len(letters) <= most {
		return text
	}
	return string(letters[:most/2]) + "…" + string(letters[len(letters)-most/2:])
}

func writeProblems(problems []error) (path string, err error) {
	file, err := os.CreateTemp("", "nishiki-import-*.txt")
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintln(file, errors.Join(problems...))
	return file.Name(), errors.Join(err, file.Close())
}
