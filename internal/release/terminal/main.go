// Command terminal becomes nishiki.com, beside nishiki.exe. Windows' shells prefer it when a person types "nishiki".
// They wait for it and take its exit status, which they do not do for a program without a console.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

func main() {
	err := run()
	if ended, ran := errors.AsType[*exec.ExitError](err); ran {
		os.Exit(ended.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "nishiki:", err)
		os.Exit(1)
	}
}

func run() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	game := exec.Command(filepath.Join(filepath.Dir(self), "nishiki.exe"), os.Args[1:]...)
	game.Stdin, game.Stdout, game.Stderr = os.Stdin, os.Stdout, os.Stderr
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the game gets Ctrl+C too, and saves first
	return game.Run()
}
