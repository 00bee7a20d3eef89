package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
)

type assetsCommand struct {
	Export assetsExportCommand `cmd:"" help:"Write the embedded assets out for editing. Files that were edited there are kept."`
}

type assetsExportCommand struct {
	Dir       string `arg:"" help:"The folder, made if missing."`
	Overwrite bool   `help:"Replace files that were edited, too."`
}

func (e assetsExportCommand) Run(t terminal) error {
	if e.Dir == "" {
		return errors.New("assets export: the folder's name is empty")
	}
	originals, written := assets.Originals(), 0
	var kept []string
	for _, name := range slices.Sorted(maps.Keys(originals)) {
		path := filepath.Join(e.Dir, filepath.FromSlash(name))
		switch there, err := os.ReadFile(path); {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return err
		case err == nil && bytes.Equal(there, originals[name]):
			continue
		case err == nil && !e.Overwrite:
			kept = append(kept, name)
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, originals[name], 0o644); err != nil {
			return err
		}
		written++
	}
	fmt.Fprintf(t.out, "Wrote %d of %d files to %s.\n", written, len(originals), e.Dir)
	if len(kept) > 0 {
		fmt.Fprintf(t.out, "Kept these, which differ from the game's (--overwrite replaces them):\n  %s\n", strings.Join(kept, "\n  "))
	}
	fmt.Fprintf(t.out, "To edit them live, run these side by side:\n  nishiki --dev --assets \"%s\"\n  nishiki tune --assets \"%[1]s\"\n", e.Dir)
	return nil
}

// checkoutAssets is the assets folder of the checkout that holds the working directory or the program, or "".
func checkoutAssets() string {
	working, _ := os.Getwd()
	program, _ := os.Executable()
	for _, dir := range [...]string{working, program} {
		for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			module, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
			if words := strings.Fields(string(module)); len(words) > 1 && words[1] == "nishiki" {
				return filepath.Join(dir, "assets")
			}
		}
	}
	return ""
}
