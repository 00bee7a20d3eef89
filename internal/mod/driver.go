package mod

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/internal/mod/modfile"
	"nishiki/render"
)

// A graphics driver may refuse a shader that Kage accepts, and that ends the window for good. So before playing,
// a mod's shaders are tried in a second process.

const (
	// trialVariable holds the paths of the mods to try, as JSON.
	trialVariable = "NISHIKI_TRY_SHADERS"
	trialTimeout  = 30 * time.Second
)

// servesTrials is true in a program that can be started again for a trial.
var servesTrials bool

// ServeShaderTrial must come early in main. In a process that was started for a trial, it makes that trial and exits.
func ServeShaderTrial() {
	servesTrials = true
	var paths []string
	if json.Unmarshal([]byte(os.Getenv(trialVariable)), &paths) != nil {
		return
	}
	layers := *origin.Layers()
	for _, path := range paths {
		if source, err := modfile.Open(path); err == nil {
			layers = append(layers, origin.Layer{FS: source.Assets()})
		}
	}
	origin.Lay(layers)
	if err := render.TryShadersOnDriver(assets.Files{}, func(file string) { fmt.Println(file) }); err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// tryOnDriver says which shader the driver refuses when some mods are laid over each other, or is nil.
func tryOnDriver(paths []string) error {
	program, err := os.Executable()
	if err != nil || !servesTrials {
		return nil
	}
	deadline, cancel := context.WithTimeout(context.Background(), trialTimeout)
	defer cancel()
	list, _ := json.Marshal(paths) // strings always encode
	trial := exec.CommandContext(deadline, program)
	trial.Env = append(os.Environ(), trialVariable+"="+string(list))
	said, err := trial.Output()
	last := ""
	for line := range strings.Lines(string(said)) {
		if strings.HasPrefix(line, "shaders/") { // a compiled mod may print too
			last = strings.TrimSpace(line)
		}
	}
	if err == nil || last == "" { // a failure before the first shader, as with no display, is not the mod's
		return nil
	}
	return assets.Refusal("refusals.mod.driver", last)
}
