// Package crash has a crash leave a log in the garden's folder. Nothing is saved on the way down, as the state may be
// half changed: the last good save stands.
package crash

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	running = "crash.log"
	// rule parts what is written beforehand from what the Go runtime adds.
	rule = "\n-- Nothing follows unless the game crashed. --\n"
)

// Watch sends any crash to a log in a folder until stop is called. If the last game there crashed, kept is the path
// that its log now has. A folder that cannot be written gets no log; saving reports it.
func Watch(dir, heading string) (kept string, stop func()) {
	path := filepath.Join(dir, running)
	if old, err := os.ReadFile(path); err == nil && !bytes.HasSuffix(old, []byte(rule)) && len(old) > 0 {
		if kept = filepath.Join(dir, time.Now().Format("crash-20060102-150405.log")); os.Rename(path, kept) != nil {
			kept = ""
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return kept, func() {}
	}
	defer file.Close() // the runtime keeps a copy of the descriptor
	fmt.Fprintf(file, "%s on %s/%s\nstarted %s as %q%s", heading, runtime.GOOS, runtime.GOARCH, time.Now().Format(time.RFC3339), os.Args, rule)
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	return kept, func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(path)
	}
}
