// Package nishiki is a koi-breeding game in a living 3D garden.
package nishiki

import (
	"os"

	"nishiki/internal/cli"
)

// Main runs the command line, and exits when it is done.
func Main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
