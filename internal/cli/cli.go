// Package cli is the command line.
package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// Version names this release, in its archives too.
const Version = "0.1.0"

type grammar struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play      playCommand      `cmd:"" default:"withargs" help:"Play in the garden. This is what runs with no command."`
	Sim       simCommand       `cmd:"" help:"Tick the game with no window at full speed, and measure it."`
	Bench     benchCommand     `cmd:"" help:"Measure the real window and threads, with all koi in view."`
	Shot      shotCommand      `cmd:"" help:"Draw one picture of the game as a PNG."`
	Pace      paceCommand      `cmd:"" help:"Run a timing log through the frame pacer."`
	Replay    replayCommand    `cmd:"" help:"Play a recorded game again with no window, and check that it ends the same."`
	Compare   compareCommand   `cmd:"" help:"Compare the timings of two runs, and mark what has changed."`
	Specimen  specimenCommand  `cmd:"" help:"Print the codes of adult koi of a variety."`
	Breed     breedCommand     `cmd:"" help:"Breed two koi, or cross two plants, from their codes."`
	Cards     cardsCommand     `cmd:"" help:"List, import and export a garden's cards."`
	Garden    gardenCommand    `cmd:"" help:"Export a whole garden to one file, or open such a file."`
	Catalogue catalogueCommand `cmd:"" help:"List every species of plant and item, with the code of a card."`
	Mods      modsCommand      `cmd:"" help:"List, start, check and pack mods."`
	Assets    assetsCommand    `cmd:"" help:"Work with the game's assets."`
	Launcher  launcherCommand  `cmd:"" help:"Add the game to a Linux desktop's list of programs, or remove it."`
	Text      textCommand      `cmd:"" help:"Check translations."`
	Tune      tuneCommand      `cmd:"" help:"Serve the tuning page, and print its address."`
	Sound     soundCommand     `cmd:"" help:"Mix one sound event to a WAV file."`
}

// exit ends parsing early, as --help does.
type exit int

// Run carries out a command line, and returns the exit status.
func Run(args []string, stdout, stderr io.Writer) (status int) {
	defer func() {
		if reason := recover(); reason != nil {
			code, early := reason.(exit)
			if !early {
				panic(reason)
			}
			status = int(code)
		}
	}()
	stdout, stderr = &safeWriter{to: stdout}, &safeWriter{to: stderr}
	parser := kong.Must(
		&grammar{},
		kong.Name("nishiki"),
		kong.Description(description),
		kong.Vars{"version": fullVersion(), "properties": propertyKeys()},
		kong.Writers(stdout, stderr),
		kong.Exit(func(code int) { panic(exit(code)) }),
		kong.WithHyphenPrefixedParameters(true),
		kong.Help(help),
		numbers(),
	)
	context, err := parser.Parse(args)
	t, status := terminal{stdout, stderr}, 2
	if err == nil {
		err, status = context.Run(t), 1
	}
	if err != nil {
		t.warn(err.Error())
		return status
	}
	return 0
}

const description = "A calm koi-breeding game in a living 3D garden."

// help adds the flags of playing to the first page, as they need no command.
func help(options kong.HelpOptions, context *kong.Context) error {
	options.Compact = true
	if err := kong.DefaultHelpPrinter(options, context); err != nil || context.Selected() != nil {
		return err
	}
	playing, err := kong.Trace(context.Kong, []string{"play"})
	if err != nil {
		return err
	}
	fmt.Fprintln(context.Stdout)
	return kong.DefaultHelpPrinter(options, playing)
}

func fullVersion() string {
	build, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("nishiki %s (%s)", Version, cmp.Or(build, &debug.BuildInfo{}).GoVersion)
}

func printJSON[T any](t terminal, value T) error {
	encoder := json.NewEncoder(t.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
