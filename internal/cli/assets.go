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
	Overwrite bool   `help:"Replace files that were edited, too. Each is kept beside the new one, as NAME.1.bak."`
}

func (e assetsExportCommand) Run(t terminal) error {
	if e.Dir == "" {
		return errors.New("assets export: the folder's name is empty")
	}
	originals, written := assets.Originals(), 0
	var kept, backups []string
	for _, name := range slices.Sorted(maps.Keys(originals)) {
		path := inAnyCase(filepath.Join(e.Dir, filepath.FromSlash(name)))
		there, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case bytes.Equal(there, originals[name]):
			continue
		case !e.Overwrite:
			kept = append(kept, name)
			continue
		default:
			backup, err := backUp(path, there)
			if err != nil {
				return err
			}
			backups = append(backups, backup)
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
	if len(backups) > 0 {
		fmt.Fprintf(t.out, "The files that were replaced are kept as:\n  %s\n", strings.Join(backups, "\n  "))
	}
	if len(kept) > 0 {
		fmt.Fprintf(t.out, "Kept these, which differ from the game's (--overwrite replaces them):\n  %s\n", strings.Join(kept, "\n  "))
	}
	fmt.Fprintf(
		t.out,
		"To edit them live, run these side by side:\n  nishiki --dev --assets \"%s\"\n  nishiki tune --assets \"%[1]s\"\n",
		e.Dir,
	)
	return nil
}

// inAnyCase is the path under which a file is saved already. A new water.toml would hide the edits in Water.toml.
func inAnyCase(path string) string {
	entries, _ := os.ReadDir(filepath.Dir(path))     // the folder may be new
	for _, entry := range slices.Backward(entries) { // the last in order is the one that counts
		if strings.EqualFold(entry.Name(), filepath.Base(path)) {
			return filepath.Join(filepath.Dir(path), entry.Name())
		}
	}
	return path
}

// backUp writes a file's content beside it, under a name that is not taken.
func backUp(path string, content []byte) (string, error) {
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s.%d.bak", path, n)
		file, err := os.OpenFile(backup, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(content)
		return backup, errors.Join(err, file.Close())
	}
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
