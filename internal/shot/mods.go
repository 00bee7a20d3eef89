package shot

import (
	"os"
	"path/filepath"
	"testing/fstest"

	"nishiki/internal/mod"
	"nishiki/internal/mod/starter"
	"nishiki/render/ui"
)

// modsScene shows the Mods page with those of --mods, or else with some that have just been put into an empty folder.
var modsScene = scene{"mods", screen(0, func(p *player, _ []sighting) error {
	dir := mod.Dir()
	if dir == "" {
		samples, err := os.MkdirTemp("", "nishiki-mods-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(samples)
		if err := writeSampleMods(samples); err != nil {
			return err
		}
		dir = samples
	}
	manager := mod.NewManager(dir, false)
	manager.Apply(ui.ModChange{Do: ui.RereadMods})
	p.ui.Host = modsHost{p.ui.Host, manager}
	return p.push("Menu", "Mods")
})}

func writeSampleMods(dir string) error {
	if err := starter.Write(filepath.Join(dir, "appetite")); err != nil {
		return err
	}
	return os.CopyFS(dir, fstest.MapFS{
		"brisk-koi/tuning/swim.toml": {Data: []byte("cruise_speed = 0.5\n")},
		"otter/mod.star":             {Data: []byte("def visit(g):\n    pass\n\nevery(60, vist)\n")},
		"still-air/tuning/sky.toml":  {},
		".off/still-air":             {},
	})
}

type modsHost struct {
	ui.Host
	manager *mod.Manager
}

func (h modsHost) Mods() ui.ModList { return h.manager.List() }
