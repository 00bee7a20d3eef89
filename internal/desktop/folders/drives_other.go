//go:build !windows

package folders

import (
	"os"
	"path/filepath"
)

// Drives lists the top of all folders, and then the disks that are mounted where desktops put them.
func Drives() []string {
	drives := []string{"/"}
	user := filepath.Base(OfUser().Home)
	for _, parent := range []string{"/Volumes", "/run/media/" + user, "/media/" + user} {
		entries, _ := os.ReadDir(parent) // most are not there
		for _, entry := range entries {
			if entry.IsDir() { // macOS lists its own disk as a link
				drives = append(drives, filepath.Join(parent, entry.Name()))
			}
		}
	}
	return drives
}
