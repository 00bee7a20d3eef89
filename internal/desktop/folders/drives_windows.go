package folders

import "golang.org/x/sys/windows"

// Drives lists the top folder of each drive.
func Drives() (drives []string) {
	letters, _ := windows.GetLogicalDrives() // it gives none if it fails
	for n := range 26 {
		if letters&(1<<n) != 0 {
			drives = append(drives, string(rune('A'+n))+`:\`)
		}
	}
	return drives
}
