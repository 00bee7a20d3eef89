package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"nishiki/internal/mod"
)

type modsCommand struct {
	List  modsListCommand  `cmd:"" help:"List the mods, with what is wrong with each."`
	New   modsNewCommand   `cmd:"" help:"Write a small script mod to start from."`
	Check modsCheckCommand `cmd:"" help:"Play a mod with no window, and check its save, trade and replay."`
	Pack  modsPackCommand  `cmd:"" help:"Pack a mod's folder into a zip for players."`

	Mute bool `hidden:""` // all of them are silent
}

// modsDir is the folder that a flag names, or else the player's own.
func modsDir(given string) (string, error) {
	if given != "" {
		return given, nil
	}
	config, err := configDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for your mods, so give one with --mods: %w", err)
	}
	return filepath.Join(config, "mods"), nil
}

// findMod takes the path of a mod, or else the name of one of the player's.
func findMod(given string) (string, error) {
	_, err := os.Stat(given)
	if !errors.Is(err, fs.ErrNotExist) {
		return given, err
	}
	dir, dirErr := modsDir("")
	for _, path := range []string{filepath.Join(dir, given), filepath.Join(dir, given+".zip")} {
		if _, err := os.Stat(path); err == nil && dirErr == nil && filepath.IsLocal(given) {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s: there is no such folder or zip, and none of your mods is called that", given)
}

type modsListCommand struct {
	Mods string `placeholder:"PATH" help:"A mod or a folder of them, in place of the folder beside your settings."`
	JSON bool   `help:"Print an array of objects with name, version, error, kind, on, about and path."`
}

type modObject struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
	Error   string `json:"error"`
	Kind    string `json:"kind"`
	On      bool   `json:"on"`
	About   string `json:"about"`
	Path    string `json:"path"`
}

func (l modsListCommand) Run(t terminal) error {
	dir, err := modsDir(l.Mods)
	if err != nil {
		return err
	}
	if err := checkReadable(dir); err != nil && (l.Mods != "" || !errors.Is(err, fs.ErrNotExist)) {
		return fmt.Errorf("--mods: %w", err)
	}
	mod.Folders(dir) // each mod's entry has its error
	all := []modObject{}
	for _, e := range mod.Entries() {
		all = append(all, modObject{e.Name, e.Version, e.Problem(), string(e.Kind), !e.Off, e.Description(), e.Path})
	}
	if l.JSON {
		return printJSON(t, all)
	}
	if len(all) == 0 {
		t.warn("there are no mods in " + dir)
	}
	table := tabwriter.NewWriter(t.out, 0, 0, 2, ' ', 0)
	for _, m := range all {
		note := strings.Join(strings.Fields(cmp.Or(m.Error, m.About)), " ")
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", m.Name, m.versionText(), m.Kind, m.state(), note)
	}
	return table.Flush()
}

func checkReadable(path string) error {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		_, err = os.ReadDir(path)
	}
	return err
}

func (m modObject) versionText() string {
	if m.Version == 0 {
		return "-"
	}
	return "v" + strconv.Itoa(m.Version)
}

func (m modObject) state() string {
	switch {
	case !m.On:
		return "off"
	case m.Error != "":
		return "broken"
	default:
		return "on"
	}
}
