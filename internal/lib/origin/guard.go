package origin

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// Guard calls a mod's code, and turns a panic into an error that says whose and where. The game's own code is not guarded.
func Guard(mod, what string, call func()) (err error) {
	if mod != Game {
		defer func() {
			if reason := recover(); reason != nil {
				err = fmt.Errorf("%s failed in %s: %v (%s)", Name(mod), what, reason, line())
			}
		}()
	}
	call()
	return nil
}

// Failure words a fault in what a mod's code returned, as Guard words a panic. It is nil if cause is.
func Failure(mod, what string, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%s failed in %s: %w", Name(mod), what, cause)
}

// line is the innermost one of a mod in a stack that is panicking.
func line() string {
	var callers [64]uintptr
	for frames, panicking := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])]), false; ; {
		frame, more := frames.Next()
		path := packageOf(frame.Function)
		if panicking && path != "runtime" && !strings.HasPrefix(path, "internal/") && OwnerOf(path) != Game || !more {
			return fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line)
		}
		panicking = panicking || frame.Function == "runtime.gopanic"
	}
}
