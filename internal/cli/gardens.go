package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/names"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

type saveFlags struct {
	Save   string `placeholder:"DIR" xor:"garden" help:"The garden's folder. Playing and importing make it if it is missing."`
	Garden string `placeholder:"NAME" xor:"garden" help:"One of your named gardens. Playing and importing make it if it is missing. Without this or --save, the one that you chose last."`
}

// configDir is where the player's settings and gardens lie.
func configDir() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "nishiki"), err
}

func gardensDir() (gardens save.GardensDir, err error) {
	if home, err := os.UserHomeDir(); err == nil {
		gardens.Spare = filepath.Join(home, "Nishiki gardens")
	}
	config, err := configDir()
	if err != nil {
		return gardens, fmt.Errorf("there is no folder for your gardens, so give one with --save: %w", err)
	}
	gardens.Path = filepath.Join(config, "gardens")
	return gardens, nil
}

// find is the garden's folder, and its name should it be new.
func (f saveFlags) find(t terminal) (dir, name string, err error) {
	if f.Save != "" {
		abs, err := filepath.Abs(f.Save)
		return abs, filepath.Base(abs), err
	}
	gardens, err := gardensDir()
	if err != nil {
		return "", "", err
	}
	if f.Garden == "" {
		name = assets.Say("saves.first_name")
		dir, err = gardens.Home(inEnglish("saves.first_name"), name)
		return dir, name, err
	}
	if name, err = names.Clean(f.Garden); err != nil {
		return "", "", fmt.Errorf("--garden: %w", err)
	}
	dirs, err := gardens.Find(name)
	if len(dirs) == 0 {
		return gardens.NewFolder(), name, err
	}
	if len(dirs) > 1 {
		t.warn(
			fmt.Sprintf(
				"%d gardens are called %q. This is the one saved last, in %s; choose another with --save %s",
				len(dirs),
				name,
				dirs[0],
				dirs[1],
			),
		)
	}
	return dirs[0], name, nil
}

func (f saveFlags) open(t terminal) (*save.Garden, error) {
	dir, name, err := f.find(t)
	if err != nil {
		return nil, err
	}
	gardens, _ := gardensDir() // without one, a garden that has to move goes beside its folder
	return gardens.Open(dir, name)
}

// read returns the garden's world and changes nothing, so the game may be running.
// The world is empty for a player who has no garden yet, and for an empty folder.
func (f saveFlags) read(t terminal, tuning *assets.Tuning) (*c.World, error) {
	dir, _, err := f.find(t)
	if err != nil {
		return nil, err
	}
	loaded, err := save.Load(dir)
	if err != nil {
		return nil, err
	}
	if _, statErr := os.Stat(dir); loaded.World == nil && (f.Garden != "" || f.Save != "" && (statErr != nil || !save.IsVacant(dir))) {
		return nil, f.noSuchGarden()
	}
	return startWorld(t, tuning, loaded), nil
}

// startWorld makes what a save leaves out, such as the cards' faces.
func startWorld(t terminal, tuning *assets.Tuning, loaded save.Loaded) *c.World {
	if loaded.Trouble != "" {
		t.warn(loaded.Trouble)
	}
	pool := procgen.NewPool(nil, nil)
	defer pool.Close()
	setup := systems.Setup{World: loaded.World, Koi: 1, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning), Warn: t.warn}
	setup.Schedule = loaded.Schedule()
	return systems.New(setup).World
}

// noSuchGarden names the garden that may have been meant: a named one, or one in a folder beside or inside that of --save.
func (f saveFlags) noSuchGarden() error {
	var choices []string
	if f.Save != "" {
		near := save.GardensDir{Path: filepath.Dir(filepath.Clean(f.Save)), Spare: f.Save}
		for _, garden := range near.List(near.Path) {
			choices = append(choices, garden.Dir)
		}
	} else {
		gardens, _ := gardensDir() // find has had it
		for _, garden := range gardens.List() {
			if !garden.Deleted {
				choices = append(choices, garden.Name)
			} else if strings.EqualFold(garden.Name, f.Garden) {
				return fmt.Errorf("the garden %q is deleted. The menu can bring it back, under Gardens", garden.Name)
			}
		}
	}
	typed := cmp.Or(f.Save, f.Garden)
	message := fmt.Sprintf("no such garden: %q", typed)
	if len(choices) > 0 {
		message += fmt.Sprintf("; the nearest is %q", nearestName(typed, choices))
	}
	return errors.New(message)
}

// nearestName is assets.Nearest for names that have capitals.
func nearestName(typed string, choices []string) string {
	lowered := make([]string, len(choices))
	for i, choice := range choices {
		lowered[i] = strings.ToLower(choice)
	}
	return choices[max(0, slices.Index(lowered, assets.Nearest(typed, lowered)))]
}

// inEnglish is Say for a name by which a garden is found again, whatever language the game speaks by then.
func inEnglish(key string, words ...string) string {
	english, _ := assets.Files{}.Catalogue(assets.English) // its errors have been reported at the start
	name := english[key]
	for n, word := range words {
		name = strings.ReplaceAll(name, fmt.Sprintf("{%d}", n), word)
	}
	return name
}
