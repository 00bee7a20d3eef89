// Package launcher puts the game in a Linux desktop's list of programs, as the Desktop Entry Specification describes.
package launcher

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"nishiki/assets"
)

const entry = `[Desktop Entry]
Type=Application
Name=Nishiki
Comment=%[3]s
Exec=%[1]s
Icon=%[2]s
Terminal=false
Categories=Game;Simulation;
StartupWMClass=Nishiki
Actions=ambient;

[Desktop Action ambient]
Name=%[4]s
Exec=%[1]s --ambient
`

var (
	escapeValue    = strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`).Replace
	escapeArgument = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "`", "\\`", "$", `\$`, "%", "%%").Replace
)

// Entry is the text of a .desktop file. The program and the icon are each a path, or a name for the desktop to look up.
func Entry(program, icon string) []byte {
	command := escapeValue(`"` + escapeArgument(program) + `"`)
	about, ambient := assets.Say("desktop.launcher.about"), assets.Say("ambient.title")
	return fmt.Appendf(nil, entry, command, escapeValue(icon), escapeValue(about), escapeValue(ambient))
}

// Add writes the entry and its icon, which is a PNG of 256 pixels, into the user's data folder. It returns the entry's path.
func Add(dataDir, program string, icon []byte) (string, error) {
	entryPath, iconPath := paths(dataDir)
	if err := write(iconPath, icon); err != nil {
		return "", err
	}
	return entryPath, write(entryPath, Entry(program, iconPath))
}

// Remove undoes Add. It is no error if there is nothing to remove.
func Remove(dataDir string) error {
	entryPath, iconPath := paths(dataDir)
	for _, path := range []string{entryPath, iconPath} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func paths(dataDir string) (entryPath, iconPath string) {
	return filepath.Join(dataDir, "applications", "nishiki.desktop"), filepath.Join(dataDir, "icons/hicolor/256x256/apps/nishiki.png")
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
