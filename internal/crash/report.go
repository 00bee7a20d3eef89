package crash

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"nishiki/assets"
	"nishiki/internal/desktop/alert"
)

// mostLogBytes is the size at which the log of errors starts again.
const mostLogBytes = 1 << 20

// Reporter logs the error that ends the game, and has it shown to a player who has no terminal.
//
// A crashed process can show nothing, so a second process does that. It is the same program, waiting in ServeMonitor.
type Reporter struct {
	log, heading string
}

// monitor is the running one, or nil. There is one to a process, as there is one crash output.
var monitor *monitorProcess

type monitorProcess struct {
	*exec.Cmd
	notes *os.File
}

// NewReporter logs to error.log in a folder. With show, it starts the monitor. Call End or Fail afterwards.
func NewReporter(dir, heading string, show bool) *Reporter {
	r := &Reporter{log: filepath.Join(dir, "error.log"), heading: heading}
	if show {
		monitor = startMonitor()
		monitor.tell(note{Log: r.log, Heading: heading})
		unwatch()
	}
	return r
}

// startMonitor returns nil if it fails. The game runs without one.
func startMonitor() *monitorProcess {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	received, notes, err := os.Pipe()
	if err != nil {
		return nil
	}
	defer received.Close()
	command := exec.Command(program)
	command.Env = append(os.Environ(), monitorVariable+"=1")
	command.Stdin = received
	if command.Start() != nil {
		notes.Close()
		return nil
	}
	return &monitorProcess{command, notes}
}

func (m *monitorProcess) tell(n note) {
	if m != nil {
		_ = json.NewEncoder(m.notes).Encode(n) // if it has been killed, there is nobody else to tell
	}
}

// expectCrashIn tells the monitor of a garden's crash log, and what to say if a crash is written there.
func expectCrashIn(path string) {
	monitor.tell(note{CrashLog: path, OnCrash: crashMessage(path)})
}

func crashMessage(log string) *alert.Message {
	return message(assets.Say("desktop.fatal.crashed", log))
}

func message(text string) *alert.Message {
	return &alert.Message{Title: assets.Say("desktop.fatal.title"), Text: text, Close: assets.Say("desktop.fatal.close")}
}

// unwatch is for while no garden is open. A crash then goes to the monitor, if there is one.
func unwatch() {
	var output *os.File
	if monitor != nil {
		output = monitor.notes
	}
	_ = debug.SetCrashOutput(output, debug.CrashOptions{})
}

// Fail reports the error that ends the game. It does not wait for the player.
func (r *Reporter) Fail(why string) {
	if log, err := appendToLog(r.log, r.heading, why); err == nil {
		why += "\n\n" + assets.Say("desktop.fatal.logged", log)
	}
	monitor.tell(note{Show: message(why)})
	dismissMonitor()
}

// End is for a game that has ended well. It waits for the monitor, so that a restart leaves no process behind.
func (*Reporter) End() {
	if dismissed := dismissMonitor(); dismissed != nil {
		_ = dismissed.Wait() // it has nothing to show
	}
}

func dismissMonitor() (dismissed *monitorProcess) {
	dismissed, monitor = monitor, nil
	unwatch()
	if dismissed != nil {
		dismissed.notes.Close()
	}
	return dismissed
}

// appendToLog uses the folder for temporary files if the log cannot be written, as that may be the very error.
func appendToLog(log, heading, text string) (path string, err error) {
	file, err := openLog(log)
	if err != nil {
		file, err = os.CreateTemp("", "nishiki-error-*.log")
	}
	if err != nil {
		return "", err
	}
	defer file.Close()
	_, err = io.WriteString(file, describeRun(heading)+"\n"+text+"\n\n")
	return file.Name(), err
}

func openLog(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(path); err == nil && info.Size() > mostLogBytes {
		flags = os.O_WRONLY | os.O_TRUNC
	}
	return os.OpenFile(path, flags, 0o644)
}

func describeRun(heading string) string {
	return fmt.Sprintf("%s on %s/%s, at %s", heading, runtime.GOOS, runtime.GOARCH, time.Now().Format(time.RFC3339))
}
