package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"nishiki/internal/mod/modfile"
	"nishiki/internal/mod/starter"
)

type modsNewCommand struct {
	Name string `arg:"" help:"Its name, for a new folder among your mods. Or the path of a new folder, such as ./NAME."`
	Mods string `placeholder:"DIR" help:"The folder of mods to put it in, in place of the one beside your settings."`
}

func (n modsNewCommand) Run(t terminal) error {
	dir, err := n.place()
	if err != nil {
		return err
	}
	err = starter.Write(dir)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and nothing is replaced; choose another name", dir)
	}
	if err != nil {
		return err
	}
	play, this := "nishiki --dev", filepath.Base(dir)
	if own, _ := modsDir(""); filepath.Dir(dir) != own {
		this = `"` + dir + `"`
		play += " --mods " + this
	}
	fmt.Fprintf(t.out, `Wrote %s

Play with it. Each time that you save that file, the game takes it up:
  %s
Test it with no window:
  nishiki mods check %s
Make a zip, which players drop on the Mods page of the menu:
  nishiki mods pack %[3]s
`, filepath.Join(dir, modfile.MainFile), play, this)
	return nil
}

// place is the folder to make.
func (n modsNewCommand) place() (string, error) {
	if strings.ContainsAny(n.Name, `/`+string(filepath.Separator)) {
		return filepath.Clean(n.Name), starter.CheckName(filepath.Base(n.Name))
	}
	dir, err := modsDir(n.Mods)
	if err := errors.Join(err, starter.CheckName(n.Name)); err != nil {
		return "", err
	}
	paths, _ := modfile.Find(dir) // it may be new
	for _, path := range paths {
		if other, _ := modfile.Open(path); strings.EqualFold(other.Name, n.Name) {
			return "", fmt.Errorf("the mod %s exists already, in %s, and nothing is replaced; choose another name", n.Name, path)
		}
	}
	return filepath.Join(dir, n.Name), nil
}
