package play

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/profile"
	"nishiki/render/devui"
	"nishiki/systems"
)

// cpuProfileLength is for how long the key for profiles samples.
const cpuProfileLength = 5 * time.Second

func (w *window) newPanels() *devui.Panels {
	return devui.New(devui.Game{
		Profiler: w.profiler, Monitor: w.monitor, Baseline: w.Baseline, Renderer: w.renderer, Send: w.loop.Send, Settled: w.loop.Settled,
		Visit:     func(look func(*c.World)) bool { return w.loop.Visit(func(g *systems.Game) { look(g.World) }) },
		Heap:      func(sampled *profile.Heap) (profile.Owner, bool) { return w.measureHeap(sampled, profile.Bytes{}) },
		SaveTrace: w.saveTrace, SaveProfiles: w.saveProfiles,
	})
}

// profilePath begins the names of the files that one key saves. They go to the working folder.
func profilePath() string {
	dir, _ := os.Getwd() // without one, the name alone will do
	return filepath.Join(dir, "nishiki-"+time.Now().Format("20060102-150405.000"))
}

// saveTrace writes a capture, and the timings so far.
func (w *window) saveTrace(capture *profile.Capture) {
	base, report := profilePath(), w.monitor.Report()
	w.exporter.jobs.Go(func() {
		trace, timings := base+".trace.json", base+".timings.json"
		w.tellOfProfiles(trace, timings, errors.Join(
			writeFile(trace, capture.WriteTrace),
			writeFile(timings, func(to io.Writer) error { return json.NewEncoder(to).Encode(report) }),
		))
	})
}

// saveProfiles samples the CPU for a while, and then the heap.
func (w *window) saveProfiles() {
	started := w.profiling.CompareAndSwap(false, true)
	w.tell(c.Notice{Text: assets.Say("panels.profiling", cpuProfileLength.String()), Topic: devui.FilesTopic})
	if !started {
		return
	}
	base := profilePath()
	w.exporter.jobs.Go(func() {
		defer w.profiling.Store(false)
		cpu, heap := base+".cpu.prof", base+".heap.prof"
		w.tellOfProfiles(cpu, heap, errors.Join(writeFile(cpu, sampleCPU), writeFile(heap, profile.WriteHeap)))
	})
}

func sampleCPU(to io.Writer) error {
	if err := profile.StartCPU(to); err != nil {
		return err
	}
	time.Sleep(cpuProfileLength)
	profile.StopCPU()
	return nil
}

func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

func (w *window) tellOfProfiles(first, second string, err error) {
	text := assets.Say("panels.files_saved", filepath.Base(first), filepath.Base(second), filepath.Dir(first))
	if err != nil {
		text = assets.Say("panels.files_not_saved", err.Error())
	}
	w.Warn(text)
	w.tell(c.Notice{Text: text, Grave: err != nil, Topic: devui.FilesTopic})
}
