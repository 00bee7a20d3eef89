package nishiki

import (
	"bytes"
	"errors"

	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/systems"
)

// recording is a garden's game since it was last opened.
type recording struct {
	file     bytes.Buffer
	recorder *replay.Recorder
}

// Record saves and reopens the garden, and records it from then on, for CheckReplay. Meanwhile a test must change the
// garden only by commands.
func (g *Garden) Record() error {
	saved, err := save.PackWorld(g.World)
	if err != nil {
		return err
	}
	setup := systems.Setup{Seed: 1, Koi: 1, Tuning: g.Tuning}
	setup.World, err = save.Unpack(saved)
	if err != nil {
		return err
	}
	g.recording = &recording{}
	g.recording.recorder = replay.RecordFrom(&g.recording.file, &setup, saved)
	g.start(setup)
	return nil
}

// CheckReplay plays all since Record again, in another garden with the same mods, and ends the recording. If the two
// differ, the error names the first tick and the components that do.
func (g *Garden) CheckReplay() error {
	played := g.recording
	if played == nil {
		return errors.New("nothing is recorded; call Record first, and again after Reopen or CheckReplay")
	}
	g.recording = nil
	if err := played.recorder.End(g.World); err != nil {
		return err
	}
	report, err := replay.Run(&played.file, nil)
	if err != nil {
		return err
	}
	return report.Divergence()
}
