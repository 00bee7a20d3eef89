// Package nishiki is a koi-breeding game in a living 3D garden, and the way into it for mods.
//
// A mod is a Go package with a function that returns a [Mod]. It registers its data with package components and its
// rules with package systems, in the same calls as the game's own. docs/go-mods.md is the guide.
package nishiki

import (
	"fmt"
	"os"
	"strings"

	"nishiki/internal/cli"
	"nishiki/internal/crash"
	"nishiki/internal/desktop/console"
	"nishiki/internal/desktop/folders"
	"nishiki/internal/mod"
)

// Main runs the game with some mods, and exits when it is done. If a mod has a mistake, it says which and what, and exits with 1.
func Main(mods ...Mod) {
	crash.ServeMonitor()
	console.Attach()
	folders.LeaveBundle()
	if err := mod.Install(mods); err != nil {
		fmt.Fprintln(os.Stderr, "nishiki:", strings.ReplaceAll(err.Error(), "\n", "\nnishiki: "))
		os.Exit(1)
	}
	mod.ServeShaderTrial()
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
