package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"nishiki/internal/exchange"
	"nishiki/internal/gardenfile"
	"nishiki/internal/lib/names"
	"nishiki/internal/save"
)

type gardenCommand struct {
	Export gardenExportCommand `cmd:"" help:"Write a whole garden to one file, to send to a friend."`
	Import gardenImportCommand `cmd:"" help:"Make a new garden of your own from such a file."`
}

type gardenExportCommand struct {
	Out string `placeholder:"FILE" help:"The file to write, which must not exist. If left out, it is named after the garden."`
	saveFlags
}

func (e gardenExportCommand) Run(t terminal) error {
	dir, _, err := e.find(t)
	if err != nil {
		return err
	}
	if _, there := save.Describe(dir); !there && e.Save+e.Garden != "" {
		return e.noSuchGarden()
	}
	file, name, warnings, err := gardenfile.Export(dir)
	if err != nil {
		return fmt.Errorf("the garden was not exported: %w", err)
	}
	for _, warning := range warnings {
		t.warn(warning)
	}
	path := e.Out
	if path == "" {
		path, err = exchange.SaveUnderName(".", name, gardenfile.Extension, file)
	} else {
		err = exchange.WriteNew(path, file)
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("--out: %s exists already, and nothing is replaced", path)
	}
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	_, err = fmt.Fprintln(t.out, names.Printable(path))
	return err
}

type gardenImportCommand struct {
	File string `arg:"" help:"The garden file."`
	Name string `help:"What to call the garden, in place of its sender's name for it."`
	Save string `placeholder:"DIR" help:"A new or empty folder for it, in place of one among your gardens."`
}

func (i gardenImportCommand) Run(t terminal) error {
	garden, err := i.adopt()
	if err != nil {
		return err
	}
	how := fmt.Sprintf("--garden %q", garden.Name)
	if i.Save != "" {
		how = fmt.Sprintf("--save %q", garden.Dir)
	}
	_, err = fmt.Fprintf(t.out, "%q is yours, with %s. Play it with: nishiki %s\n", garden.Name, save.Counts(garden.Koi, garden.Cards), how)
	return err
}

func (i gardenImportCommand) adopt() (entry save.Entry, err error) {
	var gardens save.GardensDir
	dir := i.Save
	if dir == "" {
		gardens, err = gardensDir()
	} else {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return entry, err
	}
	garden, err := gardenfile.ReadFile(i.File)
	if err != nil {
		return entry, fmt.Errorf("%s: %w", i.File, err)
	}
	if i.Name != "" {
		garden.Name, err = names.Clean(i.Name)
	}
	if err != nil {
		return entry, fmt.Errorf("--name: %w", err)
	}
	return gardens.Adopt(garden.World, garden.Name, dir, time.Now())
}
