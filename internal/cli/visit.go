package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/names"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/procgen/planting"
	"nishiki/systems"
)

// visit is a garden that is open with no window. Its time stands still.
type visit struct {
	*systems.Game
	stage *snapshot.Stage
}

// apply carries out commands, and returns what the game had to say of them.
func (v visit) apply(commands ...c.Command) (said []c.Notice) {
	for _, command := range commands {
		v.Send(command)
	}
	v.Tick()
	v.stage.Hold(func(scene *snapshot.Scene) { said, scene.Notices = scene.Notices, nil })
	return said
}

// folderNames are the names in the path of a folder that can be made.
func folderNames(path string) (cleaned []string, err error) {
	for _, typed := range c.SplitPath(path) {
		name, err := names.CleanUpTo(typed, c.LongestFolderName)
		if err != nil {
			return nil, err
		}
		cleaned = append(cleaned, name)
	}
	if len(cleaned) > c.DeepestFolder {
		return nil, fmt.Errorf("folders can lie at most %d deep, and this is %d", c.DeepestFolder, len(cleaned))
	}
	return cleaned, nil
}

// folder finds the folder in storage with a path, making what is missing of it. An empty path is Storage itself.
func (v visit) folder(path string) (c.FolderID, error) {
	at, library := c.Storage, c.Libraries.Get(v.World, c.Garden)
	trail, err := folderNames(path)
	if err != nil {
		return at, err
	}
	for _, name := range trail {
		if library.Child(at, name) == nil {
			if said := v.apply(c.MakeFolder{Parent: at, Name: name}); library.Child(at, name) == nil {
				return at, errors.New(said[0].String())
			}
		}
		at = library.Child(at, name).ID
	}
	return at, nil
}

// edit stocks an open garden if it is new, calls change, saves whatever that did, and closes the garden.
func edit(t terminal, tuning *assets.Tuning, garden *save.Garden, change func(visit) error) error {
	if garden.Trouble != "" {
		t.warn(garden.Trouble)
	}
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	setup := systems.Setup{
		Seed:   rand.Uint64(),
		Koi:    planting.UsualKoi,
		Tuning: tuning,
		Pool:   pool,
		Stage:  snapshot.NewStage(tuning),
		Warn:   t.warn,
	}
	setup.Layout = planting.LayoutFor(setup.Seed)
	keeper := save.Keep(garden, time.Now, t.warn)
	keeper.Join(&setup)
	v := visit{systems.New(setup), setup.Stage}
	v.apply(c.Pause{On: true})
	for c.Foundings.Get(v.World, c.Garden) != nil {
		v.apply()
	}
	return errors.Join(change(v), keeper.Close())
}
