// Package crash writes a log into the garden's folder when the game crashes. It does not save the garden, because the
// state may be half changed. The last good save is kept.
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

// separator divides the heading, which is written at the start, from the crash report that the Go runtime adds.
const separator = "\n-- Nothing follows unless the game crashed. --\n"

// Watch sends any crash to a log in dir, until stop is called. If the previous game there crashed, its log is renamed,
// and kept is the new path. If dir is not writable there is no log; saving reports that problem.
func Watch(dir, heading string) (kept string, stop func()) {
	path, old := findLog(dir)
	if len(old) > 0 && !bytes.HasSuffix(old, []byte(separator)) {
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
	fmt.Fprintf(
		file,
		"%s on %s/%s\nstarted %s as %q%s",
		heading,
		runtime.GOOS,
		runtime.GOARCH,
		time.Now().Format(time.RFC3339),
		os.Args,
		separator,
	)
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	return kept, func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(path)
	}
}

// findLog returns the path and the contents of the game's log. It skips a file of that name from another program.
func findLog(dir string) (path string, text []byte) {
	path = filepath.Join(dir, "crash.log")
	for n := 2; ; n++ {
		text, _ = os.ReadFile(path) // usually there is none
		if len(text) == 0 || bytes.Contains(text, []byte(separator)) {
			return path, text
		}
		path = filepath.Join(dir, fmt.Sprintf("crash.%d.log", n))
	}
}
