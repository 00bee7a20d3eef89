package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/names"
	"nishiki/internal/play"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

type saveFlags struct {
	Save   string `placeholder:"DIR" xor:"garden" help:"The garden's folder, made if missing."`
	Garden string `placeholder:"NAME" xor:"garden" help:"One of your named gardens, made if missing. Without this or --save, the one that you chose last."`
}

// configDir is where the player's settings and gardens lie.
func configDir() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "nishiki"), err
}

func estate() (save.Estate, error) {
	config, err := configDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for your gardens, so give one with --save: %w", err)
	}
	return save.Estate(filepath.Join(config, "gardens")), nil
}

// find is the garden's folder, and its name should it be new.
func (f saveFlags) find() (dir, name string, err error) {
	if f.Save != "" {
		abs, err := filepath.Abs(f.Save)
		return f.Save, filepath.Base(abs), err
	}
	gardens, err := estate()
	if name = assets.Say("saves.first_name"); err != nil || f.Garden == "" {
		return gardens.Home(name), name, err
	}
	if name, err = names.Clean(f.Garden); err != nil {
		return "", "", fmt.Errorf("--garden: %w", err)
	}
	dir, _ = gardens.Find(name)
	return dir, name, nil
}

func (f saveFlags) open() (*save.Garden, error) {
	dir, name, err := f.find()
	if err != nil {
		return nil, err
	}
	return save.Open(dir, name)
}

// read returns the garden's world and changes nothing, so the game may be running. With no save, the world is empty.
func (f saveFlags) read(t terminal, tuning *assets.Tuning) (*c.World, error) {
	dir, _, err := f.find()
	if err != nil {
		return nil, err
	}
	loaded, err := save.Load(dir)
	switch {
	case err != nil:
		return nil, err
	case loaded.World == nil && loaded.Trouble != "":
		return nil, errors.New(loaded.Trouble)
	case loaded.Trouble != "":
		t.warn(loaded.Trouble)
	}
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	return systems.New(systems.Setup{World: loaded.World, Koi: 1, Tuning: tuning, Pool: pool, Stage: c.NewStage(tuning)}).World, nil
}

// visit is a garden that is open with no window. Its time stands still.
type visit struct {
	*systems.Game
	stage *c.Stage
}

// apply carries out commands, and returns what the game had to say of them.
func (v visit) apply(commands ...c.Command) (said []c.Notice) {
	for _, command := range commands {
		v.Send(command)
	}
	v.Tick()
	v.stage.Hold(func(scene *c.Scene) { said, scene.Notices = scene.Notices, nil })
	return said
}

// folder finds the folder in storage with a path, making what is missing of it. An empty path is Storage itself.
func (v visit) folder(path string) (c.FolderID, error) {
	at, library := c.Storage, c.Libraries.Get(v.World, c.Garden)
	for _, typed := range c.SplitPath(path) {
		name, err := names.CleanUpTo(typed, c.LongestFolderName)
		if err != nil {
			return at, err
		}
		if library.Child(at, name) == nil {
			if said := v.apply(c.MakeFolder{Parent: at, Name: name}); library.Child(at, name) == nil {
				return at, errors.New(said[0].Text)
			}
		}
		at = library.Child(at, name).ID
	}
	return at, nil
}

// edit opens the garden, making it if need be, calls change, and saves whatever that did.
func (f saveFlags) edit(t terminal, tuning *assets.Tuning, change func(visit) error) error {
	garden, err := f.open()
	if err != nil {
		return err
	}
	if garden.Trouble != "" {
		t.warn(garden.Trouble)
	}
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	setup := systems.Setup{Seed: rand.Uint64(), Koi: play.UsualKoi, Tuning: tuning, Pool: pool, Stage: c.NewStage(tuning)}
	keeper := save.Keep(garden, time.Now, func(string) {}) // Close tells of any failure that lasts
	keeper.Join(&setup)
	v := visit{systems.New(setup), setup.Stage}
	for v.apply(c.Pause{On: true}); c.Foundings.Get(v.World, c.Garden) != nil; {
		v.apply()
	}
	return errors.Join(change(v), keeper.Close())
}
