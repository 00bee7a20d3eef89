// Package crash logs what ends the game, and tells a player who has no terminal. A crash is logged in the garden's folder.
// It does not save the garden, because the state may be half changed. The last good save is kept.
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
	if holdsCrash(old) {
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
	expectCrashIn(path)
	return kept, func() {
		unwatch()
		_ = os.Remove(path)
	}
}

func holdsCrash(log []byte) bool { return len(log) > 0 && !bytes.HasSuffix(log, []byte(separator)) }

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
