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

// rule parts what is written beforehand from what the Go runtime adds.
const rule = "\n-- Nothing follows unless the game crashed. --\n"

// Watch sends any crash to a log in a folder until stop is called. If the last game there crashed, kept is the path
// that its log now has. A folder that cannot be written gets no log; saving reports it.
func Watch(dir, heading string) (kept string, stop func()) {
	path, old := findLog(dir)
	if len(old) > 0 && !bytes.HasSuffix(old, []byte(rule)) {
		kept = filepath.Join(dir, time.Now().Format("crash-20060102-150405.log"))
		if os.Rename(path, kept) != nil {
			return path, func() {}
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

// findLog is the path of the game's log, and what it holds. A file of that name from another program is passed over.
func findLog(dir string) (path string, text []byte) {
	path = filepath.Join(dir, "crash.log")
	for n := 2; ; n++ {
		text, _ = os.ReadFile(path) // usually there is none
		if len(text) == 0 || bytes.Contains(text, []byte(rule)) {
			return path, text
		}
		path = filepath.Join(dir, fmt.Sprintf("crash.%d.log", n))
	}
}
