//go:build !windows

package console

import (
	"os"

	"golang.org/x/sys/unix"
)

// Attach has nothing to do outside Windows.
func Attach() {}

// IsTerminal reports whether a person reads what is written to a file.
func IsTerminal(file *os.File) bool {
	_, err := unix.IoctlGetWinsize(int(file.Fd()), unix.TIOCGWINSZ)
	return err == nil
}
