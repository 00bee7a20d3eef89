package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"nishiki/assets"
	"nishiki/internal/mod"
	"nishiki/internal/tuner"
)

type tuneCommand struct {
	Assets string `placeholder:"DIR" help:"The folder to edit, made if missing. In a checkout it is that one's assets."`
	Mods   string `placeholder:"PATH" help:"A mod, or a folder of mods, whose tunables are listed too. One of your own mods can be given by its name."`
	Port   int    `range:"0,65535" placeholder:"N" help:"The port on 127.0.0.1. A free one if left out."`
}

func (c tuneCommand) Run(t terminal) error {
	dir := cmp.Or(c.Assets, checkoutAssets())
	if dir == "" {
		return errors.New("--assets: name the folder to edit, as in `nishiki tune --assets my-look`")
	}
	if err := c.layMods(); err != nil {
		return fmt.Errorf("--mods: %w", err)
	}
	err := os.MkdirAll(dir, 0o755)
	files, openErr := assets.Open(dir)
	if err = cmp.Or(err, openErr); err != nil {
		return fmt.Errorf("--assets: %w", err)
	}
	done, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := tuner.Serve(files, c.Port)
	if err != nil {
		return fmt.Errorf("--port: %w", err)
	}
	defer server.Close()
	fmt.Fprintln(t.out, server.URL())
	fmt.Fprintf(t.err, "Open that in a browser, beside: nishiki --dev --assets \"%s\"\nCtrl+C ends the tuner.\n", dir)
	<-done.Done()
	return nil
}

func (c tuneCommand) layMods() error {
	if c.Mods == "" {
		return nil
	}
	path, err := findMod(c.Mods)
	if err != nil {
		return err
	}
	_, errs := mod.Folders(path)
	return errors.Join(errs...)
}
