// Package folders finds the user's usual folders, wherever the system has put them and whatever it calls them.
package folders

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/adrg/xdg"
)

// User has the user's folders. They need not exist.
type User struct {
	Home, Desktop, Documents, Downloads, Pictures string
}

var reloading sync.Mutex // package xdg keeps its answers in globals

// OfUser asks the system, as the user may have moved a folder since the game started.
func OfUser() User {
	reloading.Lock()
	defer reloading.Unlock()
	xdg.Reload()
	dirs := xdg.UserDirs
	user := User{Home: xdg.Home, Desktop: dirs.Desktop, Documents: dirs.Documents, Downloads: dirs.Download, Pictures: dirs.Pictures}
	if filepath.Clean(user.Pictures) == filepath.Clean(user.Home) { // which is how Linux says that there is none
		user.Pictures = filepath.Join(user.Home, "Pictures")
	}
	return user
}

// LeaveBundle undoes what Ebitengine does on macOS before main: it changes into the app's own folder, where a relative
// path would write inside the app and break its seal. The shell's folder is still in PWD, and Finder gives none.
func LeaveBundle() {
	here, _ := os.Getwd()
	if !inBundle(here) {
		return
	}
	shell := os.Getenv("PWD")
	if len(shell) > 1 && filepath.IsAbs(shell) && !inBundle(shell) && os.Chdir(shell) == nil {
		return
	}
	_ = os.Chdir(OfUser().Home) // without a home there is no better place
}

func inBundle(folder string) bool { return strings.HasSuffix(folder, ".app/Contents/Resources") }
