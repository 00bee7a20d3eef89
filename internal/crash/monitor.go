package crash

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"os/signal"
	"syscall"

	"nishiki/internal/desktop/alert"
)

// monitorVariable is set for the process that waits for the game to end.
const monitorVariable = "NISHIKI_MONITOR"

// note is a line that the game sends to its monitor. What it leaves empty stays as the last note had it.
type note struct {
	Log, Heading string         // of the log of errors
	CrashLog     string         // of the open garden
	OnCrash      *alert.Message // for a crash in CrashLog
	Show         *alert.Message // for an error that the game has reported itself
}

// ServeMonitor does a monitor's work and exits, if this process is one. Call it first in main.
func ServeMonitor() {
	if os.Getenv(monitorVariable) == "" {
		return
	}
	signal.Ignore(os.Interrupt, syscall.SIGHUP) // the game gets them too, and may fail to save
	sent, _ := io.ReadAll(os.Stdin)             // it ends when the game does, in whatever way
	signal.Reset()
	if verdict := judge(sent); verdict != nil && alert.Show(*verdict) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// judge is the message for a game that has sent some notes and ended, or nil if it ended well.
// Lines that are no notes are the Go runtime's report of a crash.
func judge(sent []byte) *alert.Message {
	var known note
	var report []byte
	for line := range bytes.Lines(sent) {
		var next note
		if json.Unmarshal(line, &next) != nil {
			report = append(report, line...)
			continue
		}
		known = note{
			Log: cmp.Or(next.Log, known.Log), Heading: cmp.Or(next.Heading, known.Heading),
			CrashLog: cmp.Or(next.CrashLog, known.CrashLog), OnCrash: cmp.Or(next.OnCrash, known.OnCrash), Show: cmp.Or(next.Show, known.Show),
		}
	}
	if len(report) > 0 {
		log, _ := appendToLog(known.Log, known.Heading, string(report)) // the player is told even if it cannot be logged
		return crashMessage(log)
	}
	if text, _ := os.ReadFile(known.CrashLog); holdsCrash(text) {
		return known.OnCrash
	}
	return known.Show
}
