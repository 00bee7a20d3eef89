package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/adrg/xdg"

	"nishiki/internal/desktop/launcher"
	"nishiki/internal/play"
)

type launcherCommand struct {
	Add    addLauncherCommand    `cmd:"" help:"Put this copy of the game in the list. Do it again after moving the game."`
	Remove removeLauncherCommand `cmd:"" help:"Take the game out of the list."`
}

var errNoLauncher = errors.New("this is for Linux: on Windows pin nishiki.exe to Start, and on macOS drag the app to Applications")

func hasLaunchers() bool { return runtime.GOOS != "windows" && runtime.GOOS != "darwin" }

type addLauncherCommand struct{}

func (addLauncherCommand) Run(t terminal) error {
	if !hasLaunchers() {
		return errNoLauncher
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	path, err := launcher.Add(xdg.DataHome, program, play.Icon)
	if err != nil {
		return err
	}
	fmt.Fprintln(t.out, path)
	return nil
}

type removeLauncherCommand struct{}

func (removeLauncherCommand) Run(terminal) error {
	if !hasLaunchers() {
		return errNoLauncher
	}
	return launcher.Remove(xdg.DataHome)
}
