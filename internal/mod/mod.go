// Package mod installs mods: those that are compiled in, and scripts and assets in folders and zips.
package mod

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/audio"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
	"nishiki/internal/mod/modfile"
	"nishiki/procgen/appraisal"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// Mod is what a mod hands to the game. Its components, card kinds, genes, properties, commands and tunables register
// themselves, in package-level variables.
type Mod struct {
	// Name is how messages speak of it.
	Name string
	// About is a sentence for the Mods page. It may be empty.
	About string
	// Systems join the schedule.
	Systems []systems.System
	// Actions are its buttons.
	Actions []ui.Action
	// Assets is laid out like the game's assets folder, or holds a folder called assets that is. It may be nil.
	Assets fs.FS
	// Needs names the components of other mods that it cannot do without.
	Needs []string
	// Version goes into saves and codes with its components. Raise it when their meaning changes. 0 counts as 1.
	Version int
	// Migrations bring the data of its older versions to this one.
	Migrations []c.Migration
}

var (
	// mistakes are those of the registrations, which happen once.
	mistakes    error
	compiled    []Mod
	actions     []ui.Action
	runsInPause bool
)

// Actions are those of the installed mods. One that panics sends nothing, and says so on standard error.
func Actions() []ui.Action { return actions }

// RunsInPause reports whether an installed mod has a system that may change a paused garden.
func RunsInPause() bool { return runsInPause }

// Install makes the game one with these mods, in place of any before. An error names the mod and the cause.
func Install(mods []Mod) error {
	mistakes = errors.Join(mistakes, origin.Mistakes())
	if mistakes != nil {
		return mistakes
	}
	forgetFolders()
	compiled = mods
	return install(mods, nil)
}

// install takes the compiled mods and the scripts, and the assets that lie over those of the compiled ones.
func install(mods []Mod, over []origin.Layer) error {
	var layers []origin.Layer
	var names []string
	schedules := map[string][]systems.System{}
	for _, m := range mods {
		if _, twice := schedules[m.Name]; twice || m.Name == "" {
			return fmt.Errorf("each mod needs a Name of its own, and %q is not one", m.Name)
		}
		schedules[m.Name], names = m.Systems, append(names, m.Name)
		if m.Assets != nil {
			layers = append(layers, origin.Layer{FS: modfile.AssetRoot(m.Assets), Where: origin.Name(m.Name) + ": ", Compiled: true})
		}
	}
	if err := setVersions(mods); err != nil {
		return err
	}
	origin.Lay(append(layers, over...))
	origin.InstallCompiled(names)
	schedule, err := systems.Arrange(schedules)
	if err != nil {
		return err
	}
	systems.Install(schedule)
	actions = nil
	runsInPause = slices.ContainsFunc(mods, func(m Mod) bool {
		return slices.ContainsFunc(m.Systems, func(s systems.System) bool { return s.WhilePaused })
	})
	if len(mods)+len(over) == 0 { // the game's own assets are read when they are needed
		return nil
	}
	phrases, err := read()
	if err != nil {
		return err
	}
	for _, m := range mods {
		if err := m.join(phrases); err != nil {
			return fmt.Errorf("%s: %w", origin.Name(m.Name), err)
		}
	}
	return checkPhrases(phrases)
}

// read finds what is wrong with the assets as they are laid.
func read() (assets.Catalogue, error) {
	var files assets.Files
	_, err := files.Tuning()
	phrases, textErr := files.Catalogue(assets.English)
	_, soundErr := audio.Load(files)
	_, bookErr := challenge.Load(files)
	_, judgingErr := appraisal.Load(files)
	_, showsErr := show.Load(files)
	return phrases, cmp.Or(err, textErr, soundErr, bookErr, judgingErr, showsErr, render.CheckShaders(files))
}

func (m Mod) join(phrases assets.Catalogue) error {
	for _, name := range m.Needs {
		if !origin.Claimed("component", name) {
			return fmt.Errorf("it needs the component %q, which no mod here has registered", name)
		}
	}
	for _, action := range m.Actions {
		if err := cmp.Or(ui.CheckAction(action), lacking(phrases, action.Phrase)); err != nil {
			return err
		}
		opens := func(s systems.System) bool { return s.IsScreen() && s.Name == action.Screen }
		if action.Screen != "" && !slices.ContainsFunc(m.Systems, opens) {
			return fmt.Errorf("the action %s opens the screen %q, which is not among its systems", action.Phrase, action.Screen)
		}
		actions = append(actions, guarded(m.Name, action))
	}
	return nil
}

func guarded(mod string, action ui.Action) ui.Action {
	command := action.Command
	action.Mod = mod
	if command == nil {
		return action
	}
	action.Command = func(at mgl32.Vec2) (sent c.Command) {
		if err := origin.Guard(mod, "its action "+action.Phrase, func() {
			made := command(at)
			if made != nil && !origin.Claimed("command", made.CommandName()) {
				panic(fmt.Sprintf("nothing handles the command %q; register it with systems.Handle", made.CommandName()))
			}
			sent = made
		}); err != nil {
			fmt.Fprintln(os.Stderr, "nishiki:", names.Printable(err.Error()))
		}
		return sent
	}
	return action
}

// checkPhrases makes sure that every mod's card kind has its words.
func checkPhrases(phrases assets.Catalogue) error {
	for _, kind := range c.CardKinds() {
		if sort, present := (c.Guest{Kind: kind}).Sort(); present && sort.Owner() != origin.Game {
			err := lacking(phrases, "things.kind."+string(kind), "card.about."+string(kind)+".title", "card.about."+string(kind)+".remark")
			if err != nil {
				return fmt.Errorf("%s: %w", origin.Name(sort.Owner()), err)
			}
		}
	}
	return nil
}

func lacking(phrases assets.Catalogue, keys ...string) error {
	var lacks []string
	for _, key := range keys {
		if file, line, _ := strings.Cut(key, "."); phrases[key] == "" {
			lacks = append(lacks, fmt.Sprintf(`lacks the phrase %s; add %s = "..." to its assets/text/en/%s.toml`, key, line, file))
		}
	}
	if lacks == nil {
		return nil
	}
	return errors.New("it " + strings.Join(lacks, ". It also "))
}
