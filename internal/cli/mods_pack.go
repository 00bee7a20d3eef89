package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"nishiki/internal/exchange"
	"nishiki/internal/lib/atomicfile"
	"nishiki/internal/mod"
	"nishiki/internal/mod/modcheck"
	"nishiki/internal/mod/modfile"
)

type modsPackCommand struct {
	Path      string `arg:"" help:"The mod's folder, or the name of one of your mods."`
	Out       string `placeholder:"FILE" help:"The zip to write; NAME.zip in the working folder if left out."`
	Overwrite bool   `help:"Replace that file if it exists."`
}

func (p modsPackCommand) Run(t terminal) error {
	path, err := findMod(p.Path)
	if err != nil {
		return err
	}
	e := mod.Read(path)
	if e.Err != nil {
		return fmt.Errorf("%s is not packed: %w", p.Path, e.Err)
	}
	data, files, err := e.Pack()
	if err != nil {
		return fmt.Errorf("%s is not packed: %w", p.Path, err)
	}
	out := cmp.Or(p.Out, modfile.NameOfZip(e.Name)+".zip")
	err = exchange.WriteNew(out, data)
	if errors.Is(err, fs.ErrExist) && !p.Overwrite {
		return fmt.Errorf("%s exists already; add --overwrite to replace it", out)
	}
	if errors.Is(err, fs.ErrExist) {
		err = atomicfile.ReplacePath(out, data)
	}
	if err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	if name := modfile.NameOfZip(filepath.Base(out)); name != e.Name {
		t.warn(fmt.Sprintf("a zip's name is its mod's, so players will have this one as %q, not %q", name, e.Name))
	}
	if err := modcheck.Load(path); err != nil {
		t.warn(fmt.Sprintf("the mod does not load, so players cannot use it: %v", err))
	}
	fmt.Fprintf(t.out, "Wrote %s (files: %d, %d KiB). Players drop it on the Mods page of the menu.\n", out, files, (len(data)+1023)>>10)
	return nil
}
