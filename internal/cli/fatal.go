package cli

import (
	"io/fs"
	"os"

	"nishiki/assets"
	"nishiki/internal/crash"
	"nishiki/internal/desktop/console"
)

// reportingFailure runs a game. If that fails or crashes, it is logged, and shown to a player who has no terminal.
func reportingFailure(t terminal, run func() error) error {
	stderr, isProcess := unguarded(t.err).(*os.File)
	if !isProcess {
		return run()
	}
	dir, err := configDir()
	if err != nil {
		dir = os.TempDir()
	}
	reporter := crash.NewReporter(dir, fullVersion(), !isRead(stderr))
	err = run()
	if err == nil {
		reporter.End()
	} else {
		reporter.Fail(assets.Complaint(err))
	}
	return err
}

// isRead reports whether somebody sees the errors that are printed: a person at a terminal, or a script.
// A script gives flags and reads a pipe. Steam may do both, and shows nothing.
func isRead(stderr *os.File) bool {
	info, err := stderr.Stat()
	isPipe := err == nil && info.Mode()&fs.ModeNamedPipe != 0
	return console.IsTerminal(stderr) || isPipe && len(os.Args) > 1 && os.Getenv("SteamGameId") == ""
}
